import { setTimeout } from 'node:timers/promises';
import { ProblemError } from '@dpq/client';
import { EXIT } from '../exit.ts';
import { failureOf } from '../failure.ts';

const OUTAGE_PAUSES_SECONDS = [1, 2, 4, 8, 15, 30];
const BUSY_PAUSE_SECONDS = 5;

const isOutage = (error: unknown): boolean => failureOf(error).exitCode === EXIT.unreachable;

/**
 * Repeats a call that is safe to repeat. A full queue is waited for as long as it takes, since it empties
 * by itself. An outage is given a minute.
 */
export async function withRetries<T>(
  call: () => Promise<T>,
  sleep: (ms: number, reason: string) => Promise<unknown> = (ms) => setTimeout(ms),
): Promise<T> {
  const pauses = [...OUTAGE_PAUSES_SECONDS];
  for (;;) {
    try {
      return await call();
    } catch (error) {
      const problem = error instanceof ProblemError ? error : undefined;
      const usual =
        problem?.status === 429 ? BUSY_PAUSE_SECONDS : isOutage(error) ? pauses.shift() : undefined;
      if (usual === undefined) throw error;
      await sleep((problem?.retryAfterSeconds ?? usual) * 1000, failureOf(error).message);
    }
  }
}
