import { ApiError, ProcessingError } from '@dpq/runtime';
import type { Import } from './import.ts';

/** What an error means for the import. */
export type ErrorClass =
  /** Nobody's fault: wait, and use no attempt. */
  | { kind: 'wait'; waitingFor: NonNullable<Import['waitingFor']>; delayMs: number }
  /** This entry will never work; the others may. */
  | { kind: 'refused'; status: 'skipped' | 'failed'; code: string; message: string }
  /** This entry may work another time. */
  | { kind: 'transient'; code: string; message: string }
  /** The attempt fails. */
  | { kind: 'fatal' };

const QUEUE_WAIT_MS = 1000;
const STORAGE_WAIT_MS = 60_000;
const SKIPPED_FOR = ['EMPTY_FILE', 'FILE_TOO_LARGE', 'FILE_TYPE_NOT_ALLOWED'];

export function classifyError(error: unknown): ErrorClass {
  if (!(error instanceof ApiError || error instanceof ProcessingError)) return { kind: 'fatal' };
  const { code, message } = error;
  if (code === 'QUEUE_FULL') return { kind: 'wait', waitingFor: 'queue', delayMs: QUEUE_WAIT_MS };
  if (code === 'STORAGE_FULL' || code === 'QUOTA_EXCEEDED')
    return { kind: 'wait', waitingFor: 'storage', delayMs: STORAGE_WAIT_MS };
  if (error instanceof ProcessingError && code === 'RATE_LIMITED') {
    return { kind: 'wait', waitingFor: 'provider', delayMs: error.retryAfterMs ?? 0 };
  }
  if (code === 'UPSTREAM_FAILED' || code === 'BATCH_CLOSED') return { kind: 'transient', code, message };
  if (error instanceof ProcessingError && code !== 'UPSTREAM_REJECTED') return { kind: 'fatal' };
  return { kind: 'refused', status: SKIPPED_FOR.includes(code) ? 'skipped' : 'failed', code, message };
}
