import type { Budget } from '../budget.ts';

/** Uncompressed pixels without padding: grey, RGB, or RGBA that is opaque. */
export interface Raster {
  data: Buffer;
  width: number;
  height: number;
  channels: 1 | 3 | 4;
  /** Null where the page has no physical size. */
  dpi: number | null;
  /** Set if only the pictures of a typed page were drawn. */
  isBesideText?: true;
}

/** Grey and as fine as OCR wants it, or in colour within a square of so many pixels. */
export type Purpose = { for: 'ocr' } | { for: 'display'; longSide: number };

/** The `render` export of a format whose pages can be drawn. */
export type RenderFormat = (
  source: { bytes: Buffer; mediaType: string },
  page: number,
  purpose: Purpose,
  budget: Budget,
) => Promise<Raster> | Raster;

/** An A3 page at 300 dpi. A larger page is read at a lower resolution. */
const MAX_OCR_PIXELS = 18e6;
/** Tesseract refuses a side of 32,768 pixels. */
const MAX_OCR_SIDE = 30_000;

/** The size in pixels of a page that is `width` by `height` at scale 1 and would best be read at `ocrScale`. */
export function rasterSize(
  { width, height }: { width: number; height: number },
  purpose: Purpose,
  ocrScale: number,
): { width: number; height: number; scale: number } {
  const longSide = Math.max(width, height);
  const scale =
    purpose.for === 'display'
      ? purpose.longSide / longSide
      : Math.min(ocrScale, Math.sqrt(MAX_OCR_PIXELS / (width * height)), MAX_OCR_SIDE / longSide);
  const pixels = (length: number) => Math.max(1, Math.round(length * scale));
  return { width: pixels(width), height: pixels(height), scale };
}

/** The value at a point between pixels, by bilinear interpolation. Beyond an edge, that edge continues. */
export function valueAt(
  { data, width, height, channels }: Raster,
  x: number,
  y: number,
  channel = 0,
): number {
  const across = Math.min(Math.max(x - 0.5, 0), width - 1);
  const down = Math.min(Math.max(y - 0.5, 0), height - 1);
  const column = across | 0;
  const row = down | 0;
  const at = (row * width + column) * channels + channel;
  const right = column < width - 1 ? channels : 0;
  const below = row < height - 1 ? width * channels : 0;
  const upper = data[at]! + (data[at + right]! - data[at]!) * (across - column);
  const lower = data[at + below]! + (data[at + below + right]! - data[at + below]!) * (across - column);
  return upper + (lower - upper) * (down - row);
}

export function rangeOf({ data }: Raster): [darkest: number, lightest: number] {
  let darkest = 255;
  let lightest = 0;
  for (let at = 0; at < data.length; at++) {
    const value = data[at]!;
    if (value < darkest) darkest = value;
    if (value > lightest) lightest = value;
  }
  return [darkest, lightest];
}
