import { median } from '../../layout/rows.ts';
import type { Raster } from '../../pictures/raster.ts';
import type { Models } from './models.ts';
import { cornersOf, padded, pointOf, type Strip, stripAround, stripCutter } from './strip.ts';
import { findTextRegions, isLong } from './text-regions.ts';

/** The detector's time and memory grow with its pixels: a million take half a second and 250 MB. */
const PIXELS = { first: 0.8e6, most: 2.2e6 };
/** In the detector's pixels. It misses or merges thinner lines. */
const LINE_THICKNESS = { least: 11, good: 17 };
const MAX_ENLARGEMENT = 2;
const PATCH_SHARE = 0.08;
/** The detector takes sides that are multiples of this. */
const SIDE_STEP = 32;
/** Beyond this angle, in radians, short lines are cut out askew and long ones run into each other. */
const MAX_TILT = 0.06;

export interface FoundLines {
  lines: Strip[];
  /** The direction of most lines. They may as well run the opposite way. */
  angle: number;
}

const pixelsOf = ({ length, thickness }: Strip) => length * thickness;
const scaleFor = (pixels: number, area: Strip) => Math.sqrt(pixels / pixelsOf(area));

/** The angle that lies on the same axis as `angle`, and within a quarter turn of `near`. */
export const onAxisNear = (angle: number, near: number): number =>
  angle - Math.PI * Math.round((angle - near) / Math.PI);

function mainAngle(lines: readonly Strip[], otherwise: number): number {
  const long = lines.filter(isLong);
  if (long.length === 0) return otherwise;
  const sum = (of: (angle: number) => number) =>
    long.reduce((total, { angle, length }) => total + length * of(2 * angle), 0);
  const mean = onAxisNear(Math.atan2(sum(Math.sin), sum(Math.cos)) / 2, otherwise);
  // The median ignores a stamp or a note in the margin, which pulls at the mean.
  const longer = median(long.map(({ length }) => length));
  return median(long.filter(({ length }) => length >= longer).map(({ angle }) => onAxisNear(angle, mean)));
}

async function detect(models: Models, page: Raster, area: Strip, scale: number): Promise<Strip[]> {
  const side = (length: number) => SIDE_STEP * Math.ceil((length * scale) / SIDE_STEP);
  const [width, height] = [side(area.length), side(area.thickness)];
  const cut = await stripCutter(page, scale);
  const pixels = cut({ ...area, length: width / scale, thickness: height / scale }, width, height);
  const { values } = await models.detect(pixels, width, height);
  return findTextRegions(values, width).map((region) => {
    const [x, y] = pointOf(area, (region.x - width / 2) / scale, (region.y - height / 2) / scale);
    const [length, thickness] = [region.length / scale, region.thickness / scale];
    return { x, y, angle: area.angle + region.angle, length, thickness };
  });
}

/**
 * Finds the lines of text in an area of a page. If they are tilted or small, the part that holds them is
 * searched again, level and enlarged.
 */
export async function findLines(models: Models, page: Raster, area: Strip): Promise<FoundLines> {
  // A small picture is enlarged, though only to a quarter of the pixels that a page gets.
  const enlargement = Math.min(MAX_ENLARGEMENT, Math.max(1, scaleFor(PIXELS.first / 4, area)));
  const scale = Math.min(enlargement, scaleFor(PIXELS.first, area));
  const lines = await detect(models, page, area, scale);
  const angle = mainAngle(lines, area.angle);
  if (lines.length === 0) return { lines, angle };

  const thickness = median(lines.map((line) => line.thickness));
  const extent = stripAround(lines.flatMap(cornersOf), angle);
  // Very small lines are found as one thick block, so a small patch of text on a large page counts as small too.
  const isPatch = pixelsOf(extent) < PATCH_SHARE * pixelsOf(area);
  const areSmall = isPatch || thickness * scale < LINE_THICKNESS.least;
  // Beside lines that were barely found, there may be others that were missed.
  const text = padded(extent, (areSmall ? 10 : 3) * thickness);
  const forLines = areSmall ? Math.min(MAX_ENLARGEMENT, LINE_THICKNESS.good / thickness) : scale;
  const wanted = Math.max(forLines, isPatch ? Math.min(1, scaleFor(PIXELS.first, text)) : 0);
  const finer = Math.min(wanted, scaleFor(PIXELS.most, text));
  if (finer < 1.2 * scale && Math.abs(angle - area.angle) <= MAX_TILT) return { lines, angle };
  const again = await detect(models, page, text, finer);
  return { lines: again, angle: mainAngle(again, angle) };
}
