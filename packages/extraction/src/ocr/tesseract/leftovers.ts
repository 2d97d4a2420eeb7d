import type { Box, Word } from '../../elements.ts';
import type { Raster } from '../../pictures/raster.ts';

/** One or two stray marks are dirt, and hundreds are a picture. */
const WORTH_RECOGNIZING = { least: 3, most: 400 };
const WHITE = 255;

function isCovered([left, top, right, bottom]: Box, words: readonly Word[]): boolean {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return words.some(({ box }) => x >= box[0] && x <= box[2] && y >= box[1] && y <= box[3]);
}

/**
 * Tesseract's layout analysis drops what stands alone, such as a column of single digits. This gives a
 * page with only the letters that are in no word, or null if those are not worth a second pass.
 */
export function drawLeftovers(page: Raster, letters: readonly Box[], words: readonly Word[]): Raster | null {
  const leftovers = letters.filter((letter) => !isCovered(letter, words));
  if (leftovers.length < WORTH_RECOGNIZING.least || leftovers.length > WORTH_RECOGNIZING.most) return null;
  const { width, height } = page;
  const data = Buffer.alloc(width * height, WHITE);
  for (const [left, top, right, bottom] of leftovers) {
    // The margin takes in dots, accents and commas.
    const margin = ((bottom - top) * height) / 3;
    const within = (value: number, size: number) => Math.max(0, Math.min(size, Math.round(value)));
    const [start, end] = [within(left * width - margin, width), within(right * width + margin, width)];
    for (let y = within(top * height - margin, height); y < within(bottom * height + margin, height); y++) {
      page.data.copy(data, y * width + start, y * width + start, y * width + end);
    }
  }
  return { ...page, data };
}
