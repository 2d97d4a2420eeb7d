import { type Db, now, type Tx, withTenant } from '@dpq/db';
import { notify, publishWebhookEvent } from '@dpq/notifications';
import { defineHandler, type Handler, type RetryPolicy } from '@dpq/queue';
import type { Batch } from '../batches/batch.ts';
import { countOutcomes, itemsOf, summaryOf } from '../batches/report.ts';
import { driveBatchJob } from '../jobs.ts';
import type { ReadSettings } from '../processing-settings.ts';
import { startWaitingItems } from './reprocess.ts';

/** Nothing else would ever finish the batch, so this job outlasts an outage. */
const RETRY: RetryPolicy = { maxAttempts: 100, waitsSeconds: [5, 30, 300] };

/** A small batch is noticed at once, and one that takes hours costs two looks a minute. */
function pauseMs(closedForMs: number, isFeeding: boolean): number {
  return Math.round(Math.min(Math.max(closedForMs / 10, 250), isFeeding ? 2000 : 30_000));
}

/** Fixes each file's outcome and reports the batch, unless a file is still pending. */
async function finishIfDone(tx: Tx, batch: Batch): Promise<boolean> {
  const { id: batchId, tenantId, kind } = batch;
  if ((await countOutcomes(tx, batch)).pending > 0) return false;
  // Waits for uploads that are joining the batch at this moment, so the count is taken again.
  const { finishedAt } = await tx
    .selectFrom('batches')
    .select('finishedAt')
    .where('id', '=', batchId)
    .forUpdate()
    .executeTakeFirstOrThrow();
  if (finishedAt) return true;
  await tx
    .updateTable('batchItems')
    .from(itemsOf(batch))
    .set(({ ref }) => ({
      outcome: ref('item.outcome'),
      errorCode: ref('item.errorCode'),
      errorMessage: ref('item.errorMessage'),
    }))
    .whereRef('item.id', '=', 'batchItems.id')
    .where('item.outcome', '<>', 'pending')
    .execute();
  const counts = await countOutcomes(tx, batch);
  if (counts.pending > 0) return false;

  await tx.updateTable('batches').set({ finishedAt: now }).where('id', '=', batchId).execute();
  await notify(tx, {
    tenantId,
    memberId: batch.createdBy,
    kind: 'batch_finished',
    subjectId: batchId,
    detail: summaryOf(counts),
  });
  await publishWebhookEvent(tx, {
    tenantId,
    type: 'batch.finished',
    data: { batchId, name: batch.name, kind, counts },
  });
  return true;
}

/**
 * Sees a closed batch to its end. It looks at the documents again and again instead of being told, so no way
 * in which a document can end needs to know of batches, and documents do not queue up on their batch's row.
 */
export function driveBatchHandler({ db, readSettings }: { db: Db; readSettings: ReadSettings }): Handler {
  return defineHandler(driveBatchJob, {
    retry: RETRY,
    async run({ job, payload, checkpoint, snooze }) {
      const batch = await withTenant(db, job.tenantId, (tx) =>
        tx.selectFrom('batches').selectAll().where('id', '=', payload.batchId).executeTakeFirstOrThrow(),
      );
      const isFeeding =
        batch.kind === 'reprocess' && (await startWaitingItems(checkpoint, readSettings, batch));
      if (!isFeeding && (await checkpoint((tx) => finishIfDone(tx, batch)))) return;
      await snooze(pauseMs(Date.now() - (batch.closedAt ?? batch.createdAt).getTime(), isFeeding));
    },
  });
}
