import { type FieldName, NOWHERE, type Place } from '../invoice.ts';
import { fold, type Found } from '../values/fold.ts';
import { placeOf } from './rows.ts';
import type { LabelKind } from './vocabulary.ts';
import { hasLabel, type MarkedRow, type Sheet, occurrences } from './sheet.ts';

const LABELS: Partial<Record<FieldName, LabelKind[]>> = {
  number: ['invoiceNumber', 'invoiceTitle', 'receiptNumber'],
  date: ['invoiceDate', 'date'],
  dueDate: ['dueDate'],
  net: ['net', 'netTotal', 'subtotal'],
  tax: ['tax', 'taxTotal', 'includedTax'],
  total: ['grandTotal', 'total'],
  amountDue: ['payable', 'balance'],
  serviceStart: ['period', 'deliveryDate'],
  serviceEnd: ['period', 'deliveryDate'],
};

function matchesOf(name: FieldName, value: string, row: MarkedRow): Found<unknown>[] {
  const equal = (found: Found[]): Found[] => found.filter((each) => each.value === value);
  switch (name) {
    case 'date':
    case 'dueDate':
    case 'serviceStart':
    case 'serviceEnd':
      return row.dates.filter((date) => Object.values(date.value).includes(value));
    case 'net':
    case 'tax':
    case 'total':
    case 'amountDue':
      return equal(row.amounts);
    case 'currency':
      return row.currencies.filter((mention) => mention.value.codes.includes(value));
    case 'iban':
      return equal(row.ibans);
    case 'vatId':
      return equal(row.vatIds);
    default: {
      const start = fold(row.text).indexOf(fold(value));
      return start < 0 ? [] : [{ value, start, end: start + value.length }];
    }
  }
}

/** Where the document shows a value that another source gave, beside its label if possible. */
export function locate(sheet: Sheet, name: FieldName, value: string): Place & { isShown: boolean } {
  const all = occurrences(sheet, (row) => matchesOf(name, value, row));
  const best = all.find(({ row }) => hasLabel(row, ...(LABELS[name] ?? []))) ?? all[0];
  return best ? { ...placeOf(best.row, best.found), isShown: true } : { ...NOWHERE, isShown: false };
}
