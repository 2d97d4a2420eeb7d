import type { ParseContext } from '../../format.ts';
import { openPicture } from './open.ts';

/** Icons, spacers and tracking pixels are too small to hold a word. */
const MIN_SIDE = 12;

export async function parse(bytes: Buffer, context: ParseContext): Promise<void> {
  const { width, height, pageCount } = await openPicture(
    { bytes, mediaType: context.mediaType },
    1,
    context.budget,
  );
  context.setPageCount(pageCount);
  if (pageCount === 1 && Math.min(width, height) < MIN_SIDE) return;
  for (let page = 1; page <= pageCount; page++) context.needsOcr(page);
}
