import type { ElementType } from '../../elements.ts';
import { type ElementSink, TableText } from '../shared/table-text.ts';
import { marginText } from '../spreadsheet/print-margins.ts';
import type { XlsRecord } from './xls-records.ts';
import type { XlsWorkbook } from './xls-workbook.ts';

const RECORD = {
  formula: 0x06,
  header: 0x14,
  footer: 0x15,
  object: 0x5d,
  packedNumbers: 0xbd,
  formattedLabel: 0xd6,
  sharedString: 0xfd,
  objectText: 0x1b6,
  number: 0x203,
  label: 0x204,
  booleanOrError: 0x205,
  formulaString: 0x207,
  packedNumber: 0x27e,
  chartText: 0x100d,
};
const COMMENT_OBJECT = 0x19;
const NOT_A_NUMBER = 0xffff;
const FORMULA_RESULT = { boolean: 1, error: 2 };
const ERRORS: Partial<Record<number, string>> = {
  0: '#NULL!',
  7: '#DIV/0!',
  15: '#VALUE!',
  23: '#REF!',
  29: '#NAME?',
  36: '#NUM!',
  42: '#N/A',
};

/** Thirty bits of an integer or of a double, and two flags: which of them, and whether in hundredths. */
function unpackNumber(packed: number): number {
  const double = Buffer.alloc(8);
  double.writeInt32LE(packed & ~3, 4);
  const value = packed & 2 ? packed >> 2 : double.readDoubleLE();
  return packed & 1 ? value / 100 : value;
}

function booleanOrError(value: number, isError: boolean): string {
  if (isError) return ERRORS[value] ?? '';
  return value ? 'TRUE' : 'FALSE';
}

/** Parses the records of one sheet, whose cells come row by row. */
export class XlsSheet {
  readonly #workbook: XlsWorkbook;
  readonly #sink: ElementSink;
  readonly #page: number;
  readonly #table: TableText;
  readonly #asides: { type: ElementType; text: string }[] = [];
  #row = 0;
  #lastCell: Buffer | undefined;
  #objectType: ElementType = 'NarrativeText';

  constructor(workbook: XlsWorkbook, sink: ElementSink, page: number) {
    this.#workbook = workbook;
    this.#sink = sink;
    this.#page = page;
    this.#table = new TableText(sink, page);
  }

  add(record: XlsRecord): void {
    const { data } = record;
    const { codePage, strings, shortLengthBytes } = this.#workbook;
    switch (record.type) {
      case RECORD.sharedString:
        return this.#put(data, strings[data.readUInt32LE(6)] ?? '');
      case RECORD.label:
      case RECORD.formattedLabel:
        return this.#put(data, record.skip(6).string(2, codePage));
      case RECORD.number:
        return this.#put(data, this.#show(data.readDoubleLE(6), data));
      case RECORD.packedNumber:
      case RECORD.packedNumbers:
        return this.#addPackedNumbers(data);
      case RECORD.booleanOrError:
        return this.#put(data, booleanOrError(data.readUInt8(6), data[7] === 1));
      case RECORD.formula:
        return this.#put(data, this.#formulaResult(data));
      case RECORD.formulaString:
        return this.#lastCell && this.#put(this.#lastCell, record.string(2, codePage));
      case RECORD.header:
      case RECORD.footer:
        if (!record.hasMore) return;
        return this.#addAside(
          record.type === RECORD.header ? 'Header' : 'Footer',
          marginText(record.string(shortLengthBytes, codePage)),
        );
      case RECORD.object:
        this.#objectType = data[4] === COMMENT_OBJECT ? 'Note' : 'NarrativeText';
        return;
      case RECORD.objectText:
        if (data.readUInt16LE(10) === 0) return;
        return this.#addAside(this.#objectType, record.skip(data.length).characters(data.readUInt16LE(10)));
      case RECORD.chartText:
        return this.#addAside('UncategorizedText', record.skip(2).string(1, codePage));
    }
  }

  finish(): void {
    this.#table.endRow();
    this.#table.flush();
    for (const aside of this.#asides) this.#sink.add({ ...aside, page: this.#page });
  }

  #addAside(type: ElementType, text: string): void {
    this.#asides.push({ type, text });
  }

  /** A cell's record starts with its row, column and style. */
  #put(cell: Buffer, text: string, columnsFurther = 0): void {
    const row = cell.readUInt16LE(0);
    if (row !== this.#row) this.#table.endRow();
    this.#row = row;
    this.#lastCell = cell;
    this.#table.cell(text, cell.readUInt16LE(2) + columnsFurther);
  }

  #show(value: number, cell: Buffer, styleAt = 4): string {
    return this.#workbook.formats.show(value, cell.readUInt16LE(styleAt));
  }

  #addPackedNumbers(data: Buffer): void {
    for (let at = 4; at + 6 <= data.length; at += 6) {
      this.#put(data, this.#show(unpackNumber(data.readInt32LE(at + 2)), data, at), (at - 4) / 6);
    }
  }

  /** Empty for a string, which follows in a record of its own. */
  #formulaResult(data: Buffer): string {
    if (data.readUInt16LE(12) !== NOT_A_NUMBER) return this.#show(data.readDoubleLE(6), data);
    const isError = data[6] === FORMULA_RESULT.error;
    return isError || data[6] === FORMULA_RESULT.boolean ? booleanOrError(data.readUInt8(8), isError) : '';
  }
}
