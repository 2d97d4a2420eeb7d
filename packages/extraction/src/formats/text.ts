import { decodeText } from '../decoding/decode-text.ts';
import type { Element } from '../elements.ts';
import type { ParseFormat } from '../format.ts';
import { pieces } from './shared/pieces.ts';
import type { ElementSink } from './shared/table-text.ts';

const LIST_MARK = /^[ \t]{0,12}(?:[-*•–]|\d{1,3}[.)])[ \t]/;
const BEFORE_LIST_ITEM = new RegExp(`\\n(?=${LIST_MARK.source.slice(1)})`, 'g');
const BLANK_LINE = /\n[ \t]*\n/g;
const MAX_TITLE_LENGTH = 80;

function isTitle(paragraph: string): boolean {
  if (paragraph.length > 2 * MAX_TITLE_LENGTH) return false;
  const isUnderlined = /^.+\n(?:={3,}|-{3,})$/.test(paragraph);
  const isInCapitals = /\p{Lu}{4}/u.test(paragraph) && !/[\p{Ll}\n]|\d{4}/u.test(paragraph);
  return isUnderlined || (isInCapitals && paragraph.length <= MAX_TITLE_LENGTH);
}

function roleOf(paragraph: string): Pick<Element, 'type' | 'level'> {
  if (isTitle(paragraph)) return { type: 'Title', level: paragraph.endsWith('---') ? 2 : 1 };
  return { type: LIST_MARK.test(paragraph) ? 'ListItem' : 'NarrativeText' };
}

/** Adds plain text as the paragraphs, headings and list items that its layout shows. */
export function addPlainText(text: string, sink: ElementSink, page: number | null = null): void {
  for (const block of pieces(text.replace(/\r\n?/g, '\n'), BLANK_LINE)) {
    for (const piece of pieces(block, BEFORE_LIST_ITEM)) {
      const paragraph = piece.trim();
      sink.add({ ...roleOf(paragraph), text: paragraph, page });
    }
  }
}

export const parse: ParseFormat = (bytes, context) => {
  const text = decodeText(bytes).trim();
  context.budget.check('textBytes', text.length);
  if (!text.includes('\f')) return addPlainText(text, context);

  let page = 0;
  for (const pageText of pieces(text, /\f/g)) {
    page += 1;
    context.budget.check('pages', page);
    addPlainText(pageText, context, page);
  }
  context.setPageCount(page);
};
