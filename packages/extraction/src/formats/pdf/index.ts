import { ProcessingError } from '@dpq/runtime';
import type { Element } from '../../elements.ts';
import type { ParseContext } from '../../format.ts';
import { turnBox } from '../../layout/boxes.ts';
import { layOut } from '../../layout/lay-out.ts';
import { placeRules } from '../../layout/rules.ts';
import { readAnnotations } from './annotations.ts';
import { parseAttachments } from './attachments.ts';
import { drawnRules } from './drawn-rules.ts';
import { isDynamicForm, type Pdf, type PdfPage, withPage, withPdf } from './open.ts';
import { inspectPage } from './inspect-page.ts';
import type { TextLayer } from './text-layer.ts';
import { mayHaveBarcode, parseBarcodes } from './typed-barcodes.ts';

const OCR_REASONS = {
  replace: 'scan',
  add: 'scan',
  compare: 'hiddenLayer',
  pictures: 'illustration',
} as const;

/** Control characters, and symbols that mean something only in their own font. */
const UNREADABLE = /(?![\n\t])[\p{Cc}\p{Co}\uFFFD]/gu;

/** The text that runs in each direction is laid out by itself, and the main direction comes first. */
function layOutText(page: PdfPage, { words }: TextLayer): Element[] {
  const rules = drawnRules(page);
  return [...words]
    .sort(([, a], [, b]) => b.length - a.length)
    .flatMap(([turn, inDirection]) => {
      const size = turn % 180 === 0 ? page : { width: page.height, height: page.width };
      const upright = rules.map((rule) => turnBox(rule, turn));
      return layOut(inDirection, page.number, placeRules(upright, size));
    });
}

/** Gives the elements of a typed page, and nothing for a scanned one. */
function parsePage(page: PdfPage, context: ParseContext, seenPictures: Set<string>): Element[] | undefined {
  const { layer, need } = inspectPage(page, seenPictures);
  const elements = [...(need === 'replace' ? [] : layOutText(page, layer)), ...readAnnotations(page)];
  for (const element of elements) context.add({ ...element, text: element.text.replace(UNREADABLE, '') });
  if (need !== 'none') context.needsOcr(page.number, OCR_REASONS[need]);
  return need === 'none' || need === 'pictures' ? elements : undefined;
}

/** Gives the pages to search for barcodes. A damaged page does not cost the others their text. */
function parsePages(pdf: Pdf, context: ParseContext): number[] {
  const withCodes: number[] = [];
  const seenPictures = new Set<string>();
  let damaged = 0;
  const [first, last] = context.pages ?? [1, pdf.pageCount];
  for (let number = first; number <= Math.min(last, pdf.pageCount); number++) {
    try {
      const typed = withPage(pdf, number, (page) => parsePage(page, context, seenPictures));
      if (typed && mayHaveBarcode(typed, pdf.pageCount)) withCodes.push(number);
    } catch (error) {
      if (!(error instanceof ProcessingError) || error.code !== 'CORRUPT_FILE') throw error;
      if (++damaged === pdf.pageCount) throw error;
      context.leaveOut({ page: number }, error);
    }
  }
  return withCodes;
}

export async function parse(bytes: Buffer, context: ParseContext): Promise<void> {
  if (context.isScanning) return parseAttachments(bytes, context);
  const { withCodes, pageCount } = withPdf(bytes, (pdf) => {
    if (pdf.pageCount === 0) throw new ProcessingError('CORRUPT_FILE', 'The PDF has no pages.');
    context.setPageCount(pdf.pageCount);
    if (isDynamicForm(pdf) && (context.pages?.[0] ?? 1) === 1) {
      const cause = new ProcessingError('UNSUPPORTED_FORMAT', 'Only Adobe Reader lays out this form.');
      context.leaveOut({ fileName: 'XFA form' }, cause);
    }
    return { withCodes: parsePages(pdf, context), pageCount: pdf.pageCount };
  });
  await parseBarcodes(bytes, withCodes, context);
  if (!context.pages || context.pages[1] >= pageCount) await parseAttachments(bytes, context);
}
