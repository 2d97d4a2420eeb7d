import { cleanText } from '@dpq/runtime';
import { type Box, type Chunk, type Element, trimText } from './elements.ts';
import { enclose } from './layout/boxes.ts';

/** In UTF-16 units: about 400 tokens, which every embedding model takes whole. */
export const DEFAULT_CHUNK_SIZE = 1600;
const MAX_HEADING_LENGTH = 200;
const SEPARATOR = '\n\n';

/** Where a long text is best cut, from the best kind of place to the worst. */
const CUTS = [/\n\s*\n/g, /[.!?:]["'”»)]?\s+|[。！？]/g, /\n/g, /\s+/g, /[^\p{L}\p{N}\p{M}]/gu];
const TABLE_CUTS = [/\n/g, ...CUTS];

export interface ChunkOptions {
  /** The greatest length of a chunk's text, its overlap included. */
  size?: number;
  /** How much of the chunk before it a chunk repeats, at most. It must be well below `size`. */
  overlap?: number;
}

/** A stretch of an element's text. */
interface Piece {
  text: string;
  /** The white space between it and the text before it. */
  gap: string;
  box: Box | null;
}

type Section = Omit<Chunk, 'ordinal' | 'overlap'> & {
  /** Absent where a new heading or file begins, and nothing is carried over. */
  gap?: string;
};

function findCut(window: string, cuts: readonly RegExp[]): number {
  const earliest = Math.floor(window.length / 3);
  for (const pattern of cuts) {
    const last = [...window.matchAll(pattern)].at(-1);
    const cut = last ? last.index + last[0].length : 0;
    if (cut > earliest) return cut;
  }
  return window.length;
}

const inkOf = (text: string) => text.replace(/[\s-]/g, '').length;

/** Gives a function that finds the box of each piece of an element in turn, by counting their characters. */
function pieceLocator({ box, lines, cells }: Element): (text: string) => Box | null {
  const parts = cells ?? lines?.flatMap(({ words }) => words) ?? [];
  let next = 0;
  let owed = 0;
  return (text) => {
    const first = owed < 0 ? next - 1 : next;
    for (owed += inkOf(text); owed > 0 && next < parts.length; next++) owed -= inkOf(parts[next]!.text);
    return next > first ? enclose(parts.slice(first, next).map((part) => part.box)) : (box ?? null);
  };
}

/** Cuts a text into pieces that fit, the first one into `firstRoom`. */
function* piecesOf(element: Element, firstRoom: number, size: number): Generator<Piece> {
  const { text, type } = element;
  const locate = text.length > firstRoom ? pieceLocator(element) : () => element.box ?? null;
  let gap = SEPARATOR;
  for (let start = 0, room = firstRoom; start < text.length; room = size) {
    const window = text.slice(start, start + room).replace(/[\uD800-\uDBFF]$/, '');
    const cut = text.length - start > room ? findCut(window, type === 'Table' ? TABLE_CUTS : CUTS) : room;
    const piece = trimText(type, window.slice(0, cut));
    if (piece) yield { text: piece, gap, box: locate(piece) };
    start += cut;
    gap = /\s/.exec(text.slice(start - 1, start + 1))?.[0] ?? '';
  }
}

/** Gives a function that takes each element in turn, and tells the titles that it stands under. */
function headingTracker(): (element: Element) => string[] {
  let titles: { level: number; text: string }[] = [];
  let path: string[] = [];
  let currentPart: string | undefined;
  return ({ type, text, level = 1, part }) => {
    if (part !== currentPart) [titles, path, currentPart] = [[], [], part];
    if (type !== 'Title') return path;
    const title = { level, text: cleanText(text, MAX_HEADING_LENGTH).replace(/\s+/g, ' ') };
    titles = [...titles.filter((above) => above.level < level), title];
    return (path = titles.map((above) => above.text));
  };
}

function* sectionsOf(elements: Iterable<Element>, size: number): Generator<Section> {
  const pathOf = headingTracker();
  let last: Section | undefined;
  let previous: Element | undefined;

  for (const element of elements) {
    const { type, text } = element;
    const headingPath = pathOf(element);
    const facts = { elementType: type, heading: headingPath.at(-1) ?? null, headingPath };
    const inSamePart = element.part === previous?.part;
    const isOwn = element.part === undefined;

    const followsTitle = previous?.type === 'Title';
    const standsAlone = type === 'Title' || type === 'Table' || previous?.type === 'Table';
    const mayJoin = inSamePart && element.page === previous?.page && (followsTitle || !standsAlone);
    let open = mayJoin ? last : undefined;
    const room = open ? size - open.text.length - SEPARATOR.length : 0;
    const fillsUp = followsTitle && room > size / 2;
    if (text.length > room && !fillsUp) open = undefined;

    let startsAnew = type === 'Title' || !inSamePart;
    for (const piece of piecesOf(element, open ? room : size, size)) {
      const box = isOwn ? piece.box : null;
      if (open) {
        open.text += SEPARATOR + piece.text;
        open.box = open.box && box ? enclose([open.box, box]) : (open.box ?? box);
        if (followsTitle) Object.assign(open, facts);
      } else {
        if (last) yield last;
        const gap = startsAnew ? undefined : piece.gap;
        last = { page: isOwn ? element.page : null, ...facts, text: piece.text, box, gap };
      }
      [open, startsAnew] = [undefined, false];
    }
    previous = element;
  }
  if (last) yield last;
}

/** The end of a text, from the start of a word if one starts within it. */
function endOf(text: string, length: number): string {
  if (length <= 0) return '';
  if (text.length <= length) return text;
  return (
    /\s(\S.*)/s.exec(text.slice(-length - 1))?.[1] ?? text.slice(-length).replace(/^[\uDC00-\uDFFF]/, '')
  );
}

/**
 * A chunk starts at each title, page and table, and holds whole paragraphs where they fit. A title stays
 * with the text under it. The pages of a nested file are not the document's, so its chunks have no page or box.
 */
export function* chunksOf(
  elements: Iterable<Element>,
  { size = DEFAULT_CHUNK_SIZE, overlap = 0 }: ChunkOptions = {},
): Generator<Chunk> {
  let ordinal = 0;
  let before = '';
  for (const { gap, ...section } of sectionsOf(elements, size - overlap)) {
    const end = gap === undefined ? '' : endOf(before, overlap - gap.length);
    const repeated = end && end + gap;
    before = repeated + section.text;
    yield { ordinal: ordinal++, ...section, text: before, overlap: repeated.length };
  }
}

/** The chunks that are stored and searched. */
export const chunkElements = (elements: readonly Element[]): Chunk[] => [...chunksOf(elements)];
