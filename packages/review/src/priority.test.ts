import { expect, test } from '@jest/globals';
import { basePriority, priorityAt } from './priority.ts';

const CALM = { confidence: 1, lineCount: 0, pageCount: 0, total: 0 };

test.each([
  [{}, 0],
  [{ confidence: 0.5 }, 20],
  [{ lineCount: 500, pageCount: 10 }, 15],
  [{ total: 999 }, 9],
  [{ total: -999 }, 9],
  [{ confidence: 0, lineCount: 50, pageCount: 99, total: 1e9 }, 70],
])('%j gives a base priority of %d', (facts, expected) => {
  expect(basePriority({ ...CALM, ...facts })).toBe(expected);
});

test('priority rises as the deadline nears, and goes on rising after it', () => {
  expect([24, 12, 0, -24].map((hoursLeft) => priorityAt(10, hoursLeft, 24))).toEqual([10, 25, 40, 70]);
});
