import { SYSTEM } from '@dpq/audit';
import type { Tx } from '@dpq/db';
import {
  auditDocument,
  type Document,
  enqueueForDocument,
  isClean,
  resumeIfRetrying,
  scanDocumentJob,
  startRun,
  stopWork,
} from '@dpq/documents';

/** Starts the current stage afresh for a locked document that no job would take any further. */
export async function repairDocument(tx: Tx, stranded: Document): Promise<void> {
  const facts = { stage: stranded.stage };
  await auditDocument(tx, stranded, { event: 'DOCUMENT_PROCESSING_REPAIRED', actor: SYSTEM, facts });
  const document = await resumeIfRetrying(tx, stranded);
  // The new run goes to the same engine, under the same consent.
  const values = await tx
    .selectFrom('extractions')
    .select(['engine', 'consentType', 'consentedBy', 'consentedAt'])
    .where('documentId', '=', document.id)
    .where('status', 'in', ['queued', 'running'])
    .executeTakeFirst();
  await stopWork(tx, document);
  if (isClean(document)) await startRun(tx, document, { actor: SYSTEM, values });
  else await enqueueForDocument(tx, document, scanDocumentJob, { documentId: document.id });
}
