import type { ElementType } from '../../elements.ts';
import { Flow } from '../shared/flow.ts';
import { attribute, type Attributes, type MarkupHandler, numberAttribute } from '../shared/markup.ts';
import { type ElementSink, TableText } from '../shared/table-text.ts';
import { OdfText } from './odf-text.ts';

const CELLS = new Set(['table-cell', 'covered-table-cell']);
const VALUE_ATTRIBUTES = ['string-value', 'date-value', 'boolean-value', 'value'];

function storedValue(cell: Attributes): string {
  return VALUE_ATTRIBUTES.map((name) => attribute(cell, name)).find(Boolean) ?? '';
}

/** Parses a spreadsheet. Its cells hold the text that they show; a row or cell may stand for many equal ones. */
export class OdfSheets implements MarkupHandler {
  sheetCount = 0;
  /** By the name of a page style, the first sheet that is printed with it. */
  readonly firstSheets = new Map<string, number>();
  readonly #pageStyles = new Map<string | undefined, string | undefined>();
  readonly #sink: ElementSink;
  readonly #table: TableText;
  readonly #flow: Flow;
  readonly #text: OdfText;
  #paragraphs: string[] = [];
  #notes: { type: ElementType; text: string }[] = [];
  #cell: Attributes | undefined;
  #column = 0;
  #rowRepeats = 1;

  constructor(sink: ElementSink) {
    this.#sink = sink;
    this.#table = new TableText(sink);
    this.#flow = new Flow({
      budget: sink.budget,
      add: ({ type, text }) => {
        if (this.#cell && type !== 'Note') this.#paragraphs.push(text);
        else this.#notes.push({ type, text });
      },
    });
    this.#text = new OdfText(this.#flow);
  }

  skips(name: string, attributes: Attributes, parent: string): boolean {
    return this.#text.skips(name, attributes, parent);
  }

  open(name: string, attributes: Attributes, parent: string): void {
    if (name === 'table') this.#startSheet(attributes);
    else if (name === 'style')
      this.#pageStyles.set(attribute(attributes, 'name'), attribute(attributes, 'master-page-name'));
    else if (name === 'table-row')
      this.#rowRepeats = numberAttribute(attributes, 'number-rows-repeated') ?? 1;
    else if (CELLS.has(name)) this.#cell = attributes;
    else this.#text.open(name, attributes, parent);
  }

  text(text: string, parent: string): void {
    this.#text.text(text, parent);
  }

  close(name: string): void {
    if (name === 'table') this.#endSheet();
    else if (CELLS.has(name)) this.#endCell(this.#cell ?? {});
    else if (name === 'table-row') {
      this.#table.endRow(this.#rowRepeats);
      this.#column = 0;
    } else this.#text.close(name);
  }

  #startSheet(attributes: Attributes): void {
    const title = attribute(attributes, 'name') ?? '';
    const pageStyle = this.#pageStyles.get(attribute(attributes, 'style-name')) ?? 'Default';
    this.sheetCount += 1;
    if (!this.firstSheets.has(pageStyle)) this.firstSheets.set(pageStyle, this.sheetCount);
    this.#sink.budget.check('pages', this.sheetCount);
    this.#table.moveTo(this.sheetCount);
    this.#sink.add({ type: 'Title', text: title, page: this.sheetCount });
  }

  #endCell(cell: Attributes): void {
    this.#flow.endParagraph();
    const text = (this.#paragraphs.join(' ') || storedValue(cell)).trim();
    const repeats = numberAttribute(cell, 'number-columns-repeated') ?? 1;
    this.#sink.budget.check('textBytes', text.length * repeats);
    for (let done = 0; done < repeats && text !== ''; done += 1) this.#table.cell(text, this.#column + done);
    this.#column += repeats;
    this.#paragraphs = [];
    this.#cell = undefined;
  }

  #endSheet(): void {
    this.#flow.finish();
    this.#table.flush();
    for (const note of this.#notes) this.#sink.add({ ...note, page: this.sheetCount });
    this.#notes = [];
  }
}
