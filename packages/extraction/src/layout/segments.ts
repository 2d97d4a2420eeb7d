import { type Edges, edgesOf, groupNeighbours, median, middleOf, type PlacedWord, type Row } from './rows.ts';
import { hasRule, type Rules } from './rules.ts';

/** Words side by side that neither a wide gap nor a rule separates: what a cell holds on one line. */
export interface Segment extends Edges {
  words: PlacedWord[];
  text: string;
  /** The position of its row among those of the page, in the order in which they were written. */
  order: number;
}

/** The segments that stand at one height, from left to right, whenever they were written. */
export interface Band extends Edges {
  segments: Segment[];
  size: number;
}

/** An amount, a quantity, a percentage or a date, with at most a sign, a currency or a unit beside it. */
const NUMBER = /^(?:\p{Lu}{3} ?)?[^\p{L}\d]{0,3}\d[^\p{L}]*(?:\p{L}{1,3}\.?)?$/u;
/** The dots that lead the eye to the next cell. */
const LEADER = /(?<=[^\s.]) ?(?:\. ?){4,}$/;

export const isNumber = ({ text }: { text: string }): boolean => NUMBER.test(text);
export const hasDigit = ({ text }: { text: string }): boolean => /\d/.test(text);
export const wordsOf = (segments: readonly Segment[]): PlacedWord[] => segments.flatMap(({ words }) => words);

export function segmentOf(words: PlacedWord[], order: number): Segment {
  const { left, right } = edgesOf(words);
  const [top, bottom] = [median(words.map((word) => word.top)), median(words.map((word) => word.bottom))];
  const text = words
    .map((word) => word.text)
    .join(' ')
    .replace(LEADER, '');
  return { words, text, order, left, top, right, bottom };
}

/** Cuts a segment between those neighbours that `apart` names. */
export function cutSegment(
  segment: Segment,
  apart: (left: PlacedWord, right: PlacedWord) => boolean,
): Segment[] {
  const pieces = groupNeighbours(segment.words, (a, b) => !(a.left < b.left ? apart(a, b) : apart(b, a)));
  return pieces.length === 1 ? [segment] : pieces.map((words) => segmentOf(words, segment.order));
}

export function segmentsOf(rows: readonly Row[], { vertical }: Rules): Segment[] {
  return rows.flatMap((row, order) => {
    const slack = row.size / 4;
    const areApart = (left: PlacedWord, right: PlacedWord) =>
      hasRule(vertical, left.right - slack, right.left + slack, middleOf(row)) ||
      (left.text.endsWith('....') && !right.text.startsWith('.'));
    // Forms set the colons of their labels one under the other.
    const cells = groupNeighbours(row.cells, (_, next) => next.length === 1 && next[0]!.text === ':');
    return cells.flatMap((parts) => cutSegment(segmentOf(parts.flat(), order), areApart));
  });
}

export function bandOf(segments: Segment[]): Band {
  const { left, right } = edgesOf(segments);
  return {
    segments: segments.toSorted((a, b) => a.left - b.left),
    left,
    right,
    top: median(segments.map(({ top }) => top)),
    bottom: median(segments.map(({ bottom }) => bottom)),
    size: median(segments.map(({ top, bottom }) => bottom - top)),
  };
}

function isLevel(first: Segment, next: Segment): boolean {
  const size = Math.min(first.bottom - first.top, next.bottom - next.top);
  return middleOf(next) - middleOf(first) < (first.order === next.order ? 0.6 : 0.4) * size;
}

/** From the top of the page down. */
export function bandsOf(segments: readonly Segment[]): Band[] {
  const groups: Segment[][] = [];
  for (const segment of segments.toSorted((a, b) => middleOf(a) - middleOf(b))) {
    const group = groups.at(-1);
    if (
      group?.some((other, index) => (index === 0 || other.order === segment.order) && isLevel(other, segment))
    ) {
      group.push(segment);
    } else groups.push([segment]);
  }
  return groups.map(bandOf);
}

/** The share of the items for which `holds` is true; 0 of none. */
export function shareOf<T>(items: readonly T[], holds: (item: T, index: number) => boolean): number {
  return items.length === 0 ? 0 : items.filter(holds).length / items.length;
}
