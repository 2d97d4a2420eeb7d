import { type FieldName, NOWHERE, type Place } from '../invoice.ts';
import { findCurrencies } from '../values/currencies.ts';
import { fold, type Found } from '../values/fold.ts';
import { findIbans, findVatIds } from '../values/identifiers.ts';
import { placeOf } from './rows.ts';
import { type MarkedRow, type Sheet, occurrences } from './sheet.ts';

function matchesOf(name: FieldName, value: string, row: MarkedRow): Found<unknown>[] {
  const equal = (found: Found[]): Found[] => found.filter((each) => each.value === value);
  switch (name) {
    case 'date':
    case 'dueDate':
      return row.dates.filter((date) => Object.values(date.value).includes(value));
    case 'net':
    case 'tax':
    case 'total':
      return equal(row.amounts);
    case 'currency':
      return equal(findCurrencies(row.text));
    case 'iban':
      return equal(findIbans(row.text));
    case 'vatId':
      return equal(findVatIds(row.text));
    default: {
      const start = row.folded.indexOf(fold(value));
      return start < 0 ? [] : [{ value, start, end: start + value.length }];
    }
  }
}

/** Where the document shows a value that another source gave, beside its label if possible. */
export function locate(sheet: Sheet, name: FieldName, value: string): Place & { isShown: boolean } {
  const all = occurrences(sheet, (row) => matchesOf(name, value, row));
  const best = all.find(({ row }) => row.labels.some((label) => label.value.kind === name)) ?? all[0];
  return best ? { ...placeOf(best.row, best.found), isShown: true } : { ...NOWHERE, isShown: false };
}
