import { type PlacedWord, type Row, rowOf } from '../../layout/rows.ts';

/** A line with this many words is prose, and so many of them on both sides of a gap are two columns. */
const PROSE = { words: 5, lines: 4 };
/** Chinese and Japanese have no spaces. */
const PROSE_WITHOUT_SPACES = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{12}/u;

const middleOf = (line: Row) => (line.top + line.bottom) / 2;

function isProse(line: Row): boolean {
  const words = line.cells.flat();
  const written = words.filter(({ text }) => /\p{L}/u.test(text));
  return written.length >= PROSE.words || words.some(({ text }) => PROSE_WITHOUT_SPACES.test(text));
}

function isColumn(lines: Row[]): boolean {
  const prose = lines.filter(isProse).length;
  return prose >= PROSE.lines && prose >= 0.55 * lines.length;
}

function standsBeside(row: Row[], line: Row): boolean {
  const distance = (other: Row) => Math.max(other.left - line.right, line.left - other.right);
  const nearest = row.reduce((best, other) => (distance(other) < distance(best) ? other : best));
  const size = Math.min(nearest.size, line.size);
  const shared = Math.min(nearest.bottom, line.bottom) - Math.max(nearest.top, line.top);
  return distance(nearest) > -1.5 * size && shared >= 0.5 * size;
}

/** Takes lines from top to bottom, and gives those that stand side by side from left to right. */
function rowByRow(lines: Row[]): Row[] {
  const rows: Row[][] = [];
  for (const line of lines) {
    const row = rows.slice(-2).findLast((earlier) => standsBeside(earlier, line));
    if (row) row.push(line);
    else rows.push([line]);
  }
  return rows.flatMap((row) => row.sort((a, b) => a.left - b.left));
}

/** The longest run of lines that a gap divides into two columns of prose. */
function findColumns(lines: Row[]): { start: number; end: number; gap: number } | undefined {
  let best: ReturnType<typeof findColumns>;
  for (const gap of new Set(lines.filter(isProse).map((line) => Math.round(line.left)))) {
    for (let start = 0, end = 0; end <= lines.length; end++) {
      const line = lines[end];
      if (line && (line.right < gap || line.left > gap - line.size)) continue;
      if (end - start > (best ? best.end - best.start : 0)) {
        const { left = [], right = [] } = Object.groupBy(lines.slice(start, end), (one) =>
          one.right < gap ? 'left' : 'right',
        );
        if (isColumn(left) && isColumn(right)) best = { start, end, gap };
      }
      start = end + 1;
    }
  }
  return best;
}

function ordered(lines: Row[]): Row[] {
  const columns = findColumns(lines);
  if (!columns) return rowByRow(lines);
  const { start, end, gap } = columns;
  const within = lines.slice(start, end);
  const [left, right] = [
    within.filter((line) => line.right < gap),
    within.filter((line) => line.right >= gap),
  ];
  return [lines.slice(0, start), left, right, lines.slice(end)].flatMap(ordered);
}

/** Columns of prose come one after the other. All else comes row by row, which keeps a label with its value. */
export function inReadingOrder(lines: PlacedWord[][]): PlacedWord[] {
  const fromTop = lines.map((words) => rowOf([words])).sort((a, b) => middleOf(a) - middleOf(b));
  return ordered(fromTop).flatMap((line) => line.cells.flat());
}
