import type { Points } from './ink.ts';
import { MIN_SKEW } from './transform.ts';

/** How the lines of text on a page run. */
export interface Slant {
  /** Clockwise degrees that make them level or plumb. */
  skew: number;
  /** They seem to run up or down. */
  sideways: boolean;
}

const MAX_SKEW = 15;
const MAX_POINTS = 60_000;

/** How sharply the points fall into lines after a clockwise rotation by `degrees`. */
function sharpness({ xs, ys }: Points, degrees: number, extent: number): number {
  const sin = Math.sin((degrees * Math.PI) / 180);
  const cos = Math.cos((degrees * Math.PI) / 180);
  const rows = new Int32Array(4 * extent + 2);
  const offset = 2 * extent + 0.5;
  const step = Math.ceil(xs.length / MAX_POINTS);
  for (let index = 0; index < xs.length; index += step) {
    rows[(xs[index]! * sin + ys[index]! * cos + offset) | 0]! += 1;
  }
  let sum = 0;
  for (let row = 2; row < rows.length; row++) sum += (rows[row]! - rows[row - 2]!) ** 2;
  return sum;
}

function sharpest(points: Points, extent: number, around: number, reach: number, step: number) {
  let best = { degrees: around, score: sharpness(points, around, extent) };
  for (let degrees = around - reach; degrees <= around + reach; degrees += step) {
    const score = sharpness(points, degrees, extent);
    if (score > best.score) best = { degrees, score };
  }
  return best;
}

/** Projects the strokes of a page, whose longer side is `extent`, at many angles. */
export function measureSlant(points: Points, extent: number): Slant {
  if (points.xs.length < 200) return { skew: 0, sideways: false };
  const level = sharpest(points, extent, 0, MAX_SKEW, 0.5);
  const plumb = sharpest(points, extent, 90, MAX_SKEW, 0.5);
  const sideways = plumb.score > 1.5 * level.score;
  const axis = sideways ? 90 : 0;
  const best = sharpest(points, extent, (sideways ? plumb : level).degrees, 0.5, 0.1);
  const skew = Math.round((best.degrees - axis) * 10) / 10;
  const isClear = Math.abs(skew) >= MIN_SKEW && best.score > 1.3 * sharpness(points, axis, extent);
  return { skew: isClear ? skew : 0, sideways };
}
