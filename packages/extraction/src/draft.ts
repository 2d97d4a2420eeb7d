import type {
  Barcode,
  PageBarcode,
  Element,
  PageTransform,
  RecognizerName,
  UnreadPart,
  XmlDocument,
} from './elements.ts';

/** The first and the last page, counted from 1. */
export type PageRange = [first: number, last: number];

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

/**
 * Why a page goes to OCR. A `scan` is expected to hold text. An `illustration` stands beside typed text, and may
 * hold none. A page with a `hiddenLayer` keeps that layer, unless OCR shows it to be poor.
 */
export type OcrReason = 'scan' | 'illustration' | 'hiddenLayer';

export interface OcrPage extends PageAddress {
  reason: OcrReason;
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
  codes?: Barcode[];
  /** The paths of the files that Tika is to be asked about. The draft is not complete while there are any. */
  forTika?: number[][];
}

export interface RecognizedPage {
  elements: Element[];
  correction: PageTransform;
  codes?: PageBarcode[];
  /** Absent for a blank page. */
  recognizer?: RecognizerName;
  /** Set if the page has ink but no usable text. */
  isIllegible?: true;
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
