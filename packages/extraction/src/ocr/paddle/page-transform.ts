import type { PageTransform } from '../../elements.ts';
import { nearestTurn } from '../../layout/boxes.ts';
import { median } from '../../layout/rows.ts';
import type { Raster } from '../../pictures/raster.ts';
import { MIN_SKEW, toTransformed, transformedSize } from '../../pictures/transform.ts';
import { pointOf, type Strip } from './strip.ts';

const KEYSTONE = { least: 0.04, most: 0.7 };
/** In thicknesses. The slope of a shorter line is not exact enough. */
const MIN_LINE_LENGTH = 5;
const MIN_LINES = 5;
/** The closest pairs of lines say little about how slopes change down the page. */
const MIN_DISTANCE = 0.08;

function rotationBy(degrees: number): PageTransform {
  const turn = nearestTurn(degrees);
  const skew = degrees - 90 * Math.round(degrees / 90);
  return { turn, skew: Math.round(skew * 100) / 100 || 0 };
}

/** For each long line, its slope and its height at the middle of the transformed page, in fractions. */
function slopesOf(strips: readonly Strip[], transform: PageTransform, page: Raster) {
  const map = toTransformed(transform, page);
  return strips
    .filter(({ length, thickness }) => length >= MIN_LINE_LENGTH * thickness)
    .map((strip) => {
      const [[left, top], [right, bottom]] = [-0.5, 0.5].map((end) => {
        const [x, y] = pointOf(strip, end * strip.length, 0);
        return map(x / page.width, y / page.height);
      }) as [[number, number], [number, number]];
      const slope = (bottom - top) / (right - left);
      return { slope, height: top + slope * (0.5 - left) - 0.5 };
    });
}

/**
 * The transform that makes lines level which run at about `angle`. On a page that was photographed from the side,
 * their slopes change evenly from top to bottom. The Theil-Sen estimate of that change ignores stray lines.
 */
export function levellingTransform(strips: readonly Strip[], angle: number, page: Raster): PageTransform {
  const degrees = (-angle * 180) / Math.PI;
  const rotation = rotationBy(degrees);
  const lines = slopesOf(strips, rotation, page);
  const changes = lines.flatMap((upper) =>
    lines
      .filter((lower) => lower.height - upper.height > MIN_DISTANCE)
      .map((lower) => (lower.slope - upper.slope) / (lower.height - upper.height)),
  );
  const keystone = median(changes);
  const agreeing = changes.filter((change) => change * keystone > 0).length;
  const size = Math.abs(keystone);
  if (
    lines.length < MIN_LINES ||
    size < KEYSTONE.least ||
    size > KEYSTONE.most ||
    agreeing < 0.8 * changes.length
  ) {
    return rotation;
  }
  // The line through the page's centre has to be level, since that is the one which a keystone leaves alone.
  const centralSlope = median(lines.map(({ slope, height }) => slope - keystone * height));
  const { width, height } = transformedSize(rotation, page);
  const correction = (Math.atan((centralSlope * height) / width) * 180) / Math.PI;
  return { ...rotationBy(degrees - correction), keystone: Math.round(keystone * 1000) / 1000 };
}

/** Leaves out a skew that is not worth the blur of rotating a preview. */
export function withoutSlightSkew(transform: PageTransform): PageTransform {
  return Math.abs(transform.skew) < MIN_SKEW && !transform.keystone ? { ...transform, skew: 0 } : transform;
}
