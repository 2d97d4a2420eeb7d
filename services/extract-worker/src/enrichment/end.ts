import { SYSTEM } from '@dpq/audit';
import type { Tx } from '@dpq/db';
import {
  auditDocument,
  type Document,
  type EnrichmentCause,
  eventDataOf,
  lockDocument,
  updateDocument,
} from '@dpq/documents';
import { publishWebhookEvent } from '@dpq/notifications';
import { ENRICHMENT_JOB_TYPES } from '@dpq/operations';
import type { Job } from '@dpq/queue';
import type { Failure } from '@dpq/runtime';

type EnrichmentJob = Job<{ documentId: string; cause: EnrichmentCause }>;

async function hasOtherJob(tx: Tx, job: EnrichmentJob): Promise<boolean> {
  const other = await tx
    .selectFrom('jobs')
    .select('id')
    .where('subjectId', '=', job.payload.documentId)
    .where('type', 'in', ENRICHMENT_JOB_TYPES)
    .where('finishedAt', 'is', null)
    .where('id', '<>', job.id)
    .executeTakeFirst();
  return other !== undefined;
}

async function isQuiet(tx: Tx, { batchId }: Document, cause: EnrichmentCause): Promise<boolean> {
  if (cause === 'upgraded') return true;
  // A batch does not wait for enrichment, so it may have finished. A later change is no longer its work.
  if (!batchId || cause === 'changed' || cause === 'confirmed') return false;
  const batch = await tx
    .selectFrom('batches')
    .select('skipWebhooks')
    .where('id', '=', batchId)
    .executeTakeFirst();
  return batch?.skipWebhooks ?? false;
}

/**
 * Records and announces how enrichment ended, unless another of its jobs is still to run on the document.
 * Those jobs are enqueued and ended under the document's lock, so exactly one of them sees that it is the last.
 */
export async function endEnrichment(
  tx: Tx,
  job: EnrichmentJob,
  enrichment: 'done' | 'failed' = 'done',
): Promise<void> {
  const locked = await lockDocument(tx, job.payload.documentId);
  if (!locked || (await hasOtherJob(tx, job))) return;
  const document = await updateDocument(tx, locked, { enrichment });
  if (await isQuiet(tx, document, job.payload.cause)) return;
  const data = await eventDataOf(tx, document.id);
  await publishWebhookEvent(tx, { tenantId: document.tenantId, type: 'document.enriched', data });
}

/** The `onDead` of enrichment's jobs. The document stays ACTIVE. */
export async function failEnrichment(tx: Tx, job: EnrichmentJob, failure: Failure): Promise<void> {
  const document = await lockDocument(tx, job.payload.documentId);
  if (!document) return;
  await auditDocument(tx, document, {
    event: 'DOCUMENT_ENRICHMENT_FAILED',
    actor: SYSTEM,
    outcome: 'failure',
    facts: { errorType: failure.type, errorCode: failure.code },
  });
  await endEnrichment(tx, job, 'failed');
}
