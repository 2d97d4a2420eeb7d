import { PROSE_WORDS } from './blocks.ts';
import { type Edges, edgesOf, groupNeighbours } from './rows.ts';
import { type Segment, type Band, bandOf, bandsOf } from './segments.ts';

/** In text heights. The text of a cell is seldom as wide. */
const PROSE_WIDTH = 12;
const PARAGRAPH_LINES = 4;

const isProse = ({ words, left, top, right, bottom }: Segment) =>
  words.length >= PROSE_WORDS && right - left >= PROSE_WIDTH * (bottom - top);

function paragraphsOf(segments: readonly Segment[]): Edges[] {
  const follows = (above: Segment, next: Segment) =>
    next.top > above.top && next.top - above.bottom < next.bottom - next.top && next.left < above.right;
  return groupNeighbours(segments.filter(isProse), follows)
    .filter((lines) => lines.length >= PARAGRAPH_LINES)
    .map(edgesOf);
}

/** The middles of the gutters between paragraphs that stand side by side. */
function guttersOf(segments: readonly Segment[]): number[] {
  const paragraphs = paragraphsOf(segments);
  return paragraphs.flatMap((left) => {
    const beside = paragraphs.filter(
      (other) => other.left > left.right && other.top < left.bottom && other.bottom > left.top,
    );
    return beside.length > 0 ? (left.right + Math.min(...beside.map((other) => other.left))) / 2 : [];
  });
}

/**
 * The bands of each column of a page, so that a table is not joined with the prose beside it. The bands that
 * were written across the columns come first, as a column of their own.
 */
export function bandsByPageColumn(segments: readonly Segment[]): Band[][] {
  const gutters = guttersOf(segments);
  if (gutters.length === 0) return [bandsOf(segments)];
  const columnAt = (x: number) => gutters.filter((gutter) => gutter < x).length;
  const rows = [...Map.groupBy(segments, ({ order }) => order).values()].map(bandOf);
  const columnOf = ({ left, right, size }: Band) =>
    columnAt(left + size) === columnAt(right - size) ? columnAt(left + size) : -1;
  return [...Map.groupBy(rows, columnOf)]
    .sort(([a], [b]) => a - b)
    .map(([, inColumn]) => bandsOf(inColumn.flatMap((row) => row.segments)));
}
