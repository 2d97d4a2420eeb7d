import { Parser } from 'htmlparser2';
import { decodeMarkup } from '../decoding/decode-text.ts';
import type { ParseFormat } from '../format.ts';
import { Flow } from './shared/flow.ts';
import { ListCounter, type ListLevel, statedNumber } from './shared/list-counter.ts';
import { type Attributes, callbacksFor, type MarkupHandler } from './shared/markup.ts';
import { listItemAt, type ParagraphRole, titleAt } from './shared/paragraph-styles.ts';
import type { ElementSink } from './shared/table-text.ts';

const words = (list: string) => new Set(list.split(' '));

const TYPED_BLOCKS = new Map<string, ParagraphRole>([
  ...[...words('title h1 h2 h3 h4 h5 h6')].map((name) => [name, titleAt(name[1])] as const),
  ['li', listItemAt(1)],
  ['dt', listItemAt(1)],
  ['dd', listItemAt(2)],
  ['pre', { type: 'CodeSnippet' }],
  ['figcaption', { type: 'FigureCaption' }],
  ['caption', { type: 'FigureCaption' }],
  ['nav', { type: 'Header' }],
  ['footer', { type: 'Footer' }],
]);
const LISTS = words('ul ol');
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
  readonly #roles: ParagraphRole[] = [];
  readonly #lists: (ListLevel & { counter: ListCounter })[] = [];
  #afterSpace = true;

  constructor(flow: Flow) {
    this.#flow = flow;
  }

  skips(name: string): boolean {
    return UNSEEN.has(name);
  }

  open(name: string, attributes: Attributes): void {
    const role = TYPED_BLOCKS.get(name);
    if (role || PLAIN_BLOCKS.has(name) || TABLE_PARTS.has(name)) this.#endParagraph();
    if (role) this.#roles.push(name === 'li' ? this.#nextItem(attributes) : role);
    if (LISTS.has(name)) this.#startList(name === 'ol', attributes);
    if (SEPARATE_WORDS.has(name)) this.text(' ');

    if (name === 'table') this.#flow.startTable();
    else if (name === 'td' || name === 'th')
      this.#flow.spanCell({ columns: attributes.colspan, rows: attributes.rowspan });
    else if (name === 'br') this.#breakLine();
    else if (name === 'img' && attributes.alt) this.#describePicture(attributes.alt);
    else if (name === 'input' && LABELLED_INPUTS.has(attributes.type ?? 'text')) {
      this.text(attributes.value ?? '');
    }
  }

  text(text: string): void {
    if (this.#roles.at(-1)?.type === 'CodeSnippet') return this.#flow.write(text.replaceAll('\r', ''));
    const folded = text.replace(/\s+/g, ' ');
    this.#flow.write(this.#afterSpace ? folded.trimStart() : folded);
    if (folded !== '') this.#afterSpace = folded.endsWith(' ');
  }

  close(name: string): void {
    if (TYPED_BLOCKS.has(name) || PLAIN_BLOCKS.has(name)) this.#endParagraph();
    if (TYPED_BLOCKS.has(name)) this.#roles.pop();
    if (LISTS.has(name)) this.#lists.pop();
    if (SEPARATE_WORDS.has(name)) this.text(' ');

    if (name === 'td' || name === 'th') this.#flow.endCell();
    else if (name === 'tr' || name === 'caption') this.#flow.endRow();
    else if (name === 'table') this.#flow.endTable();
  }

  #endParagraph(): void {
    const role = this.#roles.at(-1);
    // Only the first paragraph of an item has its number.
    if (this.#flow.endParagraph(role)) delete role?.label;
  }

  #startList(isNumbered: boolean, { type = '1', start }: Attributes): void {
    const numerals = isNumbered ? type : undefined;
    this.#lists.push({ numerals, start: statedNumber(start), counter: new ListCounter() });
  }

  #nextItem({ value }: Attributes): ParagraphRole {
    const list = this.#lists.at(-1);
    return { ...listItemAt(this.#lists.length), label: list?.counter.next([list], 1, statedNumber(value)) };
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
