import { ListCounter, type ListLevel, statedNumber } from '../shared/list-counter.ts';
import { attribute, type Attributes } from '../shared/markup.ts';
import { toLevel } from '../shared/paragraph-styles.ts';

interface ListStyle {
  levels: (ListLevel | undefined)[];
  counter: ListCounter;
}

const newStyle = (): ListStyle => ({ levels: [], counter: new ListCounter() });

function levelOf(attributes: Attributes, level: number): ListLevel {
  const shown = Math.min(level, toLevel(attribute(attributes, 'display-levels')));
  const numbers = Array.from({ length: shown }, (_, index) => `%${level - shown + index + 1}`).join('.');
  return {
    numerals: attribute(attributes, 'num-format'),
    start: statedNumber(attribute(attributes, 'start-value')),
    pattern: `${attribute(attributes, 'num-prefix') ?? ''}${numbers}${attribute(attributes, 'num-suffix') ?? ''}`,
  };
}

/** The numbering of an OpenDocument file's lists and headings, which both of its parts declare. */
export class OdfLists {
  readonly #styles = new Map<string | undefined, ListStyle>();
  readonly #outline = newStyle();
  readonly #open: ListStyle[] = [];
  #declared = newStyle();
  #label: string | undefined;

  get depth(): number {
    return this.#open.length;
  }

  open(name: string, attributes: Attributes): void {
    if (name === 'list-style') this.#styles.set(attribute(attributes, 'name'), (this.#declared = newStyle()));
    else if (name === 'list-level-style-number' || name === 'outline-level-style') {
      const level = toLevel(attribute(attributes, 'level'));
      const style = name === 'outline-level-style' ? this.#outline : this.#declared;
      style.levels[level - 1] ??= levelOf(attributes, level);
    } else if (name === 'list') this.#startList(attributes);
    else if (name === 'list-item') {
      const { counter, levels } = this.#open.at(-1) ?? newStyle();
      this.#label = counter.next(
        levels,
        toLevel(this.depth),
        statedNumber(attribute(attributes, 'start-value')),
      );
    }
  }

  close(name: string): void {
    if (name === 'list') this.#open.pop();
    else if (name === 'list-item') this.#label = undefined;
  }

  /** Of the paragraph that begins, which is a heading if `outlineLevel` is given. Only an item's first has one. */
  takeLabel(outlineLevel?: number): string | undefined {
    if (outlineLevel && this.depth === 0)
      return this.#outline.counter.next(this.#outline.levels, outlineLevel);
    const label = this.#label;
    this.#label = undefined;
    return label;
  }

  #startList(attributes: Attributes): void {
    const style = this.#open.at(-1) ?? this.#styles.get(attribute(attributes, 'style-name')) ?? newStyle();
    const continues =
      attribute(attributes, 'continue-numbering') === 'true' || attribute(attributes, 'continue-list');
    if (this.depth === 0 && !continues) style.counter.endBelow(0);
    this.#open.push(style);
  }
}
