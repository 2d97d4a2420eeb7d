import { type Blob, findBlobs, heightOf, widthOf } from './blobs.ts';
import { countInRows } from './marks-in-rows.ts';
import { rangeOf, type Raster } from './raster.ts';

/** In pixels. */
const LETTER_HEIGHT = { least: 5, most: 120 };
/** Fewer letters in a row are common by chance in a photo. */
const MIN_ROW = 4;
/** A name in a logo has fewer letters, and a line of an address more. */
const MIN_LETTERS = 12;
/** Between the darkest and the lightest grey. The first finds print in a shadow, and the second pale print. */
const THRESHOLDS = [0.45, 0.72];
/** More marks than these are a texture, and would make the search slow. */
const MAX_CANDIDATES = 50_000;

function mayBeLetter(blob: Blob): boolean {
  const [width, height] = [widthOf(blob), heightOf(blob)];
  const isSized = height >= LETTER_HEIGHT.least && height <= LETTER_HEIGHT.most && width <= 3 * height;
  // Bars and the squares of a QR code fill their box.
  return isSized && width >= 0.3 * height && blob.area <= 0.85 * width * height;
}

function follows(previous: Blob, next: Blob): boolean {
  const [lower, higher] = [heightOf(previous), heightOf(next)].sort((a, b) => a - b) as [number, number];
  const gap = next.left - previous.right;
  const isAligned =
    Math.min(Math.abs(next.bottom - previous.bottom), Math.abs(next.top - previous.top)) <= 0.15 * higher;
  return previous.dark === next.dark && higher <= 1.6 * lower && isAligned && gap >= -1 && gap <= higher;
}

/** Whether a grey picture seems to show level lines of text. It takes a twentieth of the time of OCR. */
export function showsText(picture: Raster): boolean {
  const [darkest, lightest] = rangeOf(picture);
  if (lightest - darkest < 40) return false;
  return THRESHOLDS.some((share) => {
    const marks = findBlobs(picture, darkest + share * (lightest - darkest))?.blobs.filter(mayBeLetter) ?? [];
    // In a photo some marks line up by chance, but most do not.
    const needed = Math.max(MIN_LETTERS, 0.2 * marks.length);
    return marks.length <= MAX_CANDIDATES && countInRows(marks, follows, MIN_ROW) >= needed;
  });
}
