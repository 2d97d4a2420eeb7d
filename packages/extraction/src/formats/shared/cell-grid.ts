/** As a file states them. */
export interface Span {
  columns?: string | undefined;
  rows?: string | undefined;
}

/** Further columns are not followed from row to row. */
const MAX_COLUMNS = 1000;

const countOf = (stated: string | undefined) =>
  Math.min(MAX_COLUMNS, Math.max(1, Number.parseInt(stated ?? '') || 1));

/** Finds the columns of a table's cells, where merged cells take the places of others. */
export class CellGrid {
  /** Of the open row, by the position of the cell in it. */
  readonly #spans = new Map<number, Span>();
  /** By column, the first row that no cell from above reaches. */
  readonly #freeFrom: number[] = [];
  #row = 0;

  span(position: number, span: Span): void {
    this.#spans.set(position, span);
  }

  /** Gives the column of each of the row's cells. */
  endRow(cellCount: number): number[] {
    const columns: number[] = [];
    for (let position = 0, column = 0; position < cellCount; position++) {
      while ((this.#freeFrom[column] ?? 0) > this.#row) column++;
      columns.push(column);
      const span = this.#spans.get(position);
      const [end, rows] = [column + countOf(span?.columns), countOf(span?.rows)];
      for (; rows > 1 && column < Math.min(end, MAX_COLUMNS); column++)
        this.#freeFrom[column] = this.#row + rows;
      column = end;
    }
    this.#spans.clear();
    if (cellCount > 0) this.#row++;
    return columns;
  }
}
