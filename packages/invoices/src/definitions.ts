import { FIELD_NAMES, type FieldName } from './invoice.ts';

export const FIELD_TYPES = ['text', 'number', 'money', 'date', 'boolean', 'choice'] as const;
export type FieldType = (typeof FIELD_TYPES)[number];

/** One field of a type of document. */
export interface FieldDefinition {
  key: string;
  name: string;
  type: FieldType;
  /** What documents call it, besides its name. */
  labels: string[];
  /** The values of a `choice`. */
  options: string[];
  /** A document without it has a confidence of 0, so that a person looks at it. */
  required: boolean;
}

/** The invoice's schema, which is built in. */
export const INVOICE_FIELD_TYPES: Record<FieldName, FieldType> = {
  number: 'text',
  date: 'date',
  dueDate: 'date',
  seller: 'text',
  buyer: 'text',
  vatId: 'text',
  iban: 'text',
  currency: 'text',
  net: 'money',
  tax: 'money',
  total: 'money',
  amountDue: 'money',
  orderNumber: 'text',
  customerNumber: 'text',
  serviceStart: 'date',
  serviceEnd: 'date',
};

export const isInvoiceField = (key: string): key is FieldName => FIELD_NAMES.includes(key as FieldName);
