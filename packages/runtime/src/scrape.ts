import { setTimeout as sleep } from 'node:timers/promises';

/** Prometheus gives a scrape 10 seconds, and after that calls the whole service down. */
const SCRAPE_TIMEOUT_MS = 8000;

/**
 * One reading for all the gauges of a scrape, which collect at the same time. It gives undefined if `read`
 * fails or hangs, so that the service can still report what it knows.
 */
export function sharedReading<T>(
  read: () => Promise<T>,
  timeoutMs: number = SCRAPE_TIMEOUT_MS,
): () => Promise<T | undefined> {
  let reading: Promise<T | undefined> | undefined;
  return () =>
    (reading ??= Promise.race([
      read().catch(() => undefined),
      sleep(timeoutMs, undefined, { ref: false }),
    ]).finally(() => (reading = undefined)));
}
