import { KeyedSemaphore } from '@dpq/runtime';

const SEARCHES_PER_MEMBER = 3;
const SLOW_MS = 250;

/** The members whose last search was slow. */
const slowMembers = new Set<string>();

const searches = new KeyedSemaphore(
  (held, _total, memberId) => held < (slowMembers.has(memberId) ? 1 : SEARCHES_PER_MEMBER),
  'Too many of your searches are waiting. Send fewer in parallel.',
);

/**
 * Runs a search when it is the member's turn. A slow one keeps a core of the database busy until its time limit,
 * so after one the member's searches run one at a time, until one has finished quickly.
 */
export function limitSearches<T>(
  memberId: string,
  signal: AbortSignal,
  search: () => Promise<T>,
): Promise<T> {
  async function timed(): Promise<T> {
    const startedAt = performance.now();
    try {
      const result = await search();
      slowMembers.delete(memberId);
      return result;
    } finally {
      if (performance.now() - startedAt >= SLOW_MS) slowMembers.add(memberId);
    }
  }
  return searches.run(memberId, timed, signal);
}
