import { expect, test } from '@jest/globals';
import { toOriginal, toTransformed } from './transform.ts';

const PAGE = { width: 600, height: 900 };
const POINTS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
  [0.3, 0.8],
];

test('a quarter turn takes the top left corner to the top right', () => {
  expect(toTransformed({ turn: 90, skew: 0 }, PAGE)(0, 0)).toEqual([expect.closeTo(1), expect.closeTo(0)]);
});

test.each([
  { turn: 0, skew: -7 },
  { turn: 180, skew: 30, keystone: 0.4 },
  { turn: 270, skew: 0, keystone: -0.6 },
])('%j keeps every point on the page, and can be undone', (transform) => {
  for (const [x, y] of POINTS) {
    const moved = toTransformed(transform, PAGE)(x, y);
    expect(Math.max(...moved.map((value) => Math.abs(value - 0.5)))).toBeLessThan(0.5001);
    expect(toOriginal(transform, PAGE)(...moved)).toEqual([expect.closeTo(x, 6), expect.closeTo(y, 6)]);
  }
});
