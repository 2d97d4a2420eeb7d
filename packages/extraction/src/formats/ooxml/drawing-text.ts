import type { ElementType } from '../../elements.ts';
import type { Flow } from '../shared/flow.ts';
import type { Attributes, MarkupHandler } from '../shared/markup.ts';

/** Placeholders of a slide. In `body` and the unnamed `obj`, paragraphs have bullets unless they say otherwise. */
const PLACEHOLDER_TYPES = new Map<string, ElementType>([
  ['title', 'Title'],
  ['ctrTitle', 'Title'],
  ['hdr', 'Header'],
  ['ftr', 'Footer'],
  ['dt', 'Footer'],
  ['body', 'ListItem'],
  ['obj', 'ListItem'],
]);

const SHAPES = new Set(['sp', 'pic', 'graphicFrame']);

/** `t` is a run, `v` a chart's label, `text` a comment. */
const TEXT_ELEMENTS = new Set(['t', 'v', 'text']);

/** Parses DrawingML: the shapes and tables of slides, and charts, diagrams and comments in any Office file. */
export class DrawingText implements MarkupHandler {
  readonly #flow: Flow;
  readonly #isTemplate: boolean;
  #isPlaceholder = false;
  #shapeType: ElementType | undefined;
  #paragraphType: ElementType | undefined;

  /** In a template, which is a slide layout or master, the placeholders hold only sample text. */
  constructor(flow: Flow, isTemplate: boolean) {
    this.#flow = flow;
    this.#isTemplate = isTemplate;
  }

  skips(name: string, attributes: Attributes): boolean {
    // A fallback repeats the choice before it. A chart's numbers mean nothing without its axes.
    if (name === 'Fallback' || name === 'numCache' || name === 'rPh') return true;
    return name === 'fld' && attributes.type === 'slidenum';
  }

  open(name: string, attributes: Attributes, parent: string): void {
    if (name === 'ph') this.#setPlaceholder(attributes.type ?? 'obj');
    else if (SHAPES.has(name)) this.#setPlaceholder(undefined);
    else if (name === 'p') this.#paragraphType = this.#shapeType;
    else if (name === 'br') this.#flow.write('\n');
    else if (name === 'tbl') {
      this.#setPlaceholder(undefined);
      this.#flow.startTable();
    } else if (parent === 'pPr' && this.#paragraphType !== 'Title') {
      if (name === 'buChar' || name === 'buAutoNum') this.#paragraphType = 'ListItem';
      if (name === 'buNone' && this.#paragraphType === 'ListItem') this.#paragraphType = undefined;
    }
  }

  text(text: string, parent: string): void {
    if (this.#isTemplate && this.#isPlaceholder) return;
    if (TEXT_ELEMENTS.has(parent)) this.#flow.write(text);
  }

  close(name: string): void {
    if (name === 'p' || name === 'text') this.#flow.endParagraph(this.#paragraphType);
    else if (name === 'v') this.#flow.write('\n');
    else if (name === 'tc') this.#flow.endCell();
    else if (name === 'tr') this.#flow.endRow();
    else if (name === 'tbl') this.#flow.endTable();
  }

  #setPlaceholder(kind: string | undefined): void {
    this.#isPlaceholder = kind !== undefined;
    this.#shapeType = PLACEHOLDER_TYPES.get(kind ?? '');
  }
}
