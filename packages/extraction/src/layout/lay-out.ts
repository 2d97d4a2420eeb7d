import { type Element, type ElementType, type Line, meanConfidence } from '../elements.ts';
import { findBlocks, isBold, isTabular, startsListItem } from './blocks.ts';
import { enclose } from './boxes.ts';
import { findTables } from './find-tables.ts';
import { joinLines } from './join-lines.ts';
import { type Edges, findRows, median, type PlacedWord, type Row } from './rows.ts';
import { joinRules } from './rules.ts';
import { wordsOf } from './segments.ts';
import { type FoundTable, segmentsIn, tableElement } from './table.ts';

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
  const isShort = block.length <= 3 && text.length <= MAX_TITLE_LENGTH && tabularRows === 0;
  const mayBeTitle = isShort && /\p{L}{2}/u.test(text) && !/[.,;]$/.test(text);
  if (mayBeTitle && first.size >= 1.25 * bodySize) return 'Title';
  if (bottom < MARGIN) return 'Header';
  if (top > 1 - MARGIN) return 'Footer';
  if (mayBeTitle && isBold(first) && !text.endsWith(':')) return 'Title';
  if (startsListItem(first)) return 'ListItem';
  return tabularRows === 0 && /\p{L}{2}/u.test(text) ? 'NarrativeText' : 'UncategorizedText';
}

function blockElement(block: Row[], page: number, bodySize: number): Element {
  const lines = block.map(lineOf);
  const box = enclose(lines.map((line) => line.box));
  const texts = block.map(textOf);
  const type = typeOf(block, texts.join(' '), box, bodySize);
  const confidence = meanConfidence(block.flatMap((row) => row.cells.flat()));
  return { type, text: joinLines(texts), page, box, lines, ...(confidence !== null && { confidence }) };
}

/** Turns the words of one page into typed elements. `rules` are the lines that are drawn on it. */
export function layOut(words: readonly PlacedWord[], page: number, rules: readonly Edges[] = []): Element[] {
  const bodySize = median(words.map((word) => word.bottom - word.top));
  const tables = findTables(findRows(words), joinRules(rules, bodySize), bodySize);
  const tableOf = new Map(tables.flatMap((table) => wordsOf(segmentsIn(table)).map((word) => [word, table])));

  // A table takes the place of its first word.
  const elements: Element[] = [];
  const placed = new Set<FoundTable>();
  const waiting: PlacedWord[] = [];
  function flush(): void {
    for (const block of findBlocks(findRows(waiting.splice(0)))) elements.push(blockElement(block, page, bodySize));
  }
  for (const word of words) {
    const table = tableOf.get(word);
    if (!table) waiting.push(word);
    else if (!placed.has(table)) {
      flush();
      placed.add(table);
      elements.push(tableElement(table, page));
    }
  }
  flush();
  return elements;
}
