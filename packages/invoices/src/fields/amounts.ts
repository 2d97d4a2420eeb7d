import { isLabelled, type Neighbour, neighboursOf } from '../layout/neighbours.ts';
import { boxOf, sharedWidth } from '../layout/rows.ts';
import { type MarkedRow, type Occurrence, occurrences, type Sheet } from '../layout/sheet.ts';
import type { LabelKind } from '../layout/vocabulary.ts';
import type { FoundAmount } from '../values/amounts.ts';
import { perSheet } from './state.ts';

export interface PlacedAmount extends Occurrence<FoundAmount> {
  /** Without its sign, since payments and discounts are printed with or without one. */
  size: number;
  neighbours: Neighbour[];
}

/** Bounds the search for amounts that add up. The sums stand at the start or, more often, the end. */
const MAX_AMOUNTS = 160;
const FIRST_AMOUNTS = 40;
const MAX_COLUMN = 40;

export const TOTALS: LabelKind[] = ['grandTotal', 'roundedTotal', 'total', 'netTotal', 'payable'];
export const NETS: LabelKind[] = ['net', 'netTotal', 'subtotal'];
export const TAXES: LabelKind[] = ['tax', 'taxTotal', 'includedTax'];
export const PAYMENTS: LabelKind[] = ['paid', 'prepaid', 'card', 'cash'];

/** A round sum may lack both cents and currency, but then it ends the row of its label. */
function roundSumIn(row: MarkedRow): FoundAmount[] {
  const last = row.amounts.at(-1);
  const isLabel = row.labels.at(-1)?.topic === 'amount';
  return last && isLabel && last.cents < 1e11 && !/\w/.test(row.folded.slice(last.end)) ? [last] : [];
}

/** The amounts of a document with their labels, from the top. */
export const amountsOf = perSheet((sheet): PlacedAmount[] => {
  const all = occurrences(sheet, (row) => (row.money.length > 0 ? row.money : roundSumIn(row)));
  all.splice(FIRST_AMOUNTS, Math.max(0, all.length - MAX_AMOUNTS));
  return all.map((at) => ({
    ...at,
    size: Math.abs(at.found.cents),
    neighbours: neighboursOf(sheet, at, 'amount'),
  }));
});

const bySize = perSheet((sheet) => Map.groupBy(amountsOf(sheet), ({ size }) => size));

/** The amounts of a size, give or take some cents. */
export function amountsAt(sheet: Sheet, size: number, slack = 0): PlacedAmount[] {
  return Array.from(
    { length: 2 * slack + 1 },
    (_, step) => bySize(sheet).get(size - slack + step) ?? [],
  ).flat();
}

export const is = (amount: PlacedAmount, kinds: readonly LabelKind[]): boolean =>
  isLabelled(amount.neighbours, ...kinds);

const byLabels = perSheet(() => new Map<string, PlacedAmount[]>());

export function labelledAs(sheet: Sheet, kinds: readonly LabelKind[]): PlacedAmount[] {
  const found = byLabels(sheet).get(kinds.join()) ?? amountsOf(sheet).filter((amount) => is(amount, kinds));
  byLabels(sheet).set(kinds.join(), found);
  return found;
}

/** The kinds of label that the same size has in other places. */
export function labelsElsewhere(sheet: Sheet, amount: PlacedAmount): string[] {
  const neighbours = amountsAt(sheet, amount.size).flatMap((other) =>
    other === amount ? [] : other.neighbours,
  );
  const own = neighbours.filter(
    ({ topic, relation }) => topic === 'amount' && /^(?:beside|near|above)$/.test(relation),
  );
  return [...new Set(own.map(({ kind }) => `also:${kind}`))];
}

export const rowsWith = (sheet: Sheet, size: number): number =>
  new Set(amountsAt(sheet, size).map(({ row }) => row)).size;

/** For each amount, the amounts above it in its column, the nearest first. */
export const columnsOf = perSheet((sheet): Map<PlacedAmount, PlacedAmount[]> => {
  const columns = new Map<PlacedAmount, PlacedAmount[]>();
  const boxed = amountsOf(sheet).map((amount) => ({ amount, box: boxOf(amount.row, amount.found) }));
  for (const [index, { amount, box }] of boxed.entries()) {
    const isLast = amount.found === amount.row.money.at(-1);
    const over = boxed
      .slice(Math.max(0, index - 12), index)
      .findLast(
        (other) =>
          other.amount.row !== amount.row &&
          (sharedWidth(other.box, box) > 0 ||
            (isLast && other.amount.found === other.amount.row.money.at(-1))),
      )?.amount;
    columns.set(amount, over ? [over, ...(columns.get(over) ?? [])].slice(0, MAX_COLUMN) : []);
  }
  return columns;
});

/** How many of the amounts above this one add up to it, if two or more do. */
export function addendsAbove(sheet: Sheet, amount: PlacedAmount): PlacedAmount[] | undefined {
  const column = columnsOf(sheet).get(amount) ?? [];
  let sum = 0;
  for (const [index, above] of column.entries()) {
    sum +=
      is(above, ['discount', 'prepaid', 'paid']) && amount.found.cents >= 0 ? -above.size : above.found.cents;
    const addends = column.slice(0, index + 1);
    if (Math.abs(sum - amount.found.cents) <= 1 && addends.filter(({ size }) => size > 0).length > 1)
      return addends;
  }
  return undefined;
}

/** Whether OCR could have made one amount of the other by misreading a single digit. */
export function differByOneDigit(a: number, b: number): boolean {
  const [first, second] = [String(a), String(b)];
  return (
    first.length === second.length &&
    [...first].filter((digit, index) => digit !== second[index]).length === 1
  );
}
