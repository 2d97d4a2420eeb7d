import { type Element, type ElementType, type Line, meanConfidence } from '../elements.ts';
import { findBlocks, isBold, isTabular, startsListItem } from './blocks.ts';
import { enclose } from './boxes.ts';
import { joinLines } from './join-lines.ts';
import { findRows, median, type PlacedWord, type Row } from './rows.ts';

/** The share of a page's height in which running headers and footers stand. */
const MARGIN = 0.07;
const MAX_TITLE_LENGTH = 160;

function textOf(row: Row): string {
  const cells = row.cells.map((cell) => cell.map((word) => word.text).join(' '));
  return cells.join(isTabular(row) ? '\t' : ' ');
}

function lineOf(row: Row): Line {
  const words = row.cells.flat().map(({ text, box }) => ({ text, box }));
  return { box: enclose(words.map((word) => word.box)), words };
}

function typeOf(block: Row[], text: string, [, top, , bottom]: Line['box'], bodySize: number): ElementType {
  const [first] = block;
  if (!first) return 'UncategorizedText';
  const tabularRows = block.filter(isTabular).length;
  if (tabularRows >= 2 && tabularRows >= block.length / 2) return 'Table';
  const isShort = block.length <= 3 && text.length <= MAX_TITLE_LENGTH && tabularRows === 0;
  const mayBeTitle = isShort && /\p{L}{2}/u.test(text) && !/[.,;]$/.test(text);
  if (mayBeTitle && first.size >= 1.25 * bodySize) return 'Title';
  if (bottom < MARGIN) return 'Header';
  if (top > 1 - MARGIN) return 'Footer';
  if (mayBeTitle && isBold(first) && !text.endsWith(':')) return 'Title';
  if (startsListItem(first)) return 'ListItem';
  return tabularRows === 0 && /\p{L}{2}/u.test(text) ? 'NarrativeText' : 'UncategorizedText';
}

/** Turns the words of one page into typed elements. */
export function layOut(words: readonly PlacedWord[], page: number): Element[] {
  const bodySize = median(words.map((word) => word.bottom - word.top));
  return findBlocks(findRows(words)).map((block) => {
    const lines = block.map(lineOf);
    const box = enclose(lines.map((line) => line.box));
    const texts = block.map(textOf);
    const type = typeOf(block, texts.join(' '), box, bodySize);
    const text = type === 'Table' ? texts.join('\n') : joinLines(texts);
    const confidence = meanConfidence(block.flatMap((row) => row.cells.flat()));
    return { type, text, page, box, lines, ...(confidence !== null && { confidence }) };
  });
}
