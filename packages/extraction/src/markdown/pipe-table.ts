import type { Element, TableCell } from '../elements.ts';
import { escapeInline } from './escape.ts';

const MAX_HEAD_ROWS = 3;
/** Characters. */
const LONG_TABLE = 200_000;

const rowsOf = ({ text }: Element) => text.split('\n').map((row) => row.split('\t'));
const widthOf = (rows: string[][]) => rows.reduce((most, row) => Math.max(most, row.length), 0);
const headOf = ({ text }: Element) => text.split('\n', 1)[0];
const rowOf = (cells: readonly string[]) => `| ${cells.map(escapeInline).join(' | ')} |`;

/** A pipe table has one row of heads. Where heads stand above heads, each column gets all that are above it. */
function headsOf(
  cells: readonly TableCell[],
  width: number,
): { heads: string[]; height: number } | undefined {
  const top = cells.filter(({ row }) => row === 0);
  const height = Math.max(...top.map(({ rowSpan = 1 }) => rowSpan));
  if (height === 1 || height > MAX_HEAD_ROWS || !top.some(({ columnSpan }) => columnSpan)) return undefined;
  const above = (index: number) =>
    cells.filter(
      ({ row, column, columnSpan = 1 }) => row < height && column <= index && index < column + columnSpan,
    );
  const heads = Array.from({ length: width }, (_, index) =>
    above(index)
      .map(({ text }) => text)
      .join(' '),
  );
  return { heads, height };
}

/** Writes a table, whose first row is its head, and the parts of it that follow on later pages. */
export class PipeTable {
  readonly #first: Element;
  readonly #width: number;
  #last: Element;

  constructor(table: Element) {
    this.#first = this.#last = table;
    this.#width = widthOf(rowsOf(table));
  }

  /** Whether a table that comes directly after this one goes on with it. A very long one is stored in parts. */
  isContinuedBy(table: Element): boolean {
    const { page, text } = this.#last;
    const width = widthOf(rowsOf(table));
    if (table.page === page) return text.length > LONG_TABLE && width <= this.#width;
    return table.page === (page ?? 0) + 1 && width === this.#width;
  }

  /** Gives the rows with the line ends that go before them. */
  add(table: Element): string {
    this.#last = table;
    const width = this.#width;
    const rows = rowsOf(table);
    const filled = (row: string[]) => Array.from({ length: width }, (_, index) => row[index] ?? '');
    // Filling every row of a sheet that has one very wide row would multiply its size, and Markdown does not need it.
    const mayFill = rows.length * width <= table.text.length + 10_000;
    const body = (from: number) =>
      rows
        .slice(from)
        .map((row) => `\n${rowOf(mayFill ? filled(row) : row)}`)
        .join('');
    if (table !== this.#first) return body(headOf(table) === headOf(this.#first) ? 1 : 0);
    const { heads = filled(rows[0]!), height = 1 } = (table.cells && headsOf(table.cells, width)) ?? {};
    return `\n\n${rowOf(heads)}\n|${' --- |'.repeat(width)}${body(height)}`;
  }
}
