import type { ParseContext } from '../../format.ts';

export type ElementSink = Pick<ParseContext, 'add' | 'budget'>;

/** Wider gaps are closed, so that a cell in a sheet's last column does not cost 16,000 tabs a row. */
const MAX_EMPTY_CELLS = 32;
/** A long table becomes several elements, so that the text limit is checked as it grows. */
const MAX_ELEMENT_LENGTH = 256 * 1024;

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Collects cells, row by row, into Table elements. */
export class TableText {
  readonly #context: ElementSink;
  #page: number | null;
  #rows = '';
  #row = '';
  #column = 0;
  #filledColumn = 0;

  constructor(context: ElementSink, page: number | null = null) {
    this.#context = context;
    this.#page = page;
  }

  /** Adds a cell in the given column, from 0, or else in the next one. */
  cell(text: string, column = this.#column): void {
    this.#column = column + 1;
    const content = oneLine(text);
    if (content === '') return;
    const tabs = Math.max(column - this.#filledColumn, this.#row === '' ? 0 : 1);
    this.#row += '\t'.repeat(Math.min(tabs, MAX_EMPTY_CELLS)) + content;
    this.#filledColumn = column;
    this.#context.budget.check('textBytes', this.#row.length);
  }

  /** Ends the row, which stands for `times` equal ones. An empty row is left out. */
  endRow(times = 1): void {
    this.#context.budget.check('textBytes', this.#row.length * times);
    for (let done = 0; done < times && this.#row !== ''; done += 1) {
      this.#rows += this.#rows === '' ? this.#row : `\n${this.#row}`;
      if (this.#rows.length > MAX_ELEMENT_LENGTH) this.flush();
    }
    this.#row = '';
    this.#column = 0;
    this.#filledColumn = 0;
  }

  /** Puts the rows that follow on this page. */
  moveTo(page: number | null): void {
    if (page !== this.#page) this.flush();
    this.#page = page;
  }

  /** Hands over the rows that have ended. */
  flush(): void {
    if (this.#rows !== '') this.#context.add({ type: 'Table', text: this.#rows, page: this.#page });
    this.#rows = '';
  }
}
