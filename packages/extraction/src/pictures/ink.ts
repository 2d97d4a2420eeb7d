import type { Box } from '../elements.ts';
import { rangeOf, type Raster } from './raster.ts';

/** What is drawn on a page, measured at about 1,100 pixels. */
export interface Ink {
  /** Pixels in thin strokes. A letter in ordinary print has about twenty. */
  strokes: number;
  /** The share of the page, without its margins, that differs clearly from the paper. */
  coverage: number;
  /** Encloses everything that differs from the paper. */
  box: Box;
}

/** A stroke differs from its ground by this share of the page's range of greys, so faint pages count too. */
const STROKE_CONTRAST = { share: 0.16, least: 8 };
/** Scanners leave dark edges and the shadows of punched holes in this share of a page. */
const MARGIN = 0.1;

export type Points = { xs: number[]; ys: number[] };

function contrastOf(page: Raster): number {
  const [darkest, lightest] = rangeOf(page);
  return Math.max(STROKE_CONTRAST.least, STROKE_CONTRAST.share * (lightest - darkest));
}

/** Pixels darker than what lies on both sides: strokes of letters, and not shadows or dark borders. */
export function findStrokes(page: Raster): Points {
  const { data, width, height } = page;
  const reach = 3;
  const contrast = contrastOf(page);
  const points: Points = { xs: [], ys: [] };
  for (let y = reach; y < height - reach; y++) {
    for (let x = reach; x < width - reach; x++) {
      const at = y * width + x;
      const across = Math.min(data[at - reach]!, data[at + reach]!);
      const down = Math.min(data[at - reach * width]!, data[at + reach * width]!);
      if (Math.max(across, down) - data[at]! < contrast) continue;
      points.xs.push(x);
      points.ys.push(y);
    }
  }
  return points;
}

function medianGrey({ data }: Raster): number {
  const step = 37;
  const sample = Uint8Array.from(
    { length: Math.ceil(data.length / step) },
    (_, index) => data[index * step]!,
  );
  return sample.sort()[sample.length >> 1]!;
}

export function measureInk(page: Raster, strokes: Points): Ink {
  const { data, width, height } = page;
  const [paper, contrast] = [medianGrey(page), contrastOf(page)];
  const [marginX, marginY] = [Math.round(MARGIN * width), Math.round(MARGIN * height)];
  const [inkedRows, inkedColumns] = [new Uint8Array(height), new Uint8Array(width)];
  let covered = 0;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (Math.abs(data[at]! - paper) < contrast) continue;
      inkedRows[y] = inkedColumns[x] = 1;
      if (x >= marginX && x < width - marginX && y >= marginY && y < height - marginY) covered += 1;
    }
  }
  const start = (inked: Uint8Array) => Math.max(0, inked.indexOf(1)) / inked.length;
  const end = (inked: Uint8Array) => (inked.lastIndexOf(1) + 1) / inked.length;
  return {
    strokes: strokes.xs.length,
    coverage: covered / (data.length * (1 - 2 * MARGIN) ** 2),
    box: [start(inkedColumns), start(inkedRows), end(inkedColumns), end(inkedRows)],
  };
}

/** Nothing on the page has any contrast. */
export const isBlank = ({ box }: Ink): boolean => box[2] <= box[0];

/** There is more on the page than dust, so a page without text is one that could not be recognised. */
export const isMarked = ({ strokes, coverage }: Ink): boolean => strokes >= 600 || coverage >= 0.01;
