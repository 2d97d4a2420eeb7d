import { ParseSpeeds, PDFDocument } from 'pdf-lib';
import type { Element } from '../elements.ts';
import { REMOVE_SECURITY, saveCopy } from '../formats/pdf/decrypt.ts';
import { type Pdf, withPage, withPdf } from '../formats/pdf/open.ts';
import { pdfium, SCRATCH, scratchFloat } from '../formats/pdf/pdfium.ts';
import { printedLines } from '../layout/printed-lines.ts';
import { hasText, removeHiddenText } from './old-text.ts';
import type { ExtractedPage, Overlay, PreparedPdf } from './overlay.ts';

const isAnnotation = ({ type }: Element) => type === 'Note' || type === 'FormField';

/** The elements that the page's own text lacks. */
function recognizedOn(pdf: Pdf, number: number, printed: Element[]): Element[] {
  const recognized = printed.filter(({ confidence }) => confidence !== undefined);
  if (recognized.length > 0 || printed.length === 0 || printed.some(({ lines }) => lines)) return recognized;
  // An outside engine does not say which text it has recognised.
  return withPage(pdf, number, hasText) ? [] : printed;
}

function prepare(pdf: Pdf, { number, elements, correction }: ExtractedPage): Overlay[] {
  const printed = elements.filter((element) => !isAnnotation(element));
  const recognized = recognizedOn(pdf, number, printed);
  if (recognized.length === 0) return [];
  const isTyped = recognized.length < printed.length;
  const hasJunkText = !isTyped && removeHiddenText(pdf, number);
  return withPage(pdf, number, ({ handle, turn }) => {
    pdfium.FPDF_GetPageBoundingBox(handle, SCRATCH);
    const bounds: Overlay['bounds'] = [scratchFloat(0), scratchFloat(3), scratchFloat(2), scratchFloat(1)];
    const mustStay = isTyped || pdfium.FPDFPage_GetAnnotCount(handle) > 0;
    return [{ number, bounds, turn, lines: printedLines(recognized), correction, mustStay, hasJunkText }];
  });
}

/**
 * A copy of a PDF, and the pages of it that lack text; nothing if none does. PDFium makes the copy, because it
 * mends and decrypts files that pdf-lib cannot open.
 */
export async function preparePdf(
  bytes: Buffer,
  pages: readonly ExtractedPage[],
): Promise<PreparedPdf | undefined> {
  const { overlays, copy } = withPdf(bytes, (pdf) => {
    const prepared = pages.flatMap((page) => prepare(pdf, page));
    return { overlays: prepared, copy: prepared.length > 0 && saveCopy(pdf, REMOVE_SECURITY) };
  });
  if (!copy) return undefined;
  const options = { updateMetadata: false, parseSpeed: ParseSpeeds.Fastest };
  return {
    overlays,
    pdf: await PDFDocument.load(new Uint8Array(copy.buffer, copy.byteOffset, copy.length), options),
  };
}
