import { guessMediaType } from '../detect/guess.ts';
import { MEDIA_TYPES } from '../detect/media-types.ts';
import type { PageRange } from './page-range.ts';
import { copyPdfPages } from './pdf-pages.ts';
import { copyTiffPages } from './tiff-pages.ts';

/** Pages of a PDF or a TIFF as a file of the same format. No picture is encoded again. */
export async function copyPages(bytes: Buffer, range: PageRange): Promise<Buffer> {
  const isTiff = (await guessMediaType(bytes)) === MEDIA_TYPES.tiff;
  return isTiff ? copyTiffPages(bytes, range) : copyPdfPages(bytes, range);
}
