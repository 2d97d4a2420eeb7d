import type { Word } from '../elements.ts';
import { enclose } from './boxes.ts';

/** On a page whose text is upright, in a unit that is the same across and down. */
export interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

type Span = Pick<Edges, 'left' | 'right'>;

export interface PlacedWord extends Word, Edges {
  bold?: boolean;
}

/** A word as it is stored. */
export function storedWord({ text, box, confidence }: PlacedWord): Word {
  return confidence === undefined
    ? { text, box }
    : { text, box, confidence: Math.round(confidence * 100) / 100 };
}

/** Words side by side, in cells that wide gaps separate. */
export interface Row extends Edges {
  cells: PlacedWord[][];
  /** The usual height of its words. */
  size: number;
}

/** In text heights. The stretched spaces of justified text stay below it. */
const CELL_GAP = 1.4;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/u;
const LEFT_TO_RIGHT = /[\p{L}\p{N}]/u;

export const isRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(text);
const heightOf = (word: PlacedWord) => word.bottom - word.top;
export const centreOf = ({ left, right }: Span): number => (left + right) / 2;
export const overlaps = (a: Span, b: Span): boolean => a.left < b.right && a.right > b.left;
export const middleOf = ({ top, bottom }: Edges): number => (top + bottom) / 2;

export function edgesOf(items: readonly Edges[]): Edges {
  const [left, top, right, bottom] = enclose(
    items.map((item) => [item.left, item.top, item.right, item.bottom]),
  );
  return { left, top, right, bottom };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

function continuesLine(previous: PlacedWord, word: PlacedWord): boolean {
  const shared = Math.min(previous.bottom, word.bottom) - Math.max(previous.top, word.top);
  // A tall symbol reaches into the next line, so after a jump back the heights must match closely.
  const jumpsBack = word.right < previous.left && !isRightToLeft(word.text + previous.text);
  const heights = [heightOf(previous), heightOf(word)];
  return shared >= 0.5 * (jumpsBack ? Math.max(...heights) : Math.min(...heights));
}

/** Orders words as they are read: runs in the line's minor direction keep their own order. */
function inReadingOrder(words: PlacedWord[]): PlacedWord[] {
  const fromLeft = words.toSorted((a, b) => a.left - b.left);
  const rightToLeft = words.filter((word) => isRightToLeft(word.text)).length;
  if (rightToLeft === 0) return fromLeft;
  const isLeftToRight = (word: PlacedWord) => !isRightToLeft(word.text) && LEFT_TO_RIGHT.test(word.text);
  const startsRight = rightToLeft >= words.filter(isLeftToRight).length;
  const runsBackwards = startsRight ? isLeftToRight : (word: PlacedWord) => isRightToLeft(word.text);
  const ordered: PlacedWord[] = [];
  let runStart = 0;
  for (const word of startsRight ? fromLeft.reverse() : fromLeft) {
    if (runsBackwards(word)) ordered.splice(runStart, 0, word);
    else runStart = ordered.push(word);
  }
  return ordered;
}

export function rowOf(cells: PlacedWord[][]): Row {
  const words = cells.flat();
  return {
    cells,
    ...edgesOf(words),
    top: median(words.map((word) => word.top)),
    bottom: median(words.map((word) => word.bottom)),
    size: median(words.map(heightOf)),
  };
}

/** Cuts a list wherever two neighbours do not belong together. */
export function groupNeighbours<T>(items: readonly T[], together: (previous: T, next: T) => boolean): T[][] {
  const groups: T[][] = [];
  for (const item of items) {
    const group = groups.at(-1);
    if (group && together(group.at(-1) as T, item)) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

function inOneCell(previous: PlacedWord, word: PlacedWord): boolean {
  const gap = Math.max(word.left - previous.right, previous.left - word.right);
  const changesDirection = isRightToLeft(previous.text) !== isRightToLeft(word.text);
  return changesDirection || gap < CELL_GAP * Math.max(heightOf(previous), heightOf(word));
}

/** Words come in the order in which they were written or recognised, which keeps columns apart. */
export function findRows(words: readonly PlacedWord[]): Row[] {
  return groupNeighbours(words, continuesLine).map((line) =>
    rowOf(groupNeighbours(inReadingOrder(line), inOneCell)),
  );
}
