import type { Tx } from '@dpq/db';
import type { Document } from '../document.ts';
import { enqueueForDocument } from '../enqueue-for-document.ts';
import { classifyDocumentJob } from '../jobs.ts';

/** Brings a document's type, fields and review up to date with the reading that it already has. */
export async function classifyAgain(tx: Tx, document: Document): Promise<void> {
  const { id: documentId, extractionId } = document;
  if (!extractionId) return;
  await enqueueForDocument(tx, document, classifyDocumentJob, { documentId, extractionId, isRepeat: true });
}
