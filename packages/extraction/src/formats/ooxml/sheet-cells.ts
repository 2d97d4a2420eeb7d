import type { Attributes, MarkupHandler } from '../shared/markup.ts';
import { type ElementSink, TableText } from '../shared/table-text.ts';
import type { CellFormats } from '../spreadsheet/cell-formats.ts';
import { marginText } from '../spreadsheet/print-margins.ts';

export interface Workbook {
  strings: string[];
  formats: CellFormats;
}

const MARGIN = /^(?:odd|even|first)(Header|Footer)$/;

/** The column of a cell reference, counted from 0 for `A1`. */
function columnOf(reference: string | undefined): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference ?? '')?.[0];
  if (!letters) return undefined;
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** Excel writes characters that XML forbids, and carriage returns, as `_x000D_`. */
function unescape(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}

/** Parses one worksheet. A formula is shown as the result that was saved with it. */
export class SheetCells implements MarkupHandler {
  readonly #workbook: Workbook;
  readonly #sink: ElementSink;
  readonly #page: number;
  readonly #table: TableText;
  #cell: Attributes = {};
  #value = '';

  constructor(workbook: Workbook, sink: ElementSink, page: number) {
    this.#workbook = workbook;
    this.#sink = sink;
    this.#page = page;
    this.#table = new TableText(sink, page);
  }

  skips(name: string): boolean {
    return name === 'rPh' || name === 'extLst';
  }

  open(name: string, attributes: Attributes): void {
    if (name === 'c') this.#cell = attributes;
  }

  text(text: string, parent: string): void {
    if (parent !== 'v' && parent !== 't' && !MARGIN.test(parent)) return;
    this.#value += text;
    this.#sink.budget.check('textBytes', this.#value.length);
  }

  close(name: string): void {
    if (name === 'c') this.#table.cell(this.#show(this.#takeValue()), columnOf(this.#cell.r));
    else if (name === 'row') this.#table.endRow();
    else if (name === 'sheetData') this.#table.flush();
    else if (MARGIN.test(name)) {
      const type = name.endsWith('Header') ? 'Header' : 'Footer';
      this.#sink.add({ type, text: marginText(this.#takeValue()), page: this.#page });
    }
  }

  #takeValue(): string {
    const value = this.#value;
    this.#value = '';
    return value;
  }

  #show(value: string): string {
    const { t: kind = 'n', s: style = 0 } = this.#cell;
    if (value === '') return '';
    if (kind === 's') return unescape(this.#workbook.strings[Number(value)] ?? '');
    if (kind === 'b') return value === '0' ? 'FALSE' : 'TRUE';
    if (kind === 'd') return value.replace(/T00:00:00(?:\.0+)?Z?$/, '');
    if (kind !== 'n' || Number.isNaN(Number(value))) return unescape(value);
    return this.#workbook.formats.show(Number(value), Number(style));
  }
}
