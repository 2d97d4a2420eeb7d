import type { Anchor } from '../context.ts';
import { cellsFrom } from '../layout/neighbours.ts';
import { boxOf } from '../layout/rows.ts';
import type { Occurrence, Sheet } from '../layout/sheet.ts';
import { perSheet } from './state.ts';
import { type Found, similarity } from '../values/fold.ts';

const MAX_LETTERS = 24;

const lettersOf = (folded = ''): string => folded.replace(/[^a-z]/g, '');

const printWidth = perSheet(({ rows }) => ({
  left: Math.min(...rows.map(({ box }) => box[0])),
  right: Math.max(...rows.map(({ box }) => box[2])),
}));

const hundredths = (figure: number): number => Math.round(100 * figure) / 100;

/** Describes where a value stands in terms that hold for the sender's other documents. */
export function anchorOf(sheet: Sheet, at: Occurrence<Found<unknown>>): Anchor {
  const { row, found } = at;
  const own = lettersOf(
    row.folded
      .slice(0, found.start)
      .split(/\d{3}.*?\t/)
      .at(-1),
  );
  const [heading] = own === '' ? cellsFrom(sheet, at, -1, 4) : [];
  const box = boxOf(row, found);
  const { left, right } = printWidth(sheet);
  return {
    label: (own || lettersOf(heading?.row.folded.slice(heading.found.start, heading.found.end))).slice(
      -MAX_LETTERS,
    ),
    above: lettersOf(sheet.rows[row.index - 1]?.folded).slice(0, MAX_LETTERS),
    below: lettersOf(sheet.rows[row.index + 1]?.folded).slice(0, MAX_LETTERS),
    fromRight: [...row.money, ...row.dates].filter(({ start }) => start >= found.end).length,
    shape: row.folded.slice(found.start, found.end).replace(/\p{L}/gu, 'a').replace(/\d/g, '9'),
    x: hundredths(((box[0] + box[2]) / 2 - left) / (right - left || 1)),
    y: hundredths(row.index / sheet.rows.length),
  };
}

/** From 0 to 1. The label counts most, since rows come and go with the number of items. */
export function likeness(a: Anchor, b: Anchor): number {
  const near = (first: number, second: number): number => Math.max(0, 1 - 4 * Math.abs(first - second));
  return (
    0.45 * similarity(a.label, b.label) ** 2 +
    0.12 * similarity(a.above, b.above) +
    0.12 * similarity(a.below, b.below) +
    0.08 * Number(a.fromRight === b.fromRight) +
    0.08 * similarity(a.shape, b.shape) +
    0.1 * near(a.x, b.x) +
    0.05 * near(a.y, b.y)
  );
}
