import type { Actor } from '@dpq/audit';
import type { Tx } from '@dpq/db';
import { enqueue } from '@dpq/queue';
import { ApiError } from '@dpq/runtime';
import { sql } from 'kysely';
import { type Document, isClean } from '../document.ts';
import { deleteObjectsJob } from '../jobs.ts';
import { auditDocument, type DocumentEvent } from './move.ts';
import { isUnfinished, recordOutcome } from './outcomes.ts';
import { stopWork } from './stop-work.ts';

/** The documents that `assertDeletable` lets pass, as a condition for queries. */
export const IS_DELETABLE = sql<boolean>`(not documents.legal_hold and not (
  documents.retained and (documents.scan_verdict is not distinct from 'clean' or documents.was_clean)
  and coalesce(documents.scheduled_deletion_at, 'infinity') > now()))`;

/**
 * Refuses to archive or purge what must still exist, as the database would, but with the cause. What never
 * passed the scan is no record, so only a hold keeps it.
 */
export function assertDeletable(document: Document): void {
  if (document.legalHold && document.status !== 'PENDING_UPLOAD') {
    throw new ApiError('LEGAL_HOLD', 'This document is under a legal hold.');
  }
  const until = document.scheduledDeletionAt;
  const isRecord = isClean(document) || document.wasClean;
  if (!document.retained || !isRecord || (until && until <= new Date())) return;
  const period = until ? `until ${until.toISOString().slice(0, 10)}` : 'indefinitely';
  throw new ApiError('RETAINED', `This document must be kept ${period}.`);
}

/** Removes a locked document for good. Dependent rows cascade, and a job deletes its objects. */
export async function purgeDocument(tx: Tx, document: Document, event: DocumentEvent): Promise<void> {
  assertDeletable(document);
  await stopWork(tx, document);
  if (isUnfinished(document.status)) await recordOutcome(tx, document, 'deleted');
  await tx.deleteFrom('admissions').where('id', '=', document.id).execute();
  await tx.deleteFrom('documents').where('id', '=', document.id).execute();
  await tx
    .deleteFrom('documentSeries')
    .where('id', '=', document.seriesId)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('documents').select('id').where('seriesId', '=', document.seriesId))),
    )
    .execute();
  await enqueue(tx, deleteObjectsJob, { tenantId: document.tenantId, payload: { documentId: document.id } });
  await auditDocument(tx, document, { ...event, fromStatus: document.status });
}

export function discardPendingUpload(
  tx: Tx,
  pending: Document,
  actor: Actor,
  cause: 'cancelled' | 'expired' | 'duplicate' | 'refused',
): Promise<void> {
  return purgeDocument(tx, pending, { event: 'DOCUMENT_UPLOAD_DISCARDED', actor, facts: { cause } });
}
