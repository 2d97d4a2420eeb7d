import type { ElementType } from '../../elements.ts';
import type { Flow } from '../shared/flow.ts';
import { attribute, type Attributes, type MarkupHandler } from '../shared/markup.ts';
import { type StyleTypes, typeOfProperty } from './word-styles.ts';

/** Tracked deletions, earlier formatting, the repeat of a drawing for old programs, and reading aids. */
const SKIPPED = new Set(['del', 'moveFrom', 'pPrChange', 'sectPrChange', 'Fallback', 'rt', 'tabs']);

const CHARACTERS = new Map([
  ['tab', '\t'],
  ['ptab', '\t'],
  ['cr', '\n'],
  ['br', '\n'],
  ['noBreakHyphen', '-'],
]);

interface Paragraph {
  type?: ElementType | undefined;
}

/** Parses WordprocessingML: the body, a header or footer, the footnotes or the comments. */
export class WordText implements MarkupHandler {
  /** The page on which each footnote, endnote and comment is referred to, by its kind and id. */
  readonly #notePages: Map<string, number | null>;
  readonly #flow: Flow;
  readonly #styleTypes: StyleTypes;
  /** The open paragraphs. There is more than one inside a text box. */
  readonly #paragraphs: Paragraph[] = [];
  /** Word marks a page break in every cell of a row that it splits. */
  #rowHasBreak = false;

  constructor(flow: Flow, styleTypes: StyleTypes, notePages: Map<string, number | null>) {
    this.#flow = flow;
    this.#styleTypes = styleTypes;
    this.#notePages = notePages;
  }

  skips(name: string): boolean {
    return SKIPPED.has(name);
  }

  open(name: string, attributes: Attributes, parent: string): void {
    const flow = this.#flow;
    switch (name) {
      case 'p':
        this.#paragraphs.push({});
        return;
      case 'pStyle':
        return this.#setType(this.#styleTypes(attribute(attributes, 'val') ?? ''));
      case 'outlineLvl':
      case 'numId':
        return this.#setType(typeOfProperty(name, attributes));
      case 'oMathPara':
        return this.#setType('Formula');
      case 'tbl':
        return flow.startTable();
      case 'txbxContent':
        return flow.startAside();
      case 'textpath':
        return flow.write(` ${attributes.string ?? ''} `);
      case 'lastRenderedPageBreak':
        return this.#followLayout();
      case 'pageBreakBefore':
        if (!['0', 'false'].includes(attribute(attributes, 'val') ?? '')) flow.ensureNewPage();
        return;
      case 'footnoteReference':
      case 'endnoteReference':
      case 'commentReference':
        this.#notePages.set(name.replace('Reference', '') + attribute(attributes, 'id'), flow.page);
        return;
      case 'footnote':
      case 'endnote':
      case 'comment':
        flow.page = this.#notePages.get(name + attribute(attributes, 'id')) ?? null;
        return;
      default:
        if (parent === 'r') this.#addCharacter(name, attributes);
    }
  }

  text(text: string, parent: string): void {
    if (parent === 't') this.#flow.write(text);
  }

  close(name: string): void {
    if (name === 'p') this.#flow.endParagraph(this.#paragraphs.pop()?.type);
    else if (name === 'tc') this.#flow.endCell();
    else if (name === 'tbl') this.#flow.endTable();
    else if (name === 'txbxContent') this.#flow.endAside();
    else if (name === 'tr') {
      this.#flow.endRow();
      this.#rowHasBreak = false;
    }
  }

  #setType(type: ElementType | undefined): void {
    const paragraph = this.#paragraphs.at(-1);
    // A numbered heading is a heading.
    if (paragraph && type && paragraph.type !== 'Title') paragraph.type = type;
  }

  #addCharacter(name: string, attributes: Attributes): void {
    const character = CHARACTERS.get(name);
    if (name === 'br' && attribute(attributes, 'type') === 'page') {
      this.#flow.endParagraph(this.#paragraphs.at(-1)?.type);
      this.#flow.breakPage();
    } else if (character) this.#flow.write(character);
  }

  #followLayout(): void {
    if (!this.#rowHasBreak) this.#flow.ensureNewPage();
    this.#rowHasBreak = this.#flow.tableDepth > 0;
  }
}
