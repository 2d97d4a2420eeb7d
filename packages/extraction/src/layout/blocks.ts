import { groupNeighbours, type Row, rowOf } from './rows.ts';

const LIST_MARKER = /^(?:[•◦▪▫●○■□‣⁃·*–\-\uF0A7\uF0B7]|\(?\d{1,2}[.)]|\(?[a-z]\))$/u;
const BULLET = /^[^\p{L}\p{N}(]/u;
/** A cell with this many words is a line of prose. */
export const PROSE_WORDS = 5;

export const isListMarker = (text: string): boolean => LIST_MARKER.test(text);
export const isBold = (row: Row): boolean => row.cells.every((cell) => cell.every((word) => word.bold));

export function startsListItem(row: Row): boolean {
  const [first, second] = row.cells.flat();
  return first !== undefined && second !== undefined && isListMarker(first.text);
}

/** Whether it has several cells, not counting a list's marker. */
export function isTabular(row: Row): boolean {
  const markerStandsAlone = startsListItem(row) && row.cells[0]?.length === 1;
  return row.cells.length > (markerStandsAlone ? 2 : 1);
}

function breaksForListItem(previous: Row, row: Row): boolean {
  if (!startsListItem(row)) return false;
  // A line of prose can begin with "3." too; the line before it then ends in mid-sentence.
  const marker = row.cells[0]?.[0]?.text ?? '';
  const lastWord = previous.cells.at(-1)?.at(-1)?.text ?? '';
  return (
    BULLET.test(marker) || startsListItem(previous) || /[.:;]$/.test(lastWord) || row.left < previous.left
  );
}

function inOneBlock(previous: Row, row: Row): boolean {
  const size = Math.min(previous.size, row.size);
  const gap = row.top - previous.bottom;
  if (row.top < previous.top || row.left > previous.right || row.right < previous.left) return false;
  if (isTabular(previous) && isTabular(row)) return gap < 3.5 * size;
  const looksAlike = Math.max(previous.size, row.size) < 1.25 * size && isBold(previous) === isBold(row);
  return looksAlike && gap < 0.8 * size && !breaksForListItem(previous, row);
}

/** Some programs write columns of prose line by line across the page. Those are read one after the other. */
function separateColumns(block: Row[]): Row[][] {
  const count = block[0]?.cells.length ?? 0;
  if (count < 2 || block.length < 4 || block.some((row) => row.cells.length > count)) return [block];
  const isProse = (row: Row) =>
    row.cells.length === count && row.cells.every((cell) => cell.length >= PROSE_WORDS);
  if (block.filter(isProse).length < 0.7 * block.length) return [block];

  const starts = (block[0]?.cells ?? []).map((cell) => rowOf([cell]).left);
  const distance = (cell: Row, column: number) => Math.abs(cell.left - (starts[column] ?? 0));
  const columnOf = (cell: Row) =>
    starts.reduce(
      (best, _start, column) => (distance(cell, column) < distance(cell, best) ? column : best),
      0,
    );
  const cells = block.flatMap((row) => row.cells.map((cell) => rowOf([cell])));
  return [...Map.groupBy(cells, columnOf).values()];
}

/** Gathers rows into paragraphs, headings and list items. */
export function findBlocks(rows: readonly Row[]): Row[][] {
  return groupNeighbours(rows, inOneBlock).flatMap(separateColumns);
}
