import { median } from '../../layout/rows.ts';
import type { CleanPage } from '../../pictures/clean/clean-page.ts';
import type { Raster } from '../../pictures/raster.ts';

/** In letter heights: two or three lines. */
const BAND_HEIGHT = 4;
const INK = 128;

/** A few whole lines from where a page has the most letters. Null if it has none. */
export function sampleBand({ raster, letters }: CleanPage): Raster | null {
  const { data, width, height } = raster;
  if (letters.length === 0) return null;
  const letterHeight = median(letters.map(([, top, , bottom]) => (bottom - top) * height));
  const span = Math.round(BAND_HEIGHT * letterHeight);
  const bands = Map.groupBy(letters, ([, top]) => Math.floor((top * height) / span));
  const [fullest] = [...bands].reduce((best, next) => (next[1].length > best[1].length ? next : best));

  const inkOfRow = (y: number) =>
    data.subarray(y * width, (y + 1) * width).filter((value) => value < INK).length;
  /** The row with the least ink near this one, so that no line is cut through. */
  function gapFrom(start: number, direction: number): number {
    const rows = Array.from({ length: 2 * letterHeight }, (_, index) => start + direction * index);
    const inks = rows.map((y) => (y <= 0 || y >= height ? 0 : inkOfRow(y)));
    return Math.max(0, Math.min(height, rows[inks.indexOf(Math.min(...inks))] ?? start));
  }
  const [top, bottom] = [gapFrom(fullest * span, -1), gapFrom((fullest + 1) * span, 1)];
  const margin = Buffer.alloc(width * Math.round(letterHeight), 255);
  const band = Buffer.concat([margin, data.subarray(top * width, bottom * width), margin]);
  return { ...raster, data: band, height: band.length / width };
}
