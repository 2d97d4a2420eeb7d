import type { Grid, GridCell } from './grids.ts';
import { centreOf, middleOf } from './rows.ts';
import { isNumber, type Segment, shareOf, bandsOf, wordsOf } from './segments.ts';
import { type FoundCell, type FoundTable, segmentsIn } from './table.ts';
import { cellsOfBands } from './wrapped-cells.ts';

/** A chart has a grid too, with a label here and there. */
const MIN_FILLED = 0.15;

const indexIn = (borders: number[], position: number) =>
  borders.findLastIndex((border) => border <= position);
const firstRowOf = ({ rows }: FoundCell) => rows[0];

function fill({ xs, ys, cells }: Grid, segments: readonly Segment[]): FoundTable {
  const byCell = Map.groupBy(
    segments,
    (segment): GridCell | undefined =>
      cells[indexIn(ys, middleOf(segment))]?.[indexIn(xs, centreOf(segment))],
  );
  return [...byCell].flatMap(([cell, inside]) => (cell ? { ...cell, segments: inside } : []));
}

/** A title or a note inside the frame is no row of the table. */
function withoutCaptions(table: FoundTable): FoundTable {
  const rows = [...Map.groupBy(table, firstRowOf)].sort(([a], [b]) => a - b).map(([, cells]) => cells);
  const starts = table.map(({ columns }) => columns[0]);
  const [first, last] = [Math.min(...starts), Math.max(...starts)];
  const isDivided = ([cell]: FoundCell[]) => cell!.columns[0] > first || cell!.columns[1] <= last;
  return rows.slice(rows.findIndex(isDivided), rows.findLastIndex(isDivided) + 1).flat();
}

/** Rules that only frame a page, or separate groups of columns, leave columns inside their cells. */
function hasInnerColumns(table: FoundTable): boolean {
  const divided = table.flatMap(({ segments }) =>
    bandsOf(segments).flatMap((band) => (band.segments.length > 1 ? band.segments : [])),
  );
  return wordsOf(divided).length > 0.4 * wordsOf(segmentsIn(table)).length;
}

/** Many invoices and statements rule their columns, and leave the items between two rules undivided. */
function divideItems(row: FoundCell[], bandCount: number): FoundCell[] {
  const bands = bandsOf(segmentsIn(row));
  const items = bands.filter(({ segments }) => segments.length > 1 && segments.some(isNumber));
  const leftmost = row.reduce((best, cell) => (cell.columns[0] < best.columns[0] ? cell : best));
  const isUndivided = items.length >= (bands.length >= bandCount / 2 ? 2 : 3) && leftmost.segments.length > 1;
  if (!isUndivided) return row;
  const columnsOf = new Map(row.flatMap(({ segments, columns }) => segments.map((one) => [one, columns])));
  // Fractions of the row's number keep the items between the rows around them.
  const place = (item: number) => firstRowOf(leftmost) + item / (bands.length + 1);
  return cellsOfBands(bands, (segment) => columnsOf.get(segment)!, []).map((cell) => ({
    ...cell,
    rows: [place(cell.rows[0]), place(cell.rows[1])],
  }));
}

/** A head on a coloured ground often has no rules of its own. */
function headAbove({ xs, ys }: Grid, segments: readonly Segment[]): FoundCell[] {
  const isAbove = (segment: Segment) =>
    middleOf(segment) < ys[0]! && segment.right > xs[0]! && segment.left < xs.at(-1)!;
  const band = bandsOf(segments.filter(isAbove)).at(-1);
  if (!band || ys[0]! - band.bottom > band.size || band.segments.length < Math.max(2, 0.7 * (xs.length - 1)))
    return [];
  const cells = band.segments.map((segment): FoundCell => ({
    rows: [-1, 0],
    columns: [indexIn(xs, segment.left + band.size / 2), indexIn(xs, segment.right - band.size / 2) + 1],
    segments: [segment],
  }));
  const fits = ({ columns: [first, end] }: FoundCell, index: number) =>
    end === first + 1 && first >= (cells[index - 1]?.columns[1] ?? 0);
  return shareOf(cells, fits) === 1 && !band.segments.some(isNumber) ? cells : [];
}

/** The table that a grid holds, if its text is one. */
export function tableInGrid(grid: Grid, segments: readonly Segment[]): FoundTable | undefined {
  const cells = withoutCaptions(fill(grid, segments));
  const rows = [...Map.groupBy(cells, firstRowOf).values()];
  const columnCount = new Set(cells.map(({ columns }) => columns[0])).size;
  if (!rows.some((row) => row.length > 1) || cells.length < MIN_FILLED * rows.length * columnCount)
    return undefined;
  if (hasInnerColumns(cells)) return undefined;
  const bandCount = bandsOf(segmentsIn(cells)).length;
  const table = [...headAbove(grid, segments), ...rows.flatMap((row) => divideItems(row, bandCount))];
  return new Set(table.map(firstRowOf)).size > 1 ? table : undefined;
}
