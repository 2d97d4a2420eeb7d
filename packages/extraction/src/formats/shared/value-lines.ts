import type { ParseContext } from '../../format.ts';

const ELEMENT_LENGTH = 1000;

/** Gathers the many short values of a data file, one a line, into elements of a paragraph's size. */
export class ValueLines {
  readonly #context: ParseContext;
  #text = '';

  constructor(context: ParseContext) {
    this.#context = context;
  }

  add(line: string): void {
    if (line === '') return;
    this.#text += this.#text === '' ? line : `\n${line}`;
    if (this.#text.length >= ELEMENT_LENGTH) this.flush();
  }

  flush(): void {
    this.#context.add({ type: 'UncategorizedText', text: this.#text });
    this.#text = '';
  }
}
