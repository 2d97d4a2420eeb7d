import { expect, jest, test } from '@jest/globals';
import { limitSearches } from './search-limit.ts';

jest.useFakeTimers();

/** Sends six searches that each take `ms`, and gives how many of them started at once. */
async function startedAtOnce(memberId, ms) {
  let started = 0;
  const search = () => new Promise((resolve) => setTimeout(resolve, ms, (started += 1)));
  const all = Promise.all(
    Array.from({ length: 6 }, () => limitSearches(memberId, new AbortController().signal, search)),
  );
  const atOnce = started;
  await Promise.all([jest.runAllTimersAsync(), all]);
  expect(started).toBe(6);
  return atOnce;
}

test("after a slow search a member's searches run one at a time, until one is quick, and nobody else's do", async () => {
  expect(await startedAtOnce('ann', 1000)).toBe(3);
  expect(await startedAtOnce('ben', 10)).toBe(3);
  expect(await startedAtOnce('ann', 10)).toBe(1);
  expect(await startedAtOnce('ann', 10)).toBe(3);
});
