import { afterEach, expect, jest, test } from '@jest/globals';
import { KeyedSemaphore } from './keyed-semaphore.ts';

afterEach(() => void jest.useRealTimers());

const forever = () => new Promise(() => undefined);

test("a key's backlog does not come before another key's first turn", async () => {
  const semaphore = new KeyedSemaphore((_held, total) => total < 1, 'Busy.');
  const order = [];
  await Promise.all([...'aaaabcb'].map((key) => semaphore.run(key, async () => order.push(key))));
  expect(order.join('')).toBe('aabcaba');
});

test('work that fails gives its permit back, and work that is aborted while it waits never runs', async () => {
  const semaphore = new KeyedSemaphore((held) => held < 1, 'Busy.');
  const [leaving, work] = [new AbortController(), jest.fn()];
  const runs = [
    semaphore.run('a', () => Promise.reject('failed')),
    semaphore.run('a', work, leaving.signal),
    semaphore.run('a', async () => 'done'),
  ];
  leaving.abort('left');
  expect(await Promise.all(runs.map((run) => run.catch(String)))).toEqual(['failed', 'left', 'done']);
  expect(work).not.toHaveBeenCalled();
});

test('work that has waited for 30 seconds is refused', async () => {
  jest.useFakeTimers();
  const semaphore = new KeyedSemaphore((held) => held < 1, 'Busy.');
  void semaphore.run('a', forever);
  const waiting = semaphore.run('a', forever);
  jest.advanceTimersByTime(30_000);
  await expect(waiting).rejects.toMatchObject({ code: 'RATE_LIMITED', message: 'Busy.' });
});
