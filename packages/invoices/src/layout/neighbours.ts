import type { Box } from '@dpq/extraction';
import { MISSING, type Reading } from '../invoice.ts';
import type { Found } from '../values/fold.ts';
import { boxOf, cellAt, heightOf, placeOf } from './rows.ts';
import type { Label, MarkedRow, Sheet, Occurrence } from './sheet.ts';

/** How far below its label a value may stand, in heights of the label. */
const MAX_DROP = 5;
/** How far to the right of its heading a right-aligned value may start, as a share of the page. */
const COLUMN_SLACK = 0.1;

/** The values between a label and the next one in its row. */
export function valuesAfter<Value extends Found<unknown>>(
  label: Occurrence<Label>,
  values: Value[],
): Value[] {
  const limit = label.row.labels.find((next) => next.start >= label.found.end)?.start ?? Infinity;
  return values.filter((value) => value.start >= label.found.end && value.start < limit);
}

/** The folded text between a label and a value in its row. */
export function textBetween(label: Occurrence<Label>, value: Found<unknown>): string {
  return label.row.folded.slice(label.found.end, value.start);
}

/** Whether nothing follows the label in its cell but punctuation, a unit or another heading. */
function standsAlone({ row, found }: Occurrence<Label>): boolean {
  const next = row.labels.find((label) => label.start >= found.end)?.start ?? Infinity;
  const rest = row.folded.slice(found.end, Math.min(cellAt(row, found.end).end, next));
  return !/[a-z]{4}|\d/.test(rest.replace(/\(.*\)|[\d.,]+ ?%/g, ''));
}

const sharedWidth = (a: Box, b: Box): number => Math.min(a[2], b[2]) - Math.max(a[0], b[0]);

/** The cells under a piece of text, one from each of the next rows that has any, until a wide gap. */
export function* cellsBelow(
  sheet: Sheet,
  above: Occurrence<Found<unknown>>,
  slack = 0,
): Generator<Occurrence> {
  const box = boxOf(above.row, above.found);
  const neighbour = above.row.words.find((word) => word.start > above.found.end)?.value[0] ?? Infinity;
  const column: Box = [box[0], box[1], Math.min(box[2] + slack, neighbour), box[3]];
  let bottom = box[3];
  for (let index = above.row.index + 1; index < sheet.rows.length; index += 1) {
    const row = sheet.rows[index];
    if (row?.page !== above.row.page || row.box[3] < box[1]) return;
    if (row.box[1] - bottom > MAX_DROP * heightOf(box)) return;
    const found =
      row.cells.find((cell) => sharedWidth(boxOf(row, cell), box) > 0) ??
      row.cells.find((cell) => sharedWidth(boxOf(row, cell), column) > 0);
    if (!found) continue;
    bottom = row.box[3];
    yield { row, found };
  }
}

/** Not the `#` or `INV-` that only opens a number. */
const isOwnLabel = (row: MarkedRow, label: Label): boolean =>
  /^[a-z].{2,}[\s:]$/.test(row.folded.slice(label.start, label.end + 1));

/** The value that stands under a label as under a column's heading, with no label of its own. */
export function valueBelow<Value extends Found<unknown>>(
  sheet: Sheet,
  label: Occurrence<Label>,
  valuesOf: (row: MarkedRow, cell: Found) => Value[],
): Occurrence<Value> | undefined {
  if (!standsAlone(label)) return undefined;
  const [below] = cellsBelow(sheet, label, COLUMN_SLACK);
  if (!below) return undefined;
  const { row, found: cell } = below;
  const isInCell = (span: Found<unknown>): boolean => span.start >= cell.start && span.start < cell.end;
  if (row.labels.some((other) => isInCell(other) && isOwnLabel(row, other))) {
    return undefined;
  }
  const labelBox = boxOf(label.row, label.found);
  const [found] = valuesOf(row, cell)
    .filter(isInCell)
    .sort((a, b) => sharedWidth(boxOf(row, b), labelBox) - sharedWidth(boxOf(row, a), labelBox));
  return found && { row, found };
}

/** A value with the weight of the evidence for it. */
export interface Candidate<Value extends Found<unknown> = Found> extends Occurrence<Value> {
  weight: number;
}

/** Heaviest first, and of equals the one that stands first. */
export function ranked<Item extends { weight: number }>(candidates: Item[]): Item[] {
  return candidates.toSorted((a, b) => b.weight - a.weight);
}

/** What a label of a weight from 0 to 5 is worth before any check: 0.55 to 0.85. */
export function confidenceOf(weight: number): number {
  return Math.round(55 + 6 * Math.min(weight, 5)) / 100;
}

export function toReading(
  { row, found }: Occurrence<Found<unknown>>,
  value: string,
  confidence: number,
): Reading {
  return { ...MISSING, value, confidence, source: 'builtin', ...placeOf(row, found) };
}
