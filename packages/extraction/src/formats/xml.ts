import { decodeMarkup } from '../decoding/decode-text.ts';
import type { ParseContext, ParseFormat } from '../format.ts';
import { declaresFile, isBase64, parseBase64Files } from './shared/base64-files.ts';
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

/** Adds each element's text on a line, followed by its attributes. */
function addValues(xml: string, context: ParseContext): void {
  const lines = new ValueLines(context);
  let text = '';
  let attributeValues = '';
  let depth = 0;
  let isFile = false;
  /** The attributes of a drawing are coordinates and colours. */
  let isDrawing = false;
  /** Of the element whose own text is being read. Elements inside that one are part of its sentence. */
  let textDepth = Infinity;

  function endLine(): void {
    const isEncoded = BASE64_START.test(text) || (isFile && isBase64(text));
    lines.add(oneLine(`${isEncoded ? '' : text} ${attributeValues}`));
    isFile = false;
    text = '';
    attributeValues = '';
    textDepth = Infinity;
  }

  xmlParser({
    skips: (name) => isDrawing && ['style', 'script', 'metadata'].includes(name),
    open(name, attributes) {
      isDrawing ||= depth === 0 && name === 'svg';
      if (depth < textDepth) endLine();
      else text += ' ';
      if (!isDrawing) attributeValues += ` ${valuesOf(attributes)}`;
      isFile = declaresFile(name, attributes);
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
}

export const parse: ParseFormat = async (bytes, context) => {
  const xml = decodeMarkup(bytes);
  if (!context.isScanning) {
    if (bytes.length <= MAX_KEPT_BYTES) context.addXml(xml);
    addValues(xml, context);
  }
  await parseBase64Files(xml, context);
};
