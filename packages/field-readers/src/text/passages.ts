import type { Box } from '@dpq/extraction';
import { boxOf, heightOf, type Occurrence, type Sheet } from '@dpq/invoices/layout';

/** A cell of a form or a table, or a paragraph: the cells that its lines were wrapped into, from the top. */
export type Passage = Occurrence[];

/** A line of running text has at least this many characters. */
const MIN_LINE = 30;
/** The lines of a paragraph are no farther apart than this, in heights of a line. */
const MAX_LEADING = 1.1;
/** How many characters a ragged margin and a proportional font may leave unused beside the next word. */
const MARGIN_SLACK = 6;
/** A label with its colon, a bullet or the number of a clause. */
const OPENING = /^(?:[\p{L}.-]+(?: [\p{L}.-]+){0,2}:|[•▪*] |\(\d+\) |\d\d?\.\d\d?\.? \p{Lu})/u;

interface Line extends Occurrence {
  box: Box;
}

const characterWidth = ({ box, found }: Line): number => (box[2] - box[0]) / found.value.length;

/** The last line of a paragraph can be as short as a cell, but ends its sentence. */
const isShort = (text: string): boolean => text.length < MIN_LINE && !/\p{L}{3}\.$/u.test(text);

/** Whether `next` stands where the following line of a paragraph would. */
function isUnder(line: Line, next: Line): boolean {
  if (next.row.page !== line.row.page) return next.found.start === 0;
  const indent = (next.box[0] - line.box[0]) / characterWidth(line);
  return Math.abs(indent) <= 5 && next.box[1] - line.box[3] < MAX_LEADING * heightOf(line.box);
}

/** A line was wrapped if the next word would not have fitted before the margin of its column. */
function isWrapped(line: Line, next: Line, longLines: Line[]): boolean {
  if (line.found.value.length < MIN_LINE || OPENING.test(next.found.value)) return false;
  // No paragraph begins in lower case, so this holds also where a format has no margin.
  if (/^\p{Ll}+[ .,]/u.test(next.found.value)) return true;
  const width = characterWidth(line);
  const edges = longLines.filter(({ box }) => Math.abs(box[0] - line.box[0]) <= 5 * width);
  const margin = Math.max(...edges.map(({ box }) => box[2]));
  const [word = ''] = next.found.value.split(' ', 1);
  const isForm = line.found.value.slice(0, MIN_LINE).includes(':');
  // One short line is not yet the margin of a column.
  const hasMargin = edges.length > 1 || line.found.value.length >= 2 * MIN_LINE;
  return hasMargin && !isForm && line.box[2] + (word.length + MARGIN_SLACK) * width >= margin;
}

/** The passages in the order of their first lines, so that each of two columns keeps its sentences whole. */
export function toPassages({ rows }: Sheet): Passage[] {
  const lines = rows.map((row) => row.cells.map((found): Line => ({ row, found, box: boxOf(row, found) })));
  const longLines = Map.groupBy(
    lines.flat().filter(({ found }) => found.value.length >= MIN_LINE),
    ({ row }) => row.page,
  );
  const passages: Line[][] = [];
  let open: Line[][] = [];
  for (const inRow of lines) {
    // No line above runs on into a row of a form or a table, whose cells are short.
    const isTabular = inRow.length > 1 && inRow.every(({ found }) => isShort(found.value));
    const isLabelled = (line: Line): boolean =>
      inRow[inRow.indexOf(line) - 1]?.found.value.endsWith(':') ?? false;
    const touched = inRow.map((line) => {
      const passage = open.find((each) => {
        const last = each.at(-1)!;
        return (
          isUnder(last, line) &&
          !isTabular &&
          !isLabelled(line) &&
          isWrapped(last, line, longLines.get(last.row.page) ?? [])
        );
      });
      if (passage) passage.push(line);
      else passages.push([line]);
      return passage ?? passages.at(-1)!;
    });
    // The lines of two columns need not be level, so a passage stays open for one row more.
    const { index } = inRow[0]!.row;
    open = [...touched, ...open.filter((each) => each.at(-1)!.row.index === index - 1)];
  }
  return passages;
}
