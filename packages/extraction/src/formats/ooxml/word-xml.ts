import { decodeMarkup } from '../../decoding/decode-text.ts';
import type { ElementType } from '../../elements.ts';
import type { ParseContext, ParseFormat } from '../../format.ts';
import { parseBase64Files } from '../shared/base64-files.ts';
import { Flow } from '../shared/flow.ts';
import { attribute, type Attributes, type MarkupHandler } from '../shared/markup.ts';
import { withoutRepeats } from '../shared/without-repeats.ts';
import { sectionsOf } from '../shared/xml-sections.ts';
import { readNumbering } from './word-numbering.ts';
import { readStyles } from './word-styles.ts';
import { WordText } from './word-text.ts';

/** What a package keeps in parts of their own. Word 2003 writes it where it belongs in the body. */
const ASIDES = new Map<string | undefined, ElementType>([
  ['hdr', 'Header'],
  ['ftr', 'Footer'],
  ['footnote', 'Footnote'],
  ['endnote', 'Footnote'],
  ['comment', 'Note'],
  ['Word.Comment', 'Note'],
]);

const kindOf = (name: string, attributes: Attributes) =>
  name === 'annotation' ? attribute(attributes, 'type') : name;

function withAsides(text: WordText, flow: Flow): MarkupHandler {
  const isAside: boolean[] = [];
  return {
    skips: (name, attributes) =>
      text.skips(name) || ['Word.Deletion', 'Word.Formatting'].includes(kindOf(name, attributes) ?? ''),
    open(name, attributes, parent) {
      const type = ASIDES.get(kindOf(name, attributes));
      isAside.push(type !== undefined);
      if (type) flow.startAside(type);
      else text.open(name, attributes, parent);
    },
    text: (piece, parent) => text.text(piece, parent),
    close: (name) => (isAside.pop() ? flow.endAside() : text.close(name)),
  };
}

async function addText(xml: string, context: ParseContext): Promise<void> {
  const file = sectionsOf(xml);
  const definitions = {
    styles: await readStyles(file, 'styles'),
    numbering: await readNumbering(file, 'lists numbering'),
  };
  const flow = new Flow(withoutRepeats(context), 1);
  await file.scan(
    'body hdr ftr footnotes endnotes comments',
    withAsides(new WordText(flow, definitions, new Map()), flow),
  );
  flow.finish();
  context.setPageCount(flow.pageCount);
}

/** Parses a Word document that is one XML file, in the format of Word 2003 or of later versions. */
export const parse: ParseFormat = async (bytes, context) => {
  const xml = decodeMarkup(bytes);
  if (!context.isScanning) await addText(xml, context);
  await parseBase64Files(xml, context);
};
