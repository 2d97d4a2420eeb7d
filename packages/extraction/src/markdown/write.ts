import type { Element } from '../elements.ts';
import { MAX_TITLE_LEVEL } from '../layout/levels.ts';
import { escapeInline, escapeLines, fenced } from './escape.ts';
import { List } from './list.ts';
import { PipeTable } from './pipe-table.ts';

/** How a text file marks its headings. */
const UNDERLINE = /\n(?:={3,}|-{3,})$/;

function heading(text: string, level: number): string {
  // Signs at the end of a heading would be taken for its closing mark.
  const title = escapeInline(text.replace(UNDERLINE, '')).replace(/#$/, '\\#');
  return `${'#'.repeat(Math.min(level, MAX_TITLE_LEVEL))} ${title}`;
}

function blockOf(element: Element): string {
  const { type, text, level = 1, box } = element;
  if (type === 'Title') return heading(text, level);
  if (type === 'CodeSnippet') return fenced(text);
  // Printed prose ends a line where the page does. Any other line end is the author's, and two spaces keep it.
  return escapeLines(text).join(type === 'NarrativeText' && box ? '\n' : '  \n');
}

function* blocksOf(elements: Iterable<Element>): Generator<string> {
  let list: List | undefined;
  let table: PipeTable | undefined;
  let previous: Element | undefined;
  for (const element of elements) {
    const { part } = element;
    if (part !== previous?.part) list = table = undefined;
    // An archive names its entries itself.
    const isNewFile = part !== undefined && part !== previous?.part && part !== previous?.text;
    if (isNewFile) yield `\n\n${heading(part, 1)}`;
    list = element.type === 'ListItem' ? (list ?? new List()) : undefined;
    if (element.type !== 'Table') table = undefined;
    else if (!table?.isContinuedBy(element)) table = new PipeTable(element);
    yield (list ?? table)?.add(element) ?? `\n\n${blockOf(element)}`;
    previous = element;
  }
}

/** Elements as CommonMark with pipe tables, piece by piece. Nothing in their text is ever read as markup. */
export function* markdownOf(elements: Iterable<Element>): Generator<string> {
  let isEmpty = true;
  for (const block of blocksOf(elements)) {
    yield isEmpty ? block.trimStart() : block;
    isEmpty = false;
  }
  if (!isEmpty) yield '\n';
}
