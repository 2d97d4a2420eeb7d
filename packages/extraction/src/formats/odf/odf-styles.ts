import { attribute, type Attributes } from '../shared/markup.ts';
import { type ParagraphRole, roleOfStyle } from '../shared/paragraph-styles.ts';

interface Style {
  role: ParagraphRole | undefined;
  startsPage: boolean;
}

const byName = (name: string) => roleOfStyle(name.replaceAll('_20_', ' '));

/** The styles that a part declares before its body. */
export class OdfStyles {
  readonly #styles = new Map<string, Style>();
  #current: Style | undefined;

  /** Takes note of an element if it belongs to a style. */
  collect(name: string, attributes: Attributes): void {
    if (name === 'style') {
      this.#current = { role: byName(attribute(attributes, 'parent-style-name') ?? ''), startsPage: false };
      this.#styles.set(attribute(attributes, 'name') ?? '', this.#current);
    } else if (this.#current && name.endsWith('-properties')) {
      this.#current.startsPage ||= attribute(attributes, 'break-before') === 'page';
    }
  }

  /** The style of a paragraph or table. */
  of(attributes: Attributes): Style {
    const name = attribute(attributes, 'style-name') ?? '';
    return this.#styles.get(name) ?? { role: byName(name), startsPage: false };
  }
}
