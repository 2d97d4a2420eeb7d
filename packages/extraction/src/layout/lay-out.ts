import { type Element, type ElementType, type Line, meanConfidence } from '../elements.ts';
import { findBlocks, isBold, isTabular, startsListItem } from './blocks.ts';
import { enclose } from './boxes.ts';
import { findTables } from './find-tables.ts';
import { joinLines } from './join-lines.ts';
import {
  type Edges,
  findRows,
  groupNeighbours,
  median,
  type PlacedWord,
  type Row,
  storedWord,
} from './rows.ts';
import { joinRules } from './rules.ts';
import { wordsOf } from './segments.ts';
import { segmentsIn, tableElement } from './table.ts';

/** The share of a page's height in which running headers and footers stand. */
const MARGIN = 0.07;
const MAX_TITLE_LENGTH = 160;
/** Mathematical signs are higher than letters, and make their line look large. */
const FORMULA = /[={}\u21D0-\u21D4\u2200-\u22FF]/;

function textOf(row: Row): string {
  const cells = row.cells.map((cell) => cell.map((word) => word.text).join(' '));
  return cells.join(isTabular(row) ? '\t' : ' ');
}

function lineOf(row: Row): Line {
  const words = row.cells.flat().map(storedWord);
  return { box: enclose(words.map((word) => word.box)), words };
}

function typeOf(block: Row[], text: string, [, top, , bottom]: Line['box'], bodySize: number): ElementType {
  const [first] = block;
  if (!first) return 'UncategorizedText';
  const tabularRows = block.filter(isTabular).length;
  const isShort = block.length <= 3 && text.length <= MAX_TITLE_LENGTH && tabularRows === 0;
  const mayBeTitle = isShort && /\p{L}{2}/u.test(text) && !/[.,;]$/.test(text) && !FORMULA.test(text);
  // A superscript makes a whole line of recognised prose a little higher.
  const larger = textOf(first).length > MAX_TITLE_LENGTH / 2 ? 1.5 : 1.25;
  if (mayBeTitle && first.size >= larger * bodySize) return 'Title';
  if (bottom < MARGIN) return 'Header';
  if (top > 1 - MARGIN) return 'Footer';
  if (mayBeTitle && isBold(first) && block.length <= 2 && !text.endsWith(':')) return 'Title';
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

/** Moves the words of each block to the place of its first one. */
function gather(words: readonly PlacedWord[], blocks: readonly PlacedWord[][]): PlacedWord[] {
  const blockOf = new Map(blocks.flatMap((block) => block.map((word) => [word, block])));
  return [...new Set(words.map((word) => blockOf.get(word) ?? word))].flat();
}

/** Turns the words of one page into typed elements. `rules` are the lines that are drawn on it. */
export function layOut(words: readonly PlacedWord[], page: number, rules: readonly Edges[] = []): Element[] {
  const bodySize = median(words.map((word) => word.bottom - word.top));
  const rows = findRows(words);
  const elementsOf = (text: readonly Row[]) =>
    findBlocks(text).map((block) => blockElement(block, page, bodySize));
  const { tables, blocks } = findTables(rows, joinRules(rules, bodySize), bodySize);
  if (tables.length + blocks.length === 0) return elementsOf(rows);

  const inTables = tables.map((table) => wordsOf(segmentsIn(table)));
  const tableOf = new Map(tables.flatMap((table, index) => inTables[index]!.map((word) => [word, table])));
  const ordered = gather(words, [...inTables, ...blocks.map(wordsOf)]);
  return groupNeighbours(ordered, (a, b) => tableOf.get(a) === tableOf.get(b)).flatMap((stretch) => {
    const table = tableOf.get(stretch[0]!);
    return table ? tableElement(table, page) : elementsOf(findRows(stretch));
  });
}
