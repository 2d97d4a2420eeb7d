import { setTimeout as sleep } from 'node:timers/promises';
import type { MemberCaller } from '@dpq/accounts';
import { type Document, getReadable } from '@dpq/documents';
import type { OperationContext } from '@dpq/http';
import { enqueue, type JobDefinition } from '@dpq/queue';
import { ApiError, isDamageCode } from '@dpq/runtime';
import type { z } from 'zod';

const MAX_WAIT_MS = 20_000;
/** Each of them polls its job, so the limit is lower than for `wait`. */
const OPEN_WAITS = { name: 'requests that wait for a worker', perCaller: 50, perTenant: 200 };

export type WaitingRequest = Pick<
  OperationContext<MemberCaller, unknown, unknown, unknown>,
  'transaction' | 'signal' | 'countAsOpen' | 'confirmCaller'
>;

type Outcome = { status: 'done' | 'waiting' } | { status: 'failed'; code: string | null };

async function waitForJob({ transaction, signal }: WaitingRequest, jobId: string): Promise<Outcome> {
  for (let waited = 0, pause = 30; waited < MAX_WAIT_MS && !signal.aborted; waited += pause) {
    pause = Math.min(500, pause * 1.3);
    await sleep(pause);
    const row = await transaction((tx) =>
      tx
        .selectFrom('jobs')
        .select(['status', 'errorCode', 'errorMessage'])
        .where('id', '=', jobId)
        .executeTakeFirst(),
    );
    if (row?.status === 'done') return { status: 'done' };
    if (row?.status === 'dead' && isDamageCode(row.errorCode))
      throw new ApiError('DOCUMENT_DAMAGED', row.errorMessage!);
    if (row?.status === 'dead') return { status: 'failed', code: row.errorCode };
    if (!row || row.status === 'cancelled') break;
  }
  return { status: 'waiting' };
}

/**
 * This service parses no file. It has a worker do that ahead of the tenant's other jobs, and waits.
 * Requests for the same thing share one job, which goes on if they stop waiting. It throws if the caller has
 * lost access to the document meanwhile.
 */
export async function askWorker<Schema extends z.ZodType>(
  request: WaitingRequest,
  { id: subjectId, tenantId }: Document,
  job: JobDefinition<Schema>,
  payload: z.input<Schema>,
): Promise<Outcome> {
  request.countAsOpen(OPEN_WAITS);
  const options = {
    tenantId,
    subjectId,
    payload,
    priority: 'priority',
    uniqueKey: JSON.stringify(payload),
  } as const;
  const outcome = await waitForJob(request, await request.transaction((tx) => enqueue(tx, job, options)));
  const caller = await request.confirmCaller();
  await request.transaction((tx) => getReadable(tx, caller, subjectId));
  return outcome;
}
