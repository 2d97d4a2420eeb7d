import { expect, test } from '@jest/globals';
import { openCircuitFailure } from './circuit-breaker.ts';

test.each([
  [2, 0, undefined],
  [3, 0, 30],
  [3, 29, 1],
  [3, 30, undefined],
  [12, 0, 120],
  [5000, 0, 600],
])('after %i timeouts and %i s, an endpoint is left alone for %s s', (timeouts, seconds, pause) => {
  const failure = openCircuitFailure({ timeouts, timedOutAt: new Date(0) }, seconds * 1000);
  expect(failure && failure.retryAfterMs / 1000).toBe(pause);
});
