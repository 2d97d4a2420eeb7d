import type { Element, TableCell } from '../elements.ts';
import { escapeInline } from './escape.ts';

const MAX_HEAD_ROWS = 3;
/** Characters. */
const LONG_TABLE = 200_000;

const rowsOf = ({ text }: Element) => text.split('\n').map((row) => row.split('\t'));
const headOf = ({ text }: Element) => text.split('\n', 1)[0];
const rowOf = (cells: readonly string[]) => `| ${cells.map(escapeInline).join(' | ')} |`;

function filledColumnsOf(table: Element): number[] {
  const filled = new Set<number>();
  for (const row of rowsOf(table))
    for (const [column, text] of row.entries()) if (text !== '') filled.add(column);
  return [...filled].sort((a, b) => a - b);
}

/** A pipe table has one row of heads. Where heads stand above heads, each column gets all that are above it. */
function headsOf(
  cells: readonly TableCell[],
  columns: number[],
): { heads: string[]; height: number } | undefined {
  const top = cells.filter(({ row }) => row === 0);
  const height = Math.max(...top.map(({ rowSpan = 1 }) => rowSpan));
  if (height === 1 || height > MAX_HEAD_ROWS || !top.some(({ columnSpan }) => columnSpan)) return undefined;
  const above = (index: number) =>
    cells.filter(
      ({ row, column, columnSpan = 1 }) => row < height && column <= index && index < column + columnSpan,
    );
  const heads = columns.map((index) =>
    above(index)
      .map(({ text }) => text)
      .join(' '),
  );
  return { heads, height };
}

/** Writes a table, whose first row is its head, and the parts of it that follow on later pages. */
export class PipeTable {
  readonly #first: Element;
  /** Those that hold text. Web pages and sheets set their columns apart with empty ones. */
  readonly #columns: number[];
  #last: Element;

  constructor(table: Element) {
    this.#first = this.#last = table;
    this.#columns = filledColumnsOf(table);
  }

  /** Whether a table that comes directly after this one goes on with it. A very long one is stored in parts. */
  isContinuedBy(table: Element): boolean {
    const { page, text } = this.#last;
    const columns = filledColumnsOf(table);
    if (!new Set(columns).isSubsetOf(new Set(this.#columns))) return false;
    if (table.page === page) return text.length > LONG_TABLE;
    return table.page === (page ?? 0) + 1 && columns.length === this.#columns.length;
  }

  /** Gives the rows with the line ends that go before them. */
  add(table: Element): string {
    this.#last = table;
    const columns = this.#columns;
    const rows = rowsOf(table);
    // Filling every row of a sheet that has one very wide row would multiply its size, and Markdown does not need it.
    const mayFill = rows.length * columns.length <= table.text.length + 10_000;
    const cellsOf = (row: string[], isFilled = mayFill) =>
      columns.slice(0, isFilled ? undefined : row.length).map((column) => row[column] ?? '');
    const body = (from: number) =>
      rows
        .slice(from)
        .map((row) => `\n${rowOf(cellsOf(row))}`)
        .join('');
    if (table !== this.#first) return body(headOf(table) === headOf(this.#first) ? 1 : 0);
    const { heads = cellsOf(rows[0]!, true), height = 1 } =
      (table.cells && headsOf(table.cells, columns)) ?? {};
    return `\n\n${rowOf(heads)}\n|${' --- |'.repeat(columns.length)}${body(height)}`;
  }
}
