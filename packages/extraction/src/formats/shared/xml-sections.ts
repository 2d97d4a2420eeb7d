import { type MarkupHandler, xmlParser } from './markup.ts';
import type { XmlParts } from './xml-package.ts';

/**
 * A document that is one XML file, as if it were a package. A part is named by the elements that it is made of,
 * with spaces between them.
 */
export function sectionsOf(xml: string): XmlParts {
  return {
    async scan(part: string, handler: MarkupHandler): Promise<void> {
      const roots = part.split(' ');
      let depth = 0;
      xmlParser({
        skips: (...element) => depth > 0 && (handler.skips?.(...element) ?? false),
        open(name, attributes, parent) {
          if (depth === 0 && !roots.includes(name)) return;
          depth += 1;
          handler.open?.(name, attributes, parent);
        },
        text: (text, parent) => void (depth > 0 && handler.text?.(text, parent)),
        close(name) {
          if (depth === 0) return;
          depth -= 1;
          handler.close?.(name);
        },
      }).end(xml);
    },
  };
}
