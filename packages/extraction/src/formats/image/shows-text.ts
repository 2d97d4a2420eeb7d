import type { Budget } from '../../budget.ts';
import { guessMediaType } from '../../detect/guess.ts';
import { findStrokes } from '../../pictures/ink.ts';
import { showsText } from '../../pictures/printed-letters.ts';
import { edit, toRaster } from '../../pictures/sharp.ts';
import { measureSlant } from '../../pictures/slant.ts';
import { straighten } from '../../pictures/straighten.ts';
import { render } from './render.ts';

const SEARCH_SIDE = 1400;

/** Whether a picture seems worth its OCR. One that is damaged or too large is not. */
export async function pictureShowsText(bytes: Buffer, budget: Budget): Promise<boolean> {
  try {
    const source = { bytes, mediaType: await guessMediaType(bytes) };
    if (!source.mediaType.startsWith('image/')) return false;
    const shown = await render(source, 1, { for: 'display', longSide: SEARCH_SIDE }, budget);
    const grey = await toRaster(edit(shown), false, null);
    if (showsText(grey)) return true;
    const { skew, sideways } = measureSlant(findStrokes(grey), SEARCH_SIDE);
    return (sideways || skew !== 0) && showsText(await straighten(grey, { turn: sideways ? 90 : 0, skew }));
  } catch {
    return false;
  }
}
