import { setTimeout as sleep } from 'node:timers/promises';
import { type Db, withTenant } from '@dpq/db';
import type { Document } from '@dpq/documents';
import { enqueue, type JobDefinition } from '@dpq/queue';
import type { z } from 'zod';

const PATIENCE_MS = 20_000;

/**
 * This service parses no file. It has a worker do that ahead of the tenant's other jobs, and waits.
 * Requests for the same thing share one job, which goes on if they stop waiting.
 */
export async function askWorker<Schema extends z.ZodType>(
  { db, signal }: { db: Db; signal: AbortSignal },
  { id: subjectId, tenantId }: Document,
  job: JobDefinition<Schema>,
  payload: z.input<Schema>,
): Promise<{ status: 'done' | 'waiting' } | { status: 'failed'; code: string | null }> {
  const options = {
    tenantId,
    subjectId,
    payload,
    priority: 'priority',
    uniqueKey: JSON.stringify(payload),
  } as const;
  const jobId = await withTenant(db, tenantId, (tx) => enqueue(tx, job, options));
  for (let waited = 0, pause = 30; waited < PATIENCE_MS && !signal.aborted; waited += pause) {
    pause = Math.min(500, pause * 1.3);
    await sleep(pause);
    const row = await withTenant(db, tenantId, (tx) =>
      tx.selectFrom('jobs').select(['status', 'errorCode']).where('id', '=', jobId).executeTakeFirst(),
    );
    if (row?.status === 'done') return { status: 'done' };
    if (row?.status === 'dead') return { status: 'failed', code: row.errorCode };
    if (!row || row.status === 'cancelled') break;
  }
  return { status: 'waiting' };
}
