import type { Flow } from '../shared/flow.ts';
import type { DocFormatting } from './doc-formatting.ts';

const MARK = {
  cell: '\x07',
  page: '\f',
  paragraph: '\r',
  field: '\x13',
  fieldResult: '\x14',
  fieldEnd: '\x15',
};

const CHARACTERS = new Map([
  ['\t', '\t'],
  ['\v', '\n'],
  ['\x0e', '\n'],
  ['\x1e', '-'],
]);

/** Writes a Word file's characters into a flow, acting on the marks among them. */
export class DocText {
  readonly #flow: Flow;
  readonly #formatting: DocFormatting | undefined;
  /** For each open field, whether its instruction is being read. Only its result is text. */
  readonly #fields: boolean[] = [];
  #openInstructions = 0;
  #run: string[] = [];

  constructor(flow: Flow, formatting: DocFormatting | undefined) {
    this.#flow = flow;
    this.#formatting = formatting;
  }

  /** Takes one character, which is stored at `offset`. */
  add(character: string, offset: number): void {
    if (character >= ' ' || CHARACTERS.has(character)) {
      if (this.#openInstructions > 0 || this.#formatting?.isDeleted(offset)) return;
      this.#run.push(CHARACTERS.get(character) ?? character);
    } else if (character === MARK.field) {
      this.#fields.push(true);
      this.#openInstructions += 1;
    } else if (character === MARK.fieldResult || character === MARK.fieldEnd) {
      if (this.#fields.pop()) this.#openInstructions -= 1;
      if (character === MARK.fieldResult) this.#fields.push(false);
    } else if (character === MARK.paragraph || character === MARK.cell || character === MARK.page) {
      this.#endParagraph(character, offset);
    }
  }

  finish(): void {
    this.#writeRun();
    this.#flow.finish();
  }

  #writeRun(): void {
    this.#flow.write(this.#run.join(''));
    this.#run = [];
  }

  #endParagraph(mark: string, offset: number): void {
    const flow = this.#flow;
    const format = this.#formatting?.paragraphAt(offset);
    flow.setTableDepth(format?.tableDepth ?? 0);
    if (format?.startsPage) flow.ensureNewPage();
    this.#writeRun();
    flow.endParagraph(format?.role);
    if (format?.endsRow) flow.endRow();
    else if (mark === MARK.cell || format?.endsInnerCell) flow.endCell();
    else if (mark === MARK.page) flow.breakPage();
  }
}
