import { t } from '@lingui/core/macro';
import { INVOICE_FIELD_NAMES } from '../../shared/display/invoice-field-names.ts';
import { type KindName, showValue } from '../values/kinds.ts';
import { type Definition, type Field, fieldOf, type Invoice } from './use-invoice.ts';

/** The place of one field in the form. */
export interface Slot {
  key: string;
  label: string;
  kind: KindName;
  /** In twelfths of the form's width. */
  span: number;
  /** Set if the value is chosen, and not typed. */
  choices?: { value: string; label: string }[];
  required?: boolean;
}

export type FormField = Slot & { field: Field };

const INVOICE_LAYOUT = [
  { key: 'seller', kind: 'text', span: 12 },
  { key: 'number', kind: 'text', span: 4 },
  { key: 'date', kind: 'date', span: 4 },
  { key: 'dueDate', kind: 'date', span: 4 },
  { key: 'net', kind: 'money', span: 4 },
  { key: 'tax', kind: 'money', span: 4 },
  { key: 'total', kind: 'money', span: 4 },
  { key: 'currency', kind: 'currency', span: 4 },
  { key: 'iban', kind: 'iban', span: 8 },
  { key: 'vatId', kind: 'text', span: 5 },
  { key: 'buyer', kind: 'text', span: 7 },
  { key: 'amountDue', kind: 'money', span: 4 },
  { key: 'orderNumber', kind: 'text', span: 4 },
  { key: 'customerNumber', kind: 'text', span: 4 },
  { key: 'serviceStart', kind: 'date', span: 6 },
  { key: 'serviceEnd', kind: 'date', span: 6 },
] as const;

export const INVOICE_SLOTS: Slot[] = INVOICE_LAYOUT.map((slot) => ({
  ...slot,
  label: INVOICE_FIELD_NAMES[slot.key],
}));

const YES_OR_NO = [
  { value: 'true', label: t`Yes` },
  { value: 'false', label: t`No` },
];

export function slotOf({ key, name, type, options, required }: Definition): Slot {
  const slot = { key, label: name, required, span: type === 'text' ? 12 : 6 };
  if (type === 'boolean') return { ...slot, kind: 'text', choices: YES_OR_NO };
  if (type === 'choice')
    return { ...slot, kind: 'text', choices: options.map((value) => ({ value, label: value })) };
  return { ...slot, kind: type };
}

/** The slot of an own field or of an invoice's. */
export function findSlot(key: string, definitions: Definition[] = []): Slot | undefined {
  return [...definitions.map(slotOf), ...INVOICE_SLOTS].find((slot) => slot.key === key);
}

export function showInSlot({ kind, choices }: Slot, value: string): string {
  return choices?.find((choice) => choice.value === value)?.label ?? showValue(kind, value);
}

/** The invoice's fields, if the document is one, and then its own. */
export function formFieldsOf(invoice: Invoice): FormField[] {
  const slots = [...(invoice.isInvoice ? INVOICE_SLOTS : []), ...invoice.definitions.map(slotOf)];
  return slots.map((slot) => ({ ...slot, field: fieldOf(invoice, slot.key)! }));
}
