import type { Tx } from '@dpq/db';
import type { Import } from './import.ts';
import { IS_REPORTED } from './report.ts';

/** Whether a sync's run has nothing to report but the same failures as its previous run. */
export async function repeatsLastRun(tx: Tx, run: Import): Promise<boolean> {
  if (!run.syncId || run.status === 'cancelled') return false;
  const last = await tx
    .selectFrom('imports')
    .select(['id', 'status', 'errorCode'])
    .where('ownerId', '=', run.ownerId)
    .where('syncId', '=', run.syncId)
    .where('id', '<>', run.id)
    .orderBy('createdAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (last?.status !== run.status || last.errorCode !== run.errorCode) return false;

  const outcomesOf = (importId: string) =>
    tx.selectFrom('importEntries').select(['remoteId', 'status', 'code']).where('importId', '=', importId);
  const difference = await outcomesOf(run.id)
    .where(IS_REPORTED)
    .where('status', '<>', 'pending')
    .except(outcomesOf(last.id).where('status', '=', 'failed'))
    .limit(1)
    .executeTakeFirst();
  return difference === undefined;
}
