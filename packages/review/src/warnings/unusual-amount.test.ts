import { expect, test } from '@jest/globals';
import { isUnusual } from './unusual-amount.ts';

test.each([
  ['a tenfold amount', 1000, [100, 100, 105], [], true],
  ['a doubled amount', 200, [100, 100, 105], [], false],
  ['a misplaced decimal point', 1.25, [1250, 1250], [], true],
  ['a small extra bill', 20, [100, 100], [], false],
  ['any amount after a single invoice', 1000, [100], [], false],
  ['a tenfold amount that comes again', 1000, [100, 100, 100, 1000], [], true],
  ['the same once a person has approved the first', 1050, [100, 100, 100], [1000], false],
  ['a large amount from a sender whose amounts vary', 900, [20, 400, 75, 150, 9], [], false],
  ['a tenfold credit that is printed as negative', -1000, [-100, -100], [], true],
  ['a total of zero', 0, [100, 100], [], false],
])('%s: %d after %j and the approved %j is unusual: %s', (_title, total, pending, approved, expected) => {
  const earlier = [...pending, ...approved].map((amount, index) => ({
    total: amount,
    isApproved: index >= pending.length,
  }));
  expect(isUnusual(total, earlier)).toBe(expected);
});
