import { decodeCodePage } from '../../decoding/code-pages.ts';
import { DOCUMENT_CODE_PAGES, FONT_CODE_PAGES } from './vocabulary.ts';

const WESTERN = 1252;

/** The code pages of a document and of its fonts. */
export class RtfCodePages {
  readonly #fonts = new Map<number | undefined, number | undefined>();
  #document = WESTERN;
  #defaultFont: number | undefined;

  /** Takes note of a control word if it declares a code page. */
  collect(word: string, value: number, font: number | undefined): void {
    if (word === 'ansicpg') this.#document = value;
    else if (word === 'deff') this.#defaultFont = value;
    else if (word === 'fcharset') this.#fonts.set(font, FONT_CODE_PAGES[value]);
    else if (word === 'cpg') this.#fonts.set(font, value);
    else this.#document = DOCUMENT_CODE_PAGES.get(word) ?? this.#document;
  }

  decode(bytes: string, font: number | undefined): string {
    if (!/[\x80-\xff]/.test(bytes)) return bytes;
    const ofFont = this.#fonts.get(font ?? this.#defaultFont) ?? WESTERN;
    // Many programs declare every font as Western, whatever the document's code page.
    return decodeCodePage(Buffer.from(bytes, 'latin1'), ofFont === WESTERN ? this.#document : ofFont);
  }
}
