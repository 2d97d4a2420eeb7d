import {
  type PageTransform,
  type Element,
  type Extraction,
  type ExtractionMethod,
  meanConfidence,
  type UnreadPart,
  type XmlDocument,
} from './elements.ts';
import { turnElement } from './layout/boxes.ts';
import { rankTitles } from './layout/levels.ts';

/** A page of the document itself, or of a file nested in it. */
export interface PageAddress {
  /** For each level of nesting, the file's position in its container. */
  path: number[];
  page: number;
}

/** Names the file at a path. That of the document itself is empty. */
export const fileId = (path: readonly number[]): string => path.join('.');

/** Names a page, also as a file of its own. */
export const pageId = ({ path, page }: PageAddress): string => `${fileId(path)}p${page}`;

export interface OcrPage extends PageAddress {
  part?: string;
  /** How many of the draft's elements come before this page's recognised text. */
  position: number;
}

/** A document's own text, and the pages that still need OCR. */
export interface Draft {
  mediaType: string;
  pageCount: number | null;
  elements: Element[];
  xml: XmlDocument[];
  unread: UnreadPart[];
  ocrPages: OcrPage[];
}

export interface RecognizedPage {
  elements: Element[];
  correction: PageTransform;
  /** Set if the page, which lies in a nested file, could not be drawn. */
  isDamaged?: true;
}

/** Word boxes take ten times the space of their text, so only those of the first pages are kept. */
const MAX_BOXED_WORDS = 200_000;

/** Gives a function that takes the word boxes from the elements that come after the first many words. */
export function wordBoxLimiter(): (element: Element) => Element {
  let words = 0;
  return (element) => {
    if (!element.lines) return element;
    words += element.lines.reduce((sum, line) => sum + line.words.length, 0);
    const { lines, cells, ...withoutLines } = element;
    return words > MAX_BOXED_WORDS ? withoutLines : element;
  };
}

/** An element costs as much memory as a hundred characters, so millions of short ones would exhaust a worker. */
const MAX_SHORT_ELEMENTS = 100_000;
const JOINED_LENGTH = 1000;

/** Appends an element. Once there are very many, it joins a short one before it on the same page. */
export function append(elements: Element[], element: Element): void {
  const { text, page, part } = element;
  const last = elements.length >= MAX_SHORT_ELEMENTS ? elements.at(-1) : undefined;
  if (!last || last.text.length >= JOINED_LENGTH || last.page !== page || last.part !== part) {
    elements.push(element);
    return;
  }
  elements[elements.length - 1] = {
    type: last.type === element.type ? last.type : 'UncategorizedText',
    // Unlike `+`, this gives one flat string, which does not keep its pieces alive.
    text: [last.text, text].join('\n\n'),
    page,
    ...(part !== undefined && { part }),
  };
}

export function methodOf(draft: Draft): ExtractionMethod {
  if (draft.ocrPages.length === 0) return 'text';
  return draft.elements.length === 0 ? 'ocr' : 'mixed';
}

/** Puts recognised pages, given in the order of `draft.ocrPages`, into their places. */
export function assemble(draft: Draft, recognized: readonly RecognizedPage[]): Extraction {
  const runs: Element[][] = [];
  const corrections: Record<number, PageTransform> = {};
  const unread = [...draft.unread];
  let taken = 0;
  for (const [index, { position, page, part, path }] of draft.ocrPages.entries()) {
    const result = recognized[index];
    if (!result) throw new RangeError('A page that needs OCR has no result.');
    const origin = part === undefined ? {} : { part };
    if (result.isDamaged) unread.push({ ...origin, page, code: 'CORRUPT_FILE' });
    const { turn, skew } = result.correction;
    if (path.length === 0 && (turn !== 0 || skew !== 0)) corrections[page] = result.correction;
    const onThisPage = (element: Element) => element.page === page && element.part === part;
    runs.push(
      draft.elements.slice(taken, position).map((own) => (onThisPage(own) ? turnElement(own, turn) : own)),
      result.elements.map((element) => ({ ...element, page, ...origin })),
    );
    taken = position;
  }
  const elements = rankTitles([...runs, draft.elements.slice(taken)].flat()).map(wordBoxLimiter());
  return {
    mediaType: draft.mediaType,
    pageCount: draft.pageCount,
    method: methodOf(draft),
    ocrPageCount: draft.ocrPages.length,
    confidence: meanConfidence(elements),
    corrections,
    elements,
    xml: draft.xml,
    unread,
  };
}
