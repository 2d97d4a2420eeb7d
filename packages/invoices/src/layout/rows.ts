import type { Box, Element, Line, Word } from '@dpq/extraction';
import type { Place } from '../invoice.ts';
import { fold, type Found, foundAt, overlap } from '../values/fold.ts';

/** Everything that stands at one height of a page, from left to right. */
export interface Row {
  page: number | null;
  /** A space separates words, and a tab separates cells: words that a wide gap keeps apart. */
  text: string;
  folded: string;
  words: Found<Word>[];
  cells: Found[];
  box: Box;
  /** False when the format has no geometry, and the boxes only count characters and lines. */
  isPlaced: boolean;
}

/** A gap wider than this many characters starts a new cell. One space of a typewriter font is narrower. */
const CELL_GAP = 1.7;
const MAX_WORDS_IN_ROW = 80;
const MAX_WORD_LENGTH = 100;

export const heightOf = (box: Box): number => box[3] - box[1];
const middleOf = (box: Box): number => (box[1] + box[3]) / 2;

export function enclose(boxes: readonly Box[]): Box {
  const edge = (side: 0 | 1 | 2 | 3): number[] => boxes.map((box) => box[side]);
  return [Math.min(...edge(0)), Math.min(...edge(1)), Math.max(...edge(2)), Math.max(...edge(3))];
}

function separator(left: Word, right: Word): string {
  const width = left.box[2] - left.box[0] + right.box[2] - right.box[0];
  const characterWidth = width / (left.text.length + right.text.length);
  return right.box[0] - left.box[2] > CELL_GAP * characterWidth ? '\t' : ' ';
}

function toRow(unordered: Word[], page: number | null, isPlaced: boolean): Row {
  const ordered = unordered.toSorted((a, b) => a.box[0] - b.box[0]).slice(0, MAX_WORDS_IN_ROW);
  const words: Found<Word>[] = [];
  let text = '';
  for (const [index, word] of ordered.entries()) {
    const previous = ordered[index - 1];
    if (previous) text += separator(previous, word);
    const start = text.length;
    text += word.text.slice(0, MAX_WORD_LENGTH).normalize('NFC');
    words.push({ value: word, start, end: text.length });
  }
  const cells = [...text.matchAll(/[^\t]+/g)].map((match) => foundAt(match, match[0]));
  return {
    page,
    text,
    folded: fold(text),
    words,
    cells,
    box: enclose(ordered.map((word) => word.box)),
    isPlaced,
  };
}

/** Rules and table borders, as OCR and typewriters give them. */
const isRuling = (word: Word): boolean => /^(?:[|¦_]+|[.=*-]{3,})$/.test(word.text);

/** Regroups a page's lines by height, since reading order separates a label from the value beside it. */
function placedRows(lines: Line[], page: number | null): Row[] {
  const groups: { box: Box; words: Word[] }[] = [];
  for (const { box, words } of lines.toSorted((a, b) => middleOf(a.box) - middleOf(b.box))) {
    const group = groups.at(-1);
    const isLevel =
      group && middleOf(box) - middleOf(group.box) < 0.6 * Math.min(heightOf(box), heightOf(group.box));
    if (isLevel) group.words.push(...words);
    else groups.push({ box, words: [...words] });
  }
  return groups
    .map((group) => group.words.filter((word) => !isRuling(word)))
    .filter((words) => words.length > 0)
    .map((words) => toRow(words, page, true));
}

const CHARACTER_WIDTH = 0.01;
const CELL_WIDTH = 1000;

/** Sets text on a grid, so that the columns of a table or of a typewritten page line up. */
function gridRows(elements: Element[], page: number | null): Row[] {
  const lines = elements.flatMap((element) => element.text.split('\n'));
  return lines.flatMap((line, top) => {
    const words = line.split('\t', MAX_WORDS_IN_ROW).flatMap((cell, column) =>
      [...cell.matchAll(/\S+/g).take(MAX_WORDS_IN_ROW)].map((match): Word => {
        const left = (column * CELL_WIDTH + match.index) * CHARACTER_WIDTH;
        return { text: match[0], box: [left, top, left + match[0].length * CHARACTER_WIDTH, top + 1] };
      }),
    );
    const kept = words.filter((word) => !isRuling(word));
    return kept.length > 0 ? toRow(kept, page, false) : [];
  });
}

/** Words that were recognised without a confidence of their own take that of their element. */
function linesOf({ lines = [], confidence }: Element): Line[] {
  if (confidence === undefined) return lines;
  return lines.map(({ box, words }) => ({ box, words: words.map((word) => ({ confidence, ...word })) }));
}

/** A document's rows, page after page. */
export function toRows(elements: readonly Element[]): Row[] {
  const pages = Map.groupBy(elements, ({ part, page }) => `${part}/${page}`);
  return [...pages.values()].flatMap((onPage) => {
    // The pages of an attachment are not the document's own, so nothing can be marked on them.
    const page = onPage[0]?.part === undefined ? (onPage[0]?.page ?? null) : null;
    const lines = onPage.flatMap(linesOf);
    const unplaced = onPage.filter((element) => !element.lines);
    return [...placedRows(lines, page), ...gridRows(unplaced, page)];
  });
}

export function boxOf(row: Row, span: Found<unknown>): Box {
  const boxes = row.words.filter((word) => overlap(word, span)).map((word) => word.value.box);
  return boxes.length > 0 ? enclose(boxes) : row.box;
}

export function placeOf(row: Row, span?: Found<unknown>): Place {
  const box = span ? boxOf(row, span) : row.box;
  return { page: row.page, box: row.isPlaced && row.page !== null ? box : null };
}

export function cellAt(row: Row, offset: number): Found {
  return row.cells.find((cell) => offset <= cell.end) ?? { value: '', start: offset, end: offset };
}

export const sharedWidth = (a: Box, b: Box): number => Math.min(a[2], b[2]) - Math.max(a[0], b[0]);

/** How sure OCR was of the least certain word of a span. Typed text has no such figure. */
export function certaintyOf(row: Row, span: Found<unknown>): number | undefined {
  const figures = row.words.flatMap((word) => (overlap(word, span) ? (word.value.confidence ?? []) : []));
  return figures.length > 0 ? Math.min(...figures) : undefined;
}
