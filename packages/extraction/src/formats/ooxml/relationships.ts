import { posix } from 'node:path';
import type { Attributes } from '../shared/markup.ts';
import type { XmlPackage } from '../shared/xml-package.ts';

/** The parts that one part refers to. Links to anything outside the package are dropped. */
export class Relationships {
  readonly #byId = new Map<string, { kind: string; part: string }>();

  static async of(file: XmlPackage, source: string): Promise<Relationships> {
    const found = new Relationships();
    const list = posix.join(posix.dirname(source), '_rels', `${posix.basename(source)}.rels`);
    for (const { Id = '', Type = '', Target = '', TargetMode } of await file.elements(list, 'Relationship')) {
      const part = TargetMode === 'External' ? undefined : file.resolve(source, Target);
      if (part) found.#byId.set(Id, { kind: posix.basename(Type), part });
    }
    return found;
  }

  /** The related parts, each once. A kind is the last word of a relationship's type, which both dialects of the format share. */
  parts(...kinds: string[]): string[] {
    const matching = [...this.#byId.values()].filter(({ kind }) => kinds.includes(kind));
    return [...new Set(matching.map(({ part }) => part))];
  }

  /** The part that an element's `r:id` names. The element may also have an `id` of its own. */
  target(attributes: Attributes): string | undefined {
    const id = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
    return this.#byId.get(id ?? '')?.part;
  }
}

/** The document, workbook or presentation, and what it refers to. */
export async function mainPart(file: XmlPackage, usualName: string): Promise<[string, Relationships]> {
  const [part = usualName] = (await Relationships.of(file, '')).parts('officeDocument');
  return [part, await Relationships.of(file, part)];
}
