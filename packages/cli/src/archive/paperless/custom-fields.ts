import { fold, isInvoiceField, parseValue } from '@dpq/invoices';
import { truncate } from '@dpq/runtime';
import type { ArchivedDefinition } from '../manifest.ts';
import type { CustomFieldRow } from './rows.ts';

const LONGEST_KEY = 38;
export const LONGEST_NAME = 100;

/** For each kind of custom field, its type in DPQ and the column that holds its values. */
const KINDS: Record<string, [ArchivedDefinition['type'], column: string]> = {
  string: ['text', 'value_text'],
  longtext: ['text', 'value_long_text'],
  url: ['text', 'value_url'],
  date: ['date', 'value_date'],
  boolean: ['boolean', 'value_bool'],
  integer: ['number', 'value_int'],
  float: ['number', 'value_float'],
  monetary: ['money', 'value_monetary'],
  select: ['choice', 'value_select'],
};

/** A key made of a name, with the row's number if the name gives none or one that is taken. */
export function keyOf(name: string, pk: number, isTaken: (key: string) => boolean): string {
  const words =
    fold(name)
      .replaceAll('ß', 'ss')
      .match(/[a-z\d]+/g) ?? [];
  const key = words.join('_').slice(0, LONGEST_KEY);
  if (!/^[a-z]/.test(key)) return `paperless_${pk}`;
  return isTaken(key) ? `${key}_${pk}` : key;
}

export const isReservedField = (key: string): boolean =>
  isInvoiceField(key) || ['lines', 'taxes', 'constructor'].includes(key);

function optionsOf({ extra_data }: CustomFieldRow): Map<string, string> {
  const options = (extra_data?.select_options ?? []).map((option, index) =>
    typeof option === 'string' ? { id: String(index), label: option } : option,
  );
  return new Map(
    options.flatMap((option) => (option?.label.trim() ? [[option.id, option.label.trim()]] : [])),
  );
}

/** Undefined for a kind that DPQ lacks, such as links to other documents. */
export function definitionOf(row: CustomFieldRow, key: string): ArchivedDefinition | undefined {
  const [type] = KINDS[row.data_type] ?? [];
  if (!type) return undefined;
  const labels = [...optionsOf(row).values()].map((label) => truncate(label, LONGEST_NAME));
  const options = type === 'choice' ? [...new Map(labels.map((label) => [fold(label), label])).values()] : [];
  return {
    key,
    name: truncate(row.name, LONGEST_NAME),
    type: type === 'choice' && options.length === 0 ? 'text' : type,
    labels: [],
    options,
    required: false,
  };
}

/** A value as DPQ stores it, or as `text` if it does not fit its field. Null if it is empty. */
export function valueOf(
  row: CustomFieldRow,
  definition: ArchivedDefinition,
  columns: Record<string, unknown>,
): { value: string; currency?: string | undefined; text?: undefined } | { text: string } | null {
  const stored = columns[KINDS[row.data_type]![1]] as string | number | boolean | null | undefined;
  if (stored == null || String(stored).trim() === '') return null;
  const text = row.data_type === 'select' ? (optionsOf(row).get(String(stored)) ?? '') : String(stored);
  if (!text) return null;
  if (definition.type === 'text' && text.trim().includes('\n')) return { text };

  // An amount is written like `EUR12.50`, always with a decimal point.
  const [, currency, amount] =
    (definition.type === 'money' && /^([A-Z]{3})?(-?\d+(?:\.\d+)?)$/.exec(text)) || [];
  const { value } = parseValue(
    definition,
    amount ? Number(amount) : definition.type === 'number' ? stored : text,
  );
  if (value === undefined) return { text };
  return { value, currency: amount && (currency ?? row.extra_data?.default_currency ?? undefined) };
}
