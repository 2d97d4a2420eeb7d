import { enqueueForDocument, intakeSettings } from '@dpq/documents';
import { MEDIA_TYPES } from '@dpq/extraction';
import { splitAttachmentsJob } from '@dpq/fields';
import type { Enrichment } from './step.ts';

const MAIL_TYPES: string[] = [MEDIA_TYPES.eml, MEDIA_TYPES.msg];

export function isMailToSplit({ tenant, document, extraction }: Enrichment): boolean {
  if (document.attachmentsTaken) return false;
  return intakeSettings(tenant).splitMailAttachments && MAIL_TYPES.includes(extraction.mediaType);
}

export async function requestSplit({ tx, document, cause }: Enrichment): Promise<void> {
  await enqueueForDocument(tx, document, splitAttachmentsJob, { documentId: document.id, cause });
}
