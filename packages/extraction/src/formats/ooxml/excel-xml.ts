import { decodeMarkup } from '../../decoding/decode-text.ts';
import type { ElementType } from '../../elements.ts';
import type { ParseFormat } from '../../format.ts';
import {
  attribute,
  type Attributes,
  type MarkupHandler,
  numberAttribute,
  xmlParser,
} from '../shared/markup.ts';
import { type ElementSink, TableText } from '../shared/table-text.ts';
import { withoutRepeats } from '../shared/without-repeats.ts';
import { CellFormats } from '../spreadsheet/cell-formats.ts';
import { marginText } from '../spreadsheet/print-margins.ts';

/** The formats that have names. Those that follow the viewer's locale are given as in other workbooks. */
const NAMED_FORMATS = new Map(
  Object.entries({
    'General Number': 'General',
    'General Date': 'yyyy-mm-dd hh:mm',
    'Long Date': 'yyyy-mm-dd',
    'Medium Date': 'd-mmm-yy',
    'Short Date': 'yyyy-mm-dd',
    'Long Time': 'h:mm:ss',
    'Medium Time': 'h:mm AM/PM',
    'Short Time': 'h:mm',
    Currency: '#,##0.00',
    'Euro Currency': '#,##0.00 €',
    Fixed: '0.00',
    Standard: '#,##0.00',
    Percent: '0.00%',
    Scientific: '0.00E+00',
    'Yes/No': '"Yes";"Yes";"No"',
    'True/False': '"TRUE";"TRUE";"FALSE"',
    'On/Off': '"On";"On";"Off"',
  }),
);
/** Above the numbers of the built-in formats. */
const FIRST_FORMAT_ID = 200;
const DAY_MS = 86_400_000;
const DAY_ZERO = Date.UTC(1899, 11, 30);

class Workbook implements MarkupHandler {
  sheetCount = 0;
  readonly #sink: ElementSink;
  readonly #table: TableText;
  readonly #formats = new CellFormats();
  /** The position of each style, and its number format. */
  readonly #styles = new Map<string | undefined, { position: number; pattern?: string | undefined }>();
  #styleCount = 0;
  #style: { id: string | undefined; pattern: string | undefined } | undefined;
  #columnStyles: { end: number; id: string | undefined }[] = [];
  #rowStyle: string | undefined;
  #cell: Attributes = {};
  #column = 0;
  #data: { type: string | undefined; text: string; isComment: boolean } | undefined;
  #asides: { type: ElementType; text: string }[] = [];

  constructor(sink: ElementSink) {
    this.#sink = sink;
    this.#table = new TableText(sink);
  }

  open(name: string, attributes: Attributes, parent: string): void {
    const value = (key: string) => attribute(attributes, key);
    if (name === 'Style')
      this.#style = { id: value('ID'), pattern: this.#styles.get(value('Parent'))?.pattern };
    else if (name === 'NumberFormat' && this.#style) this.#style.pattern = value('Format');
    else if (name === 'Worksheet') this.#startSheet(value('Name') ?? '');
    else if (name === 'Column') this.#addColumn(attributes);
    else if (name === 'Row') [this.#column, this.#rowStyle] = [0, value('StyleID')];
    else if (name === 'Cell') {
      this.#cell = attributes;
      this.#column = (numberAttribute(attributes, 'Index') ?? this.#column + 1) - 1;
    } else if (name === 'Data')
      this.#data = { type: value('Type'), text: '', isComment: parent === 'Comment' };
    else if (name === 'Header' || name === 'Footer')
      this.#asides.push({ type: name, text: marginText(value('Data') ?? '') });
  }

  text(text: string): void {
    if (this.#data) this.#data.text += text;
  }

  close(name: string): void {
    if (name === 'Style') this.#endStyle();
    else if (name === 'Data' && this.#data) {
      const { type, text, isComment } = this.#data;
      if (isComment) this.#asides.push({ type: 'Note', text });
      else this.#table.cell(this.#show(type, text), this.#column);
      this.#data = undefined;
    } else if (name === 'Cell') this.#column += 1 + (numberAttribute(this.#cell, 'MergeAcross') ?? 0);
    else if (name === 'Row') this.#table.endRow();
    else if (name === 'Worksheet') {
      this.#table.flush();
      for (const aside of this.#asides.splice(0)) this.#sink.add({ ...aside, page: this.sheetCount });
    }
  }

  #endStyle(): void {
    const { id, pattern } = this.#style ?? {};
    const position = this.#styleCount++;
    this.#styles.set(id, { position, pattern });
    if (pattern) this.#formats.define(FIRST_FORMAT_ID + position, NAMED_FORMATS.get(pattern) ?? pattern);
    this.#formats.addStyle(FIRST_FORMAT_ID + position);
  }

  #startSheet(title: string): void {
    this.sheetCount += 1;
    this.#sink.budget.check('pages', this.sheetCount);
    this.#table.moveTo(this.sheetCount);
    this.#columnStyles = [];
    this.#sink.add({ type: 'Title', text: title, page: this.sheetCount });
  }

  #addColumn(attributes: Attributes): void {
    const first = (numberAttribute(attributes, 'Index') ?? (this.#columnStyles.at(-1)?.end ?? 0) + 1) - 1;
    const end = first + 1 + (numberAttribute(attributes, 'Span') ?? 0);
    this.#columnStyles.push({ end: first, id: undefined }, { end, id: attribute(attributes, 'StyleID') });
  }

  #show(type: string | undefined, text: string): string {
    if (type === 'Boolean') return text.trim() === '1' ? 'TRUE' : 'FALSE';
    const isDate = type === 'DateTime';
    if ((type !== 'Number' && !isDate) || text.trim() === '') return text;
    const id =
      attribute(this.#cell, 'StyleID') ??
      this.#rowStyle ??
      this.#columnStyles.find(({ end }) => end > this.#column)?.id;
    const { position = -1, pattern = 'General' } = this.#styles.get(id ?? 'Default') ?? {};
    const number = isDate ? (Date.parse(`${text.trim()}Z`) - DAY_ZERO) / DAY_MS : Number(text);
    if (Number.isNaN(number)) return text;
    if (isDate && pattern === 'General')
      return text.replace(/T00:00:00.*|(?<=:\d\d)\.0+/, '').replace('T', ' ');
    // A time without a day is stored on the last day of 1899.
    return this.#formats.show(isDate && number < 2 ? number - 1 : number, position);
  }
}

/** Parses a workbook in the XML format of Excel 2003, which many programs export under the name `.xls`. */
export const parse: ParseFormat = (bytes, context) => {
  const workbook = new Workbook(withoutRepeats(context));
  xmlParser(workbook).end(decodeMarkup(bytes));
  context.setPageCount(workbook.sheetCount);
};
