import { isDivided } from './table-candidates.ts';
import { PROSE_WORDS } from './blocks.ts';
import { Columns } from './columns.ts';
import { cutAtNarrowGutters } from './narrow-gutters.ts';
import { edgesOf, median } from './rows.ts';
import type { Rules } from './rules.ts';
import { isNumber, type Segment, shareOf, type Band, wordsOf } from './segments.ts';
import { type FoundCell, type FoundTable, segmentsIn } from './table.ts';
import { cellsOfBands } from './wrapped-cells.ts';

const MOST = 0.7;
const WORD = /\p{L}{3}|\p{Lo}/u;

const groupsOf = (table: FoundTable, key: 'rows' | 'columns'): FoundCell[][] =>
  [...Map.groupBy(table, (cell) => cell[key][0])].sort(([a], [b]) => a - b).map(([, cells]) => cells);
const holdsNumber = ({ segments }: FoundCell) => isNumber(segments[0]!);
/** Its first cell may be its head. */
const isNumeric = (column: FoundCell[]) => shareOf(column.slice(1), holdsNumber) >= MOST;

/** Whether each row was written before the next. Text that merely stands side by side is written block by block. */
function isWrittenAcross(table: FoundTable): boolean {
  const rows = groupsOf(table, 'rows').filter((cells) => cells.length > 1);
  const orders = rows.map((cells) => segmentsIn(cells).map(({ order }) => order));
  const follows = (next: number[], index: number) => Math.min(...next) > Math.max(...orders[index]!);
  return shareOf(orders.slice(1), follows) >= MOST;
}

/** Columns of prose line up too, and so may the wide spaces of two typewritten or justified lines. */
function isProse(candidate: readonly Band[]): boolean {
  const isLong = ({ words }: Segment) => words.length >= PROSE_WORDS;
  const rows = candidate.filter(isDivided);
  const isSpacedOut = ({ segments, size }: Band) =>
    segments.some(isLong) &&
    !segments.some(
      (segment, index) =>
        isNumber(segment) || segment.left - (segments[index - 1]?.right ?? Infinity) > 2 * size,
    );
  if (rows.length === 2 && rows.every(isSpacedOut)) return true;
  return candidate.length >= 4 && shareOf(rows, ({ segments }) => segments.every(isLong)) >= MOST;
}

/** The parts of a formula and the labels of a drawing leave most cells empty, and are seldom words or numbers. */
function isScattered(table: FoundTable): boolean {
  const positions = groupsOf(table, 'rows').length * groupsOf(table, 'columns').length;
  const isLegible = (cell: FoundCell) =>
    holdsNumber(cell) || cell.segments.some(({ text }) => WORD.test(text));
  const legible = shareOf(table, isLegible);
  const filled = table.length / positions;
  return filled < 0.25 || (legible < 0.6 && (filled < 0.9 || positions < 9));
}

/** A letter's address stands beside its labelled numbers and dates, and often on the same lines. */
function isLetterhead(columns: FoundCell[][]): boolean {
  const labelled = columns.slice(-2);
  return (
    columns.length === 3 &&
    !isNumeric(columns[0]!) &&
    !isNumeric(labelled[0]!) &&
    isWrittenAcross(labelled.flat())
  );
}

/** Where the order of writing does not show a table, its content must: full rows of numbers, labels or short cells. */
function looksTabular(table: FoundTable): boolean {
  const [rows, columns] = [groupsOf(table, 'rows'), groupsOf(table, 'columns')];
  const full = rows.filter((cells) => cells.length > 1);
  const isShort = ({ segments }: FoundCell) => wordsOf(segments).length < PROSE_WORDS;
  if (full.length < MOST * rows.length || isLetterhead(columns)) return false;
  if (columns.slice(1).some((column) => column.length >= MOST * full.length && isNumeric(column))) {
    return full.length >= 3 || columns.length >= 3;
  }
  const isLabel = ({ segments }: FoundCell) => segments.at(-1)!.text.endsWith(':');
  if (columns.length === 2 && shareOf(columns[0]!, isLabel) >= MOST) return true;
  // The lines of addresses and footers stand closer than rows do.
  const edges = rows.map((cells) => edgesOf(segmentsIn(cells)));
  const gap = median(edges.slice(1).map(({ top }, index) => top - edges[index]!.bottom));
  const size = median(segmentsIn(table).map(({ top, bottom }) => bottom - top));
  return full.length >= 3 && gap >= 0.4 * size && shareOf(table, isShort) >= MOST;
}

/** The table that a candidate forms, if it is one. */
export function tableOfCandidate(candidate: readonly Band[], { horizontal }: Rules): FoundTable | undefined {
  if (isProse(candidate)) return undefined;
  const divided = cutAtNarrowGutters(candidate);
  const columns = Columns.of(divided);
  const bands = divided.map((band) => columns.cut(band));
  columns.joinHeads(bands);
  const table = cellsOfBands(bands, (segment) => columns.of(segment), horizontal);
  if (groupsOf(table, 'rows').filter((cells) => cells.length > 1).length < 2) return undefined;
  if (isScattered(table)) return undefined;
  return isWrittenAcross(table) || looksTabular(table) ? table : undefined;
}
