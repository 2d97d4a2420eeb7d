import { Parser } from 'htmlparser2';
import { decodeMarkup } from '../decoding/decode-text.ts';
import type { ElementType } from '../elements.ts';
import type { ParseFormat } from '../format.ts';
import { Flow } from './shared/flow.ts';
import { type Attributes, callbacksFor, type MarkupHandler } from './shared/markup.ts';
import type { ElementSink } from './shared/table-text.ts';

const words = (list: string) => new Set(list.split(' '));

const TYPED_BLOCKS = new Map<string, ElementType>([
  ...[...words('title h1 h2 h3 h4 h5 h6')].map((name) => [name, 'Title'] as const),
  ...[...words('li dt dd')].map((name) => [name, 'ListItem'] as const),
  ['pre', 'CodeSnippet'],
  ['figcaption', 'FigureCaption'],
  ['caption', 'FigureCaption'],
  ['nav', 'Header'],
  ['footer', 'Footer'],
]);
const PLAIN_BLOCKS = words(
  'p div section article aside main header body blockquote address center ul ol dl figure fieldset legend ' +
    'details summary hr option textarea text',
);
const TABLE_PARTS = words('table tr td th');
const UNSEEN = words('script style template iframe noembed noframes xml rt rp annotation metadata');
const SEPARATE_WORDS = words('button label select input img');
/** Old pages leave these open by the thousand. They add no structure, so they are not tracked. */
const FORMATTING = words('a b i u s em strong font span small big nobr sub sup tt');
const LABELLED_INPUTS = words('text submit button email number date tel url');

class PageParser extends Parser {
  protected override isVoidElement(name: string): boolean {
    return FORMATTING.has(name) || super.isVoidElement(name);
  }
}

class PageHandler implements MarkupHandler {
  readonly #flow: Flow;
  readonly #types: ElementType[] = [];
  #afterSpace = true;

  constructor(flow: Flow) {
    this.#flow = flow;
  }

  skips(name: string): boolean {
    return UNSEEN.has(name);
  }

  open(name: string, attributes: Attributes): void {
    const type = TYPED_BLOCKS.get(name);
    if (type || PLAIN_BLOCKS.has(name) || TABLE_PARTS.has(name)) this.#endParagraph();
    if (type) this.#types.push(type);
    if (SEPARATE_WORDS.has(name)) this.text(' ');

    if (name === 'table') this.#flow.startTable();
    else if (name === 'br') this.#breakLine();
    else if (name === 'img' && attributes.alt) this.#describePicture(attributes.alt);
    else if (name === 'input' && LABELLED_INPUTS.has(attributes.type ?? 'text')) {
      this.text(attributes.value ?? '');
    }
  }

  text(text: string): void {
    if (this.#types.at(-1) === 'CodeSnippet') return this.#flow.write(text.replaceAll('\r', ''));
    const folded = text.replace(/\s+/g, ' ');
    this.#flow.write(this.#afterSpace ? folded.trimStart() : folded);
    if (folded !== '') this.#afterSpace = folded.endsWith(' ');
  }

  close(name: string): void {
    if (TYPED_BLOCKS.has(name) || PLAIN_BLOCKS.has(name)) this.#endParagraph();
    if (TYPED_BLOCKS.has(name)) this.#types.pop();
    if (SEPARATE_WORDS.has(name)) this.text(' ');

    if (name === 'td' || name === 'th') this.#flow.endCell();
    else if (name === 'tr' || name === 'caption') this.#flow.endRow();
    else if (name === 'table') this.#flow.endTable();
  }

  #endParagraph(): void {
    this.#flow.endParagraph(this.#types.at(-1));
  }

  #breakLine(): void {
    this.#flow.write('\n');
    this.#afterSpace = true;
  }

  #describePicture(description: string): void {
    this.#flow.startAside('FigureCaption');
    this.#flow.write(description);
    this.#flow.endAside();
  }
}

/** Adds the text of a web page. Nothing that it links to is loaded. */
export function addHtml(html: string, context: ElementSink): void {
  const flow = new Flow(context);
  new PageParser(callbacksFor(new PageHandler(flow)), { recognizeSelfClosing: true }).end(html);
  flow.finish();
}

export const parse: ParseFormat = (bytes, context) => addHtml(decodeMarkup(bytes), context);
