import type { Box } from '../elements.ts';
import { median, type PlacedWord } from '../layout/rows.ts';
import type { Raster } from './raster.ts';

/** How much thicker than those of the page's usual type the strokes of bold or large type are, at least. */
const BOLD = 1.3;

/** In pixels. A stroke's area is its width times its length, and its outline is twice its length. */
function strokeWidthIn({ data, width, height }: Raster, box: Box): number {
  const [left, right] = [Math.floor(box[0] * width), Math.min(width - 1, Math.ceil(box[2] * width))];
  const [top, bottom] = [Math.floor(box[1] * height), Math.min(height - 1, Math.ceil(box[3] * height))];
  let [darkest, lightest] = [255, 0];
  for (let y = top; y < bottom; y++) {
    for (let at = y * width + left; at < y * width + right; at++) {
      darkest = Math.min(darkest, data[at]!);
      lightest = Math.max(lightest, data[at]!);
    }
  }
  // The grain of the paper is no ink, and has no outline.
  const paper = lightest - (lightest - darkest) / 4;
  const inkAt = (at: number) => Math.max(0, paper - data[at]!);
  let [sum, outline] = [0, 0];
  for (let y = top; y < bottom; y++) {
    for (let at = y * width + left; at < y * width + right; at++) {
      const ink = inkAt(at);
      sum += ink;
      outline += Math.sqrt((inkAt(at + 1) - ink) ** 2 + (inkAt(at + width) - ink) ** 2);
    }
  }
  return outline === 0 ? 0 : (2 * sum) / outline;
}

/** OCR tells no font, so headings are told by their strokes. `page` is the grey picture that the boxes refer to. */
export function markBold(words: readonly PlacedWord[], page: Raster): PlacedWord[] {
  const strokes = words.map(({ box }) => strokeWidthIn(page, box));
  const usual = median(strokes);
  return words.map((word, index) => (strokes[index]! > BOLD * usual ? { ...word, bold: true } : word));
}
