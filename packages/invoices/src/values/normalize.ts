import { cleanText } from '@dpq/runtime';
import type { FieldName, LineValues, TaxLine } from '../invoice.ts';
import { toMoney, toQuantity } from './amounts.ts';
import { toCurrency } from './currencies.ts';
import { toDate } from './dates.ts';
import { compactId } from './identifiers.ts';

export const MAX_TEXT_LENGTH = 500;

export function toText(text: string | null): string | null {
  return cleanText((text ?? '').replace(/\s+/g, ' ').trim(), MAX_TEXT_LENGTH) || null;
}

const toId = (text: string): string | null => toText(compactId(text));

const NORMALIZERS: Record<FieldName, (text: string) => string | null> = {
  number: toText,
  date: toDate,
  dueDate: toDate,
  seller: toText,
  buyer: toText,
  vatId: toId,
  iban: toId,
  currency: toCurrency,
  net: toMoney,
  tax: toMoney,
  total: toMoney,
  amountDue: toMoney,
  orderNumber: toText,
  customerNumber: toText,
  serviceStart: toDate,
  serviceEnd: toDate,
};

/** A field's value in the one form in which it is stored; null if the text is no such value. */
export function normalizeField(name: FieldName, text: string | null): string | null {
  return text === null ? null : NORMALIZERS[name](text);
}

export function normalizeLine(line: LineValues): LineValues {
  return {
    description: toText(line.description),
    quantity: toQuantity(line.quantity),
    unitPrice: toMoney(line.unitPrice),
    amount: toMoney(line.amount),
  };
}

/** Nothing where the rate or the amount is no number. */
export function normalizeTaxes(taxes: readonly Record<keyof TaxLine, string | null>[]): TaxLine[] {
  return taxes.flatMap((tax) => {
    const [rate, amount] = [toQuantity(tax.rate), toMoney(tax.amount)];
    return rate === null || amount === null ? [] : [{ rate, net: toMoney(tax.net), amount }];
  });
}
