import isNetworkError from 'is-network-error';
import type { ClientOptions } from './clients.ts';
import { ProblemError } from './problem.ts';

export interface RetryOptions {
  signal?: AbortSignal | undefined;
  /** Replaces the pause before the next try, for example to show its cause. */
  sleep?: (ms: number, cause: unknown) => Promise<unknown>;
  /** The pauses of an outage, after the last of which it is given up on. */
  outagePausesSeconds?: number[];
}

const OUTAGE_PAUSES_SECONDS = [1, 2, 4, 8, 15, 30];
const BUSY_PAUSE_SECONDS = 5;

function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    signal?.addEventListener('abort', end);
  });
}

/** An earlier try that is still running counts too: its reply was lost, and the repeat will get it. */
function isOutage(error: unknown): boolean {
  if (!(error instanceof ProblemError)) return isNetworkError(error);
  return [502, 503, 504].includes(error.status) || error.code === 'IDEMPOTENCY_IN_PROGRESS';
}

/**
 * Repeats a call that is safe to repeat. A full queue is waited for as long as it takes, since it empties
 * by itself. An outage is given a minute.
 */
export async function withRetries<Result>(
  call: () => Promise<Result>,
  {
    signal,
    sleep = (ms) => pause(ms, signal),
    outagePausesSeconds = OUTAGE_PAUSES_SECONDS,
  }: RetryOptions = {},
): Promise<Result> {
  const pauses = [...outagePausesSeconds];
  for (;;) {
    signal?.throwIfAborted();
    try {
      return await call();
    } catch (error) {
      const problem = error instanceof ProblemError ? error : undefined;
      const usual =
        problem?.status === 429 ? BUSY_PAUSE_SECONDS : isOutage(error) ? pauses.shift() : undefined;
      if (usual === undefined) throw error;
      signal?.throwIfAborted();
      await sleep((problem?.retryAfterSeconds ?? usual) * 1000, error);
    }
  }
}

/** `crypto.randomUUID` is missing on pages that are served without TLS. */
const newIdempotencyKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** A `fetch` that repeats requests. All tries of a mutation have one `Idempotency-Key`, so it happens only once. */
export function retryingFetch({
  fetch: send = (request) => fetch(request),
}: ClientOptions): NonNullable<ClientOptions['fetch']> {
  return async (request: Request): Promise<Response> => {
    if (!['GET', 'HEAD'].includes(request.method) && !request.headers.has('idempotency-key'))
      request.headers.set('idempotency-key', newIdempotencyKey());
    let last: Response | undefined;
    async function tryOnce(): Promise<Response> {
      last = await send(request.clone());
      if (last.ok) return last;
      throw new ProblemError(
        last,
        await last
          .clone()
          .json()
          .catch(() => undefined),
      );
    }
    try {
      return await withRetries(tryOnce, { signal: request.signal });
    } catch (error) {
      if (error instanceof ProblemError) return last!;
      throw error;
    }
  };
}
