import type { Box } from '@dpq/extraction';

export const FIELD_NAMES = [
  'number',
  'date',
  'dueDate',
  'seller',
  'buyer',
  'vatId',
  'iban',
  'currency',
  'net',
  'tax',
  'total',
] as const;

export type FieldName = (typeof FIELD_NAMES)[number];

/** Where a value was read, best first. */
export const SOURCES = ['xml', 'gemini', 'builtin'] as const;

export type Source = (typeof SOURCES)[number];

export interface Place {
  page: number | null;
  box: Box | null;
}

export const NOWHERE: Place = { page: null, box: null };

/** What a source says about one field. */
export interface Reading extends Place {
  value: string | null;
  /** From 0 to 1. Only an exact source or a passed check gives `CHECKED` or more. */
  confidence: number;
  source: Source | null;
  /** Why the value is in doubt, in a sentence for the reviewer. */
  doubt: string | null;
}

export const MISSING: Reading = { value: null, confidence: 0, source: null, doubt: null, ...NOWHERE };

/** The confidence of a value that a check has confirmed. */
export const CHECKED = 0.95;
/** The most that a value gets on its label alone. */
export const UNCHECKED = 0.85;
/** The most that a value gets when there is a reason to doubt it. */
const DOUBTFUL = 0.5;

export function doubted(reading: Reading, doubt: string): Reading {
  return { ...reading, confidence: Math.min(reading.confidence, DOUBTFUL), doubt: reading.doubt ?? doubt };
}

export interface LineValues {
  description: string | null;
  quantity: string | null;
  unitPrice: string | null;
  amount: string | null;
}

export interface InvoiceLine extends LineValues, Place {
  confidence: number;
  source: Source;
}

export type Readings = Record<FieldName, Reading>;

/** Everything that was read from one invoice, credit note or receipt. */
export interface Invoice {
  source: Source;
  fields: Readings;
  lines: InvoiceLine[];
}

/** Builds an object with one entry for each field. */
export function mapFields<T>(valueOf: (name: FieldName) => T): Record<FieldName, T> {
  return Object.fromEntries(FIELD_NAMES.map((name) => [name, valueOf(name)])) as Record<FieldName, T>;
}
