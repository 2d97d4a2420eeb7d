import { enqueueForDocument, intakeSettings } from '@dpq/documents';
import { MEDIA_TYPES } from '@dpq/extraction';
import { splitAttachmentsJob } from '@dpq/fields';
import type { Enrichment } from './step.ts';

const MAIL_TYPES: string[] = [MEDIA_TYPES.eml, MEDIA_TYPES.msg];

export function isMailToSplit({ tenant, document, extraction }: Enrichment): boolean {
  // An archive brings the attachments that were documents of their own, and splitting would double them.
  if (document.attachmentsTaken || document.source === 'archive') return false;
  return intakeSettings(tenant).splitMailAttachments && MAIL_TYPES.includes(extraction.mediaType);
}

export async function requestSplit({ tx, document, cause }: Enrichment): Promise<void> {
  await enqueueForDocument(tx, document, splitAttachmentsJob, { documentId: document.id, cause });
}
