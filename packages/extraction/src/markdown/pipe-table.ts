import type { Element, TableCell } from '../elements.ts';
import { escapeInline } from './escape.ts';

const MAX_HEAD_ROWS = 3;

const rowOf = (cells: readonly string[]) => `| ${cells.map(escapeInline).join(' | ')} |`;

/** A pipe table has one row of heads. Where heads stand above heads, each column gets all that are above it. */
function headsOf(cells: readonly TableCell[], width: number): { heads: string[]; height: number } | undefined {
  const top = cells.filter(({ row }) => row === 0);
  const height = Math.max(...top.map(({ rowSpan = 1 }) => rowSpan));
  if (height === 1 || height > MAX_HEAD_ROWS || !top.some(({ columnSpan }) => columnSpan)) return undefined;
  const above = (index: number) =>
    cells.filter(({ row, column, columnSpan = 1 }) => row < height && column <= index && index < column + columnSpan);
  const heads = Array.from({ length: width }, (_, index) =>
    above(index)
      .map(({ text }) => text)
      .join(' '),
  );
  return { heads, height };
}

/** The first row is the head. A short row is left short, which Markdown reads as empty cells. */
export function pipeTable({ text, cells }: Element): string {
  const rows = text.split('\n').map((row) => row.split('\t'));
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  // Filling every row of a sheet that has one very wide row could multiply its size.
  const mayFill = rows.length * width <= text.length + 10_000;
  const filled = (row: string[]) => Array.from({ length: width }, (_, index) => row[index] ?? '');
  const { heads = filled(rows[0]!), height = 1 } = (cells && headsOf(cells, width)) ?? {};
  const body = rows.slice(height).map((row) => rowOf(mayFill ? filled(row) : row));
  return [rowOf(heads), `|${' --- |'.repeat(width)}`, ...body].join('\n');
}
