import type { Element, TableCell } from '../elements.ts';
import { meanConfidence } from '../elements.ts';
import { enclose } from './boxes.ts';
import { joinLines } from './join-lines.ts';
import { storedWord } from './rows.ts';
import { type Segment, bandsOf, wordsOf } from './segments.ts';

/** A cell with text. Its rows and columns run from the first to before the last. */
export interface FoundCell {
  rows: [first: number, end: number];
  columns: [first: number, end: number];
  segments: Segment[];
}

export type FoundTable = FoundCell[];

export const segmentsIn = (table: FoundTable): Segment[] => table.flatMap(({ segments }) => segments);

/** Numbers the rows or columns anew, leaving out those in which no cell starts. */
function withoutEmpty(
  ranges: [number, number][],
): (range: [number, number]) => [start: number, span: number] {
  const starts = [...new Set(ranges.map(([first]) => first))].sort((a, b) => a - b);
  const before = (position: number) => starts.findLastIndex((start) => start < position) + 1;
  return ([first, end]) => [before(first), before(end) - before(first)];
}

function cellsOf(table: FoundTable): TableCell[] {
  const rowOf = withoutEmpty(table.map(({ rows }) => rows));
  const columnOf = withoutEmpty(table.map(({ columns }) => columns));
  const cells = table.map(({ rows, columns, segments }): TableCell => {
    const [[row, rowSpan], [column, columnSpan]] = [rowOf(rows), columnOf(columns)];
    const lines = bandsOf(segments).map((band) => band.segments.map(({ text }) => text).join(' '));
    return {
      row,
      column,
      ...(rowSpan > 1 && { rowSpan }),
      ...(columnSpan > 1 && { columnSpan }),
      text: joinLines(lines).replaceAll('\n', ' '),
      box: enclose(wordsOf(segments).map(({ box }) => box)),
    };
  });
  return cells.sort((a, b) => a.row - b.row || a.column - b.column);
}

function textOf(cells: readonly TableCell[]): string {
  const rows: string[][] = [];
  for (const { row, column, text } of cells) {
    const texts = (rows[row] ??= []);
    texts[column] = texts[column] ? `${texts[column]} ${text}` : text;
  }
  return rows.map((texts) => texts.join('\t')).join('\n');
}

export function tableElement(table: FoundTable, page: number): Element {
  const segments = segmentsIn(table);
  const lines = bandsOf(segments).map((band) => {
    const words = wordsOf(band.segments).map(storedWord);
    return { box: enclose(words.map(({ box }) => box)), words };
  });
  const cells = cellsOf(table);
  const box = enclose(lines.map((line) => line.box));
  const confidence = meanConfidence(wordsOf(segments));
  return {
    type: 'Table',
    text: textOf(cells),
    page,
    box,
    lines,
    cells,
    ...(confidence !== null && { confidence }),
  };
}
