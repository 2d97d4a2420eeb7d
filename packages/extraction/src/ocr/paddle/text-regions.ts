import { padded, type Point, type Strip, stripAround } from './strip.ts';

/** The thresholds that PP-OCRv6 is published with: for one pixel, and for the mean of a region. */
const MIN_PROBABILITY = { pixel: 0.2, region: 0.45 };
const MIN_PIXELS = 12;
/** The detector marks only the core of a line. Its margin is this times the core's area over its perimeter. */
const MARGIN_RATIO = 1.4;
/** A region that is not this much longer than thick has no direction of its own. */
const MIN_ELONGATION = 3.5;

export const isLong = (strip: Strip): boolean => strip.length >= 2.5 * strip.thickness;

/** Takes the region around a pixel out of the map. */
function takeRegion(
  map: Float32Array,
  width: number,
  start: number,
): { points: Point[]; probability: number } {
  const points: Point[] = [];
  let sum = 0;
  const waiting = [start];
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    if (!(map[at]! > MIN_PROBABILITY.pixel)) continue;
    const x = at % width;
    points.push([x + 0.5, (at - x) / width + 0.5]);
    sum += map[at]!;
    map[at] = 0;
    waiting.push(at - width, at + width);
    if (x > 0) waiting.push(at - 1);
    if (x < width - 1) waiting.push(at + 1);
  }
  return { points, probability: sum / points.length };
}

/** The direction in which the points spread most, or 0 if they spread about evenly. */
function principalAngle(points: readonly Point[]): number {
  const mean = (of: (point: Point) => number) =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [centreX, centreY] = [mean(([x]) => x), mean(([, y]) => y)];
  const [xx, yy] = [mean(([x]) => (x - centreX) ** 2), mean(([, y]) => (y - centreY) ** 2)];
  const xy = mean(([x, y]) => (x - centreX) * (y - centreY));
  const difference = Math.hypot(xx - yy, 2 * xy);
  const isElongated = xx + yy + difference >= MIN_ELONGATION ** 2 * (xx + yy - difference);
  return isElongated ? Math.atan2(2 * xy, xx - yy) / 2 : 0;
}

/** The lines of text in the detector's map of probabilities, which is used up. */
export function findTextRegions(map: Float32Array, width: number): Strip[] {
  const strips: Strip[] = [];
  for (let at = 0; at < map.length; at++) {
    if (map[at]! <= MIN_PROBABILITY.pixel) continue;
    const { points, probability } = takeRegion(map, width, at);
    if (points.length < MIN_PIXELS || probability < MIN_PROBABILITY.region) continue;
    const core = stripAround(points, principalAngle(points));
    if (Math.min(core.length, core.thickness) < 2) continue;
    strips.push(
      padded(core, (MARGIN_RATIO * core.length * core.thickness) / (2 * (core.length + core.thickness))),
    );
  }
  return strips;
}
