import { ProcessingError } from '@dpq/runtime';
import type { ExtractionLimits } from '../budget.ts';
import { sharp } from '../pictures/sharp.ts';
import { renderPreview } from '../render-page.ts';

/** At this size a speck of dust fades, and a short word still has some fifty dark pixels. */
const LONG_SIDE = 600;
const MAX_DARK_PIXELS = 20;
/** Punched holes and the scanner's shadow lie within this share of each side. */
const MARGIN = 0.08;
/** Print that shines through from the other side is fainter than this, on a scale of 255. */
const INK_CONTRAST = 50;

async function isBlank(bytes: Buffer, page: number, limits: ExtractionLimits): Promise<boolean> {
  const picture = sharp(await renderPreview(bytes, { page, longSide: LONG_SIDE }, limits));
  const { width, height } = await picture.metadata();
  const [left, top] = [Math.floor(width * MARGIN), Math.floor(height * MARGIN)];
  const inner = { left, top, width: width - 2 * left, height: height - 2 * top };
  const pixels = await picture.extract(inner).greyscale().raw().toBuffer();
  const paper = pixels.toSorted()[pixels.length >> 1]!;
  return pixels.filter((grey) => Math.abs(paper - grey) > INK_CONTRAST).length <= MAX_DARK_PIXELS;
}

/** Those of the pages that show nothing. A photograph or handwriting gives no text either, but is not blank. */
export async function findBlankPages(
  bytes: Buffer,
  pages: number[],
  limits: ExtractionLimits,
): Promise<number[]> {
  const blank: number[] = [];
  for (const page of pages) {
    try {
      if (await isBlank(bytes, page, limits)) blank.push(page);
    } catch (error) {
      // Nobody knows what a page shows that cannot be drawn.
      if (!(error instanceof ProcessingError)) throw error;
    }
  }
  return blank;
}
