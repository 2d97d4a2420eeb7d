import type { Document } from '../api.ts';

export const SOURCE_LABELS: Record<Document['source'], string> = {
  upload: 'Upload',
  watched_folder: 'Watched folder',
  mailbox: 'Mailbox',
  drive: 'Drive',
  split: 'Split from a stack',
  attachment: 'Attachment of a mail',
  archive: 'Archive import',
};
