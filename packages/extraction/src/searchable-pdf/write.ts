import { Budget, type ExtractionLimits } from '../budget.ts';
import { MEDIA_TYPES } from '../detect/media-types.ts';
import type { Extraction } from '../elements.ts';
import { UNCHANGED } from '../pictures/transform.ts';
import { preparePdf } from './from-pdf.ts';
import { preparePicture } from './from-picture.ts';
import { GlyphlessFont } from './glyphless-font.ts';
import { addText, type ExtractedPage } from './overlay.ts';

function pagesOf({ elements, pageCount, corrections }: Extraction): ExtractedPage[] {
  const own = elements.filter(({ part }) => part === undefined);
  const byPage = Map.groupBy(own, ({ page }) => page ?? 1);
  return Array.from({ length: pageCount ?? 1 }, (_, index) => ({
    number: index + 1,
    elements: byPage.get(index + 1) ?? [],
    correction: corrections?.[index + 1] ?? UNCHANGED,
  }));
}

/** A PDF or a picture as a PDF that holds the recognised text, unseen. A PDF that lacks none is given back. */
export async function writeSearchablePdf(
  bytes: Buffer,
  extraction: Extraction,
  limits: ExtractionLimits,
): Promise<Buffer> {
  const { mediaType } = extraction;
  const pages = pagesOf(extraction);
  const prepared =
    mediaType === MEDIA_TYPES.pdf
      ? await preparePdf(bytes, pages)
      : await preparePicture({ bytes, mediaType }, pages, new Budget(limits));
  if (!prepared) return bytes;

  const { pdf, overlays } = prepared;
  const font = new GlyphlessFont(pdf.context);
  for (const overlay of overlays) addText(pdf.getPage(overlay.number - 1), overlay, font);
  font.embed();
  const written = await pdf.save({ objectsPerTick: Infinity, updateFieldAppearances: false });
  return Buffer.from(written.buffer, written.byteOffset, written.length);
}
