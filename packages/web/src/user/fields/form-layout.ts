import type { KindName } from '../values/kinds.ts';
import { type Definition, type Field, fieldOf, type Invoice } from './use-invoice.ts';

/** The place of one field in the form. */
interface Slot {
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

export const INVOICE_SLOTS: Slot[] = [
  { key: 'seller', label: 'Seller', kind: 'text', span: 12 },
  { key: 'number', label: 'Invoice number', kind: 'text', span: 4 },
  { key: 'date', label: 'Date', kind: 'date', span: 4 },
  { key: 'dueDate', label: 'Due date', kind: 'date', span: 4 },
  { key: 'net', label: 'Net', kind: 'money', span: 4 },
  { key: 'tax', label: 'Tax', kind: 'money', span: 4 },
  { key: 'total', label: 'Total', kind: 'money', span: 4 },
  { key: 'currency', label: 'Currency', kind: 'currency', span: 4 },
  { key: 'iban', label: 'IBAN', kind: 'iban', span: 8 },
  { key: 'vatId', label: 'VAT ID', kind: 'text', span: 5 },
  { key: 'buyer', label: 'Buyer', kind: 'text', span: 7 },
  { key: 'amountDue', label: 'Amount due', kind: 'money', span: 4 },
  { key: 'orderNumber', label: 'Order number', kind: 'text', span: 4 },
  { key: 'customerNumber', label: 'Customer number', kind: 'text', span: 4 },
  { key: 'serviceStart', label: 'Service from', kind: 'date', span: 6 },
  { key: 'serviceEnd', label: 'Service until', kind: 'date', span: 6 },
];

const YES_OR_NO = [
  { value: 'true', label: 'Yes' },
  { value: 'false', label: 'No' },
];

export function slotOf({ key, name, type, options, required }: Definition): Slot {
  const slot = { key, label: name, required, span: type === 'text' ? 12 : 6 };
  if (type === 'boolean') return { ...slot, kind: 'text', choices: YES_OR_NO };
  if (type === 'choice')
    return { ...slot, kind: 'text', choices: options.map((value) => ({ value, label: value })) };
  return { ...slot, kind: type };
}

/** The invoice's fields, if the document is one, and then its own. */
export function formFieldsOf(invoice: Invoice): FormField[] {
  const slots = [...(invoice.isInvoice ? INVOICE_SLOTS : []), ...invoice.definitions.map(slotOf)];
  return slots.map((slot) => ({ ...slot, field: fieldOf(invoice, slot.key)! }));
}
