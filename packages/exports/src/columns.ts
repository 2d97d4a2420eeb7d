import type { FieldsResult } from '@dpq/fields';
import type { FieldType } from '@dpq/invoices';
import Big from 'big.js';

/** What an export can have beside its usual columns. */
export const COLUMN_CHOICES = [
  'title',
  'documentDate',
  'correspondent',
  'folder',
  'tags',
  'signedAmounts',
  'taxByRate',
] as const;
export type ColumnChoice = (typeof COLUMN_CHOICES)[number];

export interface Filing {
  title: string;
  docType: string | null;
  documentDate: string | null;
  correspondent: string | null;
  folder: string | null;
  tags: string[];
}

export interface ChosenColumn {
  name: string;
  type: FieldType;
  valueOf(document: Filing, result: FieldsResult | undefined): string | string[] | null;
}

/** Adds amounts, and keeps at least the two decimals of money. */
function sum(amounts: Big[]): string | null {
  if (amounts.length === 0) return null;
  const total = amounts.reduce((a, b) => a.plus(b));
  return total.round(2).eq(total) ? total.toFixed(2) : total.toFixed();
}

/** Credit notes are printed with and without a minus. As in totals, they are subtracted either way. */
function signOf({ docType }: Filing, amounts: (string | null)[]): 1 | -1 {
  const total = amounts.reduce((a: Big, b) => a.plus(b ?? 0), new Big(0));
  return docType === 'credit_note' && total.gt(0) ? -1 : 1;
}

const signedColumn = (name: string, field: 'net' | 'tax' | 'total'): ChosenColumn => ({
  name,
  type: 'money',
  valueOf(document, result) {
    const amount = result?.fields[field].value;
    return amount ? sum([new Big(amount).times(signOf(document, [amount]))]) : null;
  },
});

/** "19.00" and "19" are one rate. */
export const rateOf = ({ rate }: { rate: string }): string => new Big(rate).toFixed();

const rateColumn = (prefix: string, part: 'net' | 'amount', rate: string): ChosenColumn => ({
  // In Parquet, a dot would name a nested column.
  name: prefix + rate.replace('.', '_'),
  type: 'money',
  valueOf(document, result) {
    const taxes = result?.taxes ?? [];
    const sign = signOf(
      document,
      taxes.map((tax) => tax[part]),
    );
    const amounts = taxes.filter((tax) => rateOf(tax) === rate).flatMap((tax) => tax[part] ?? []);
    return sum(amounts.map((amount) => new Big(amount).times(sign)));
  },
});

/** The columns that the choices stand for. `rates` are the tax rates that occur in the export. */
export function chosenColumns(choices: ColumnChoice[], rates: string[]): ChosenColumn[] {
  return choices.flatMap((name): ChosenColumn[] => {
    if (name === 'signedAmounts') {
      return [
        signedColumn('signedNet', 'net'),
        signedColumn('signedTax', 'tax'),
        signedColumn('signedTotal', 'total'),
      ];
    }
    if (name === 'taxByRate')
      return rates.flatMap((rate) => [rateColumn('net', 'net', rate), rateColumn('tax', 'amount', rate)]);
    return [{ name, type: name === 'documentDate' ? 'date' : 'text', valueOf: (document) => document[name] }];
  });
}
