import MarkdownIt from 'markdown-it';
import { decodeText } from '../decoding/decode-text.ts';
import type { ParseFormat } from '../format.ts';
import { addHtml } from './html.ts';

const FRONT_MATTER = /^---\r?\n([^]{0,10000}?)\r?\n---\r?\n/;
/** The parser needs many times a text's size in memory, so a long one is cut, between blocks if possible. */
const SECTION_LENGTH = 256 * 1024;

const markdown = new MarkdownIt({ html: true, breaks: true });

function* sections(text: string): Generator<string> {
  let start = 0;
  while (start < text.length) {
    const earliest = start + SECTION_LENGTH;
    const ahead = text.slice(earliest, earliest + SECTION_LENGTH);
    const cut = /\n\r?\n(?=\S)/.exec(ahead) ?? /\n/.exec(ahead) ?? / /.exec(ahead);
    const end = earliest + (cut?.index ?? ahead.length);
    yield text.slice(start, end);
    start = end;
  }
}

export const parse: ParseFormat = (bytes, context) => {
  const text = decodeText(bytes);
  context.budget.check('textBytes', text.length);
  const [frontMatter = '', metadata = ''] = FRONT_MATTER.exec(text) ?? [];
  context.add({ type: 'Header', text: metadata });
  for (const section of sections(text.slice(frontMatter.length))) addHtml(markdown.render(section), context);
};
