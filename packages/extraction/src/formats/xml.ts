import { decodeMarkup } from '../decoding/decode-text.ts';
import type { ParseFormat } from '../format.ts';
import { type Attributes, xmlParser } from './shared/markup.ts';
import { oneLine } from './shared/table-text.ts';
import { ValueLines } from './shared/value-lines.ts';

/** The source is kept because it may be an e-invoice, and those are smaller than this. */
const MAX_KEPT_BYTES = 20 * 1024 * 1024;
const PLUMBING = /^(?:xmlns|xsi:|xml:)/;
const BASE64_START = /^\s*(?:[A-Za-z\d+/]{60,100}\s*){4}/;

function valuesOf(attributes: Attributes): string {
  const data = Object.entries(attributes).filter(([name]) => !PLUMBING.test(name));
  return data.map(([, value]) => value).join(' ');
}

/** Parses the values: each element's text on a line, followed by its attributes. */
export const parse: ParseFormat = (bytes, context) => {
  const xml = decodeMarkup(bytes);
  if (bytes.length <= MAX_KEPT_BYTES) context.addXml(xml);

  const lines = new ValueLines(context);
  let text = '';
  let attributeValues = '';
  let depth = 0;
  /** Of the element whose own text is being read. Elements inside that one are part of its sentence. */
  let textDepth = Infinity;

  function endLine(): void {
    // E-invoices carry whole files as Base64, which nobody searches for.
    lines.add(oneLine(`${BASE64_START.test(text) ? '' : text} ${attributeValues}`));
    text = '';
    attributeValues = '';
    textDepth = Infinity;
  }

  xmlParser({
    open(_name, attributes) {
      if (depth < textDepth) endLine();
      else text += ' ';
      attributeValues += ` ${valuesOf(attributes)}`;
      depth += 1;
    },
    text(piece) {
      // The parser takes the end of a document type's declarations for text.
      if (depth === 0 && piece.trim() === ']>') return;
      text += piece;
      if (piece.trim() !== '' && depth > 0) textDepth = Math.min(textDepth, depth);
    },
    close() {
      if (depth <= textDepth) endLine();
      depth -= 1;
    },
  }).end(xml);
  endLine();
  lines.flush();
};
