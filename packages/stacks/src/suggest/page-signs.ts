import type { Element, Extraction } from '@dpq/extraction';
import { comparable, findDates, fold } from '@dpq/invoices';
import * as wording from './wording.ts';

/** What a page shows of its place in a document. Finding these is cheap, so it is done for every page. */
export interface PageSigns {
  page: number;
  /** A `picture` has no text, and is not known to be blank. */
  kind: 'text' | 'picture' | 'blank' | 'separator';
  elements: Element[];
  /** Its letters and digits. */
  text: string;
  counter: Counter | undefined;
  /** The kind of document that it calls itself. */
  heading: string | undefined;
  hasSalutation: boolean;
  hasAddress: boolean;
  isDated: boolean;
  hasSerialNumber: boolean;
  /** It has a letter's closing words or an invoice's total. */
  closes: boolean;
  isEnclosure: boolean;
  /** It starts within a sentence, or with an amount that is carried over. */
  continues: boolean;
}

export interface Counter {
  page: number;
  of: number | undefined;
}

interface TextLine {
  text: string;
  folded: string;
  /** As a fraction of the page's height. */
  top: number;
}

/** The share of a page in which a letter has its addresses, its date and its subject. */
const HEAD = 0.5;
/** How many lines at the top and at the bottom can be a running header or footer. */
const EDGE_LINES = 3;
const SHORT_LINE = 60;
const MAX_LINES = 400;
const MAX_LINE_LENGTH = 200;
/** OCR finds a few letters in the dirt of an empty page. */
const MAX_NOISE = 8;
const MAX_SEPARATOR_LETTERS = 60;
const PAYMENT_CODE_OR_LINK = /^(?:BCD|SPC)\s|^https?:/i;

/** From the top down. Each cell of a table is a line. */
function linesOf(elements: Element[]): TextLine[] {
  const lines = elements.flatMap(({ text, box: [, top, , bottom] = [0, 0, 1, 1] }) =>
    text.split('\n', MAX_LINES).flatMap((row, index, rows) =>
      row.split('\t').map((cell) => ({
        text: cell.trim().slice(0, MAX_LINE_LENGTH),
        top: top + ((bottom - top) * index) / rows.length,
      })),
    ),
  );
  const sorted = lines.filter(({ text }) => text).sort((a, b) => a.top - b.top);
  sorted.splice(MAX_LINES / 2, Math.max(0, sorted.length - MAX_LINES));
  return sorted.map((line) => ({ ...line, folded: fold(line.text) }));
}

function firstMatch(lines: TextLine[], pattern: RegExp): RegExpExecArray | undefined {
  return lines.map(({ folded }) => pattern.exec(folded)).find((match) => match !== null);
}

function counterOf(lines: TextLine[]): Counter | undefined {
  const edges = [...lines.slice(-EDGE_LINES), ...lines.slice(0, EDGE_LINES)];
  const inMargin = edges.filter(({ top }) => top < 0.08 || top > 0.88);
  const match =
    firstMatch(lines, wording.PAGE_OF) ??
    firstMatch(edges, wording.PAGE_ALONE) ??
    firstMatch(inMargin, wording.BARE_COUNTER);
  if (!match) return undefined;
  const counter = { page: Number(match[1]), of: match[2] ? Number(match[2]) : undefined };
  return counter.page >= 1 && counter.page <= (counter.of ?? Infinity) ? counter : undefined;
}

function kindOf(text: string, codes: string[], isBlank: boolean): PageSigns['kind'] {
  const isNamed = [text, ...codes.map(comparable)].some((label) => wording.SEPARATOR.test(label));
  const hasBarcode = codes.some(
    (code) => !PAYMENT_CODE_OR_LINK.test(code) && !wording.SERIAL_NUMBER.test(code),
  );
  // Each office prints its own code. What tells its separator sheet is that nothing else is on it.
  const isBare = hasBarcode && text.length <= MAX_SEPARATOR_LETTERS;
  if (isNamed || isBare) return 'separator';
  if (isBlank) return 'blank';
  return text.length <= MAX_NOISE ? 'picture' : 'text';
}

function signsOf(page: number, elements: Element[], codes: string[], isBlank: boolean): PageSigns {
  const lines = linesOf(elements);
  const short = lines.filter(({ text }) => text.length <= SHORT_LINE);
  const head = short.filter(({ top }) => top < HEAD);
  const start = lines.slice(0, 2 * EDGE_LINES);
  const has = (some: TextLine[], pattern: RegExp): boolean => firstMatch(some, pattern) !== undefined;
  const text = comparable(lines.map((line) => line.text).join(''));
  return {
    page,
    kind: kindOf(text, codes, isBlank),
    elements,
    text,
    counter: counterOf(lines),
    heading: firstMatch(head, wording.HEADING)?.[1],
    hasSalutation: has(short, wording.SALUTATION),
    hasAddress: lines.some((line) => line.top < HEAD && wording.POSTCODE.test(line.text)),
    isDated: head.some(({ folded }) => findDates(folded).length > 0),
    hasSerialNumber: codes.some((code) => wording.SERIAL_NUMBER.test(code)),
    closes: has(lines, wording.VALEDICTION) || has(short, wording.FINAL_AMOUNT),
    isEnclosure: has(start, wording.ENCLOSURE),
    continues: has(head, wording.CARRIED_OVER) || /^\p{Ll}+,?(?: \p{L}+,?){4}/u.test(lines[0]?.text ?? ''),
  };
}

function elementsByPage({ elements }: Extraction): Map<number | null, Element[]> {
  return Map.groupBy(elements, ({ page, part }) => (part === undefined ? page : null));
}

/** The pages with so little text that they may be blank. */
export function pagesWithoutText(extraction: Extraction): number[] {
  const byPage = elementsByPage(extraction);
  const lengthOf = (page: number): number =>
    (byPage.get(page) ?? []).reduce((sum, { text }) => sum + text.length, 0);
  const pages = Array.from({ length: extraction.pageCount ?? 0 }, (_, index) => index + 1);
  return pages.filter((page) => lengthOf(page) <= MAX_NOISE);
}

export function* signsOfPages(extraction: Extraction): Generator<PageSigns> {
  const elements = elementsByPage(extraction);
  const codes = Map.groupBy(extraction.codes ?? [], ({ page }) => page);
  const blank = new Set(extraction.blankPages);
  for (let page = 1; page <= (extraction.pageCount ?? 0); page++) {
    const texts = (codes.get(page) ?? []).map(({ text }) => text);
    yield signsOf(page, elements.get(page) ?? [], texts, blank.has(page));
  }
}
