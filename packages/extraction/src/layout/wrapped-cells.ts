import { centreOf, median, middleOf } from './rows.ts';
import { hasRule, type Rule } from './rules.ts';
import { hasDigit, isNumber, type Segment, shareOf, type Band } from './segments.ts';
import type { FoundCell } from './table.ts';

type ColumnsOf = (segment: Segment) => FoundCell['columns'];

/** In text heights. The lines of one cell stand closer than this. */
const LINE_GAP = 0.8;
/** A date and a dash: the period ends on the next line. */
const OPEN_PERIOD = /\d[./]\d+[./]\d+ ?[-–]$/;

/** What is known of a table when its bands are gathered into rows. */
interface Table {
  columnOf(segment: Segment): number;
  firstColumn: number;
  /** By column, how far its text reaches. */
  rightEdges: Map<number, number>;
  hasNumbers: boolean;
  /** The usual gap above a band that surely starts a row. */
  rowGap: number;
}

/** Whether a segment goes on with the one above it, whose line had no room for its first word. */
function goesOn(above: Segment, segment: Segment, table: Table): boolean {
  if (/^\p{Ll}/u.test(segment.text) && !/^\p{Ll}/u.test(above.text)) return true;
  const { left, right } = segment.words[0]!;
  const isFull = above.right + (right - left) > table.rightEdges.get(table.columnOf(above))!;
  return above.words.length >= 3 && isFull && !segment.text.endsWith(':');
}

/** Numbers and labels do not run over several lines. A number by itself may still end a cell of text. */
function startsValues(
  { segments }: Band,
  above: (segment: Segment) => Segment | undefined,
  isHead: boolean,
): boolean {
  const isUnderNumber = (segment: Segment) => isNumber(above(segment) ?? { text: '' });
  if (segments.length === 1) return isNumber(segments[0]!) && (isHead || isUnderNumber(segments[0]!));
  return segments.some(
    (segment) =>
      (isNumber(segment) && (isHead || above(segment) !== undefined)) ||
      (hasDigit(segment) && isUnderNumber(segment)) ||
      segment.text.endsWith(':'),
  );
}

function continuesRow(row: Band[], band: Band, isHead: boolean, table: Table): boolean {
  const last = row.at(-1)!;
  const gap = band.top - last.bottom;
  const held = row.flatMap(({ segments }) => segments);
  const above = (segment: Segment) =>
    held.findLast((other) => table.columnOf(other) === table.columnOf(segment));
  if (gap > LINE_GAP * band.size) return false;
  if (band.segments.some((segment) => OPEN_PERIOD.test(above(segment)?.text ?? ''))) return true;
  if (startsValues(band, above, isHead)) return false;
  // Cells that are centred in their row start at different heights.
  if (gap < -0.25 * band.size && !band.segments.every(above)) return true;
  if (isHead && table.hasNumbers && band.segments.length > 1 && !band.segments.some(hasDigit)) return true;

  const [first] = band.segments as [Segment];
  if (table.columnOf(first) > table.firstColumn) return true;
  if (gap < table.rowGap - 0.25 * band.size) return true;
  const start = above(first);
  const addsNothingTwice = band.segments.slice(1).every((segment) => !above(segment));
  return start !== undefined && !isHead && addsNothingTwice && goesOn(start, first, table);
}

function describe(bands: readonly Band[], columnsOf: ColumnsOf): Table {
  const columnOf = (segment: Segment) => columnsOf(segment)[0];
  const segments = bands.flatMap((band) => band.segments);
  const byColumn = Map.groupBy(segments, columnOf);
  const firstColumn = Math.min(...byColumn.keys());
  const fullest = median(bands.map((band) => band.segments.length).filter((count) => count > 1));
  const gaps = bands.flatMap((band, index) =>
    index > 0 && band.segments.length >= fullest ? band.top - bands[index - 1]!.bottom : [],
  );
  return {
    columnOf,
    firstColumn,
    rightEdges: new Map(
      [...byColumn].map(([column, all]) => [column, Math.max(...all.map(({ right }) => right))]),
    ),
    hasNumbers: [...byColumn.values()].some((all) => shareOf(all, isNumber) >= 0.5),
    rowGap: gaps.toSorted((a, b) => a - b)[(gaps.length - 1) >> 1] ?? 0,
  };
}

/** Gathers bands into rows, so that a cell whose text runs over several lines is one cell. */
export function cellsOfBands(
  bands: readonly Band[],
  columnsOf: ColumnsOf,
  rules: readonly Rule[],
): FoundCell[] {
  const table = describe(bands, columnsOf);
  const rows: Band[][] = [];
  for (const band of bands) {
    const row = rows.at(-1);
    const isHead = rows.length === 1 && !row!.some(({ segments }) => segments.some(isNumber));
    const isRuledOff =
      row && hasRule(rules, middleOf(row.at(-1)!), middleOf(band), centreOf(band.segments.at(-1)!));
    if (row && !isRuledOff && continuesRow(row, band, isHead, table)) row.push(band);
    else rows.push([band]);
  }
  return rows.flatMap((row, index) => {
    const cells = Map.groupBy(
      row.flatMap(({ segments }) => segments),
      table.columnOf,
    );
    return [...cells].map(([column, segments]): FoundCell => {
      const next = Math.min(...[...cells.keys()].filter((other) => other > column));
      const end = Math.max(...segments.map((segment) => columnsOf(segment)[1]));
      return { rows: [index, index + 1], columns: [column, Math.min(end, next)], segments };
    });
  });
}
