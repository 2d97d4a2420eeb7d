import type { ReadingContext } from '../context.ts';
import type { Sheet } from '../layout/sheet.ts';
import type { Ranked } from '../scoring/rank.ts';

/** What the reader chooses, in this order. Each choice sees those before it. */
export const CHOICES = [
  'seller',
  'buyer',
  'vatId',
  'iban',
  'number',
  'orderNumber',
  'customerNumber',
  'date',
  'dueDate',
  'period',
  'total',
  'tax',
  'net',
  'amountDue',
  'currency',
] as const;

export type Choice = (typeof CHOICES)[number];

/** A reading under way. */
export interface State {
  sheet: Sheet;
  context: ReadingContext;
  chosen: Partial<Record<Choice, Ranked | undefined>>;
}

/** Remembers what is worked out from a sheet, since several choices start from the same candidates. */
export function perSheet<Result>(compute: (sheet: Sheet) => Result): (sheet: Sheet) => Result {
  const results = new WeakMap<Sheet, Result>();
  return (sheet) => {
    if (!results.has(sheet)) results.set(sheet, compute(sheet));
    return results.get(sheet) as Result;
  };
}
