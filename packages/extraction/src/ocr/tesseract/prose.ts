import type { CleanPage } from '../../pictures/clean/clean-page.ts';
import { countInRows } from '../../pictures/marks-in-rows.ts';

/** The cells of a table and the lines of an address have fewer letters. */
const MIN_LINE_LETTERS = 28;
const MIN_PROSE_SHARE = 0.8;
/** More marks than on any page of print. */
const MAX_LETTERS = 30_000;

/** Whether most letters of a page stand in long lines. Tesseract is good at those, and less so at tables. */
export function isProse({ raster: { width, height }, letters }: CleanPage): boolean {
  if (letters.length === 0 || letters.length > MAX_LETTERS) return false;
  const marks = letters.map(([left, top, right, bottom]) => ({
    left: left * width,
    top: top * height,
    right: right * width,
    bottom: bottom * height,
  }));
  const inLines = countInRows(
    marks,
    (last, next) =>
      Math.min(last.bottom, next.bottom) - Math.max(last.top, next.top) > 0.4 * (next.bottom - next.top),
    MIN_LINE_LETTERS,
  );
  return inLines >= MIN_PROSE_SHARE * letters.length;
}
