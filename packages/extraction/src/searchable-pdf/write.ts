import { Budget, type ExtractionLimits } from '../budget.ts';
import { MEDIA_TYPES } from '../detect/media-types.ts';
import type { Extraction } from '../elements.ts';
import { sheetsOfPdf } from './from-pdf.ts';
import { sheetsOfPicture } from './from-picture.ts';
import { GlyphlessFont } from './glyphless-font.ts';
import { addText, type ReadPage } from './sheet.ts';

function pagesOf({ elements, pageCount, corrections }: Extraction): ReadPage[] {
  const own = elements.filter(({ part }) => part === undefined);
  const byPage = Map.groupBy(own, ({ page }) => page ?? 1);
  return Array.from({ length: pageCount ?? 1 }, (_, index) => ({
    number: index + 1,
    elements: byPage.get(index + 1) ?? [],
    correction: corrections?.[index + 1] ?? { turn: 0, skew: 0 },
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
      ? await sheetsOfPdf(bytes, pages)
      : await sheetsOfPicture({ bytes, mediaType }, pages, new Budget(limits));
  if (!prepared) return bytes;

  const { pdf, sheets } = prepared;
  const font = new GlyphlessFont(pdf.context);
  for (const sheet of sheets) addText(pdf.getPage(sheet.number - 1), sheet, font);
  font.embed();
  const written = await pdf.save({ objectsPerTick: Infinity, updateFieldAppearances: false });
  return Buffer.from(written.buffer, written.byteOffset, written.length);
}
