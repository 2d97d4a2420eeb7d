import { ProblemError } from './problem.ts';
import { expect, test } from '@jest/globals';
import { withRetries } from './retry.ts';

const answer = (status, headers) => new ProblemError(new Response(null, { status, headers }), undefined);
const offline = new TypeError('fetch failed', { cause: new Error('ECONNREFUSED') });

test.each([
  [
    'a full queue is waited for without end',
    Array(20).fill(answer(429, { 'retry-after': '7' })),
    Array(20).fill(7),
    'done',
  ],
  ['a short outage is sat out', [offline, answer(502)], [1, 2], 'done'],
  ['a long outage is given up on', Array(7).fill(offline), [1, 2, 4, 8, 15, 30], 'gave up'],
  ['a refusal is not repeated', [answer(413)], [], 'gave up'],
])('%s', async (_title, errors, expectedPauses, expectedEnd) => {
  const pauses = [];
  const call = async () => (errors.length > 0 ? Promise.reject(errors.shift()) : 'done');
  const end = await withRetries(call, { sleep: async (ms) => pauses.push(ms / 1000) }).catch(() => 'gave up');
  expect([pauses, end]).toEqual([expectedPauses, expectedEnd]);
});
