import type { Tx } from '@dpq/db';
import {
  actorOf,
  assertAllows,
  auditDocument,
  cipherOf,
  type Document,
  isBusy,
  type Viewer,
} from '@dpq/documents';
import {
  compactId,
  type Corrections,
  FIELD_NAMES,
  type FieldName,
  hasIbanChecksum,
  lineValues,
  MAX_TEXT_LENGTH,
  normalizeField,
  normalizeLine,
  normalizeTaxes,
  type StoredInvoice,
  toCurrency,
  toDate,
  toQuantity,
} from '@dpq/invoices';
import type { Keyring } from '@dpq/keys';
import { ApiError, assertUnchanged } from '@dpq/runtime';
import { z } from 'zod';
import { findInvoice, type InvoiceRow, openInvoice, saveInvoice } from './storage.ts';

const text = z.string().trim().min(1).max(MAX_TEXT_LENGTH);
const day = z.iso
  .date('must be a day such as 2026-12-31')
  .refine(toDate, 'must be in the year 1000 or later');
const decimal = z
  .string()
  .refine(toQuantity, 'must be a decimal such as "1234.50", with up to 14 digits before the point');

const FIELD_SCHEMAS = {
  number: text.nullable(),
  date: day.nullable(),
  dueDate: day.nullable(),
  seller: text.nullable(),
  buyer: text.nullable(),
  vatId: text.nullable(),
  iban: text.refine((iban) => hasIbanChecksum(compactId(iban)), 'has a wrong length or checksum').nullable(),
  currency: z.string().refine(toCurrency, 'must be an ISO 4217 code such as "EUR"').nullable(),
  net: decimal.nullable(),
  tax: decimal.nullable(),
  total: decimal.nullable(),
  amountDue: decimal.nullable(),
  orderNumber: text.nullable(),
  customerNumber: text.nullable(),
  serviceStart: day.nullable(),
  serviceEnd: day.nullable(),
} satisfies Record<FieldName, z.ZodType>;

const lineSchema = z.strictObject({
  description: text.nullable().default(null),
  quantity: decimal.nullable().default(null),
  unitPrice: decimal.nullable().default(null),
  amount: decimal.nullable().default(null),
});

const taxSchema = z.strictObject({
  rate: decimal.refine(
    (rate) => Number(rate) >= 0 && Number(rate) <= 100,
    'must be a percentage from 0 to 100',
  ),
  net: decimal.nullable().default(null),
  amount: decimal,
});

/** Null says that the document has no such value. */
export const correctionSchema = z
  .strictObject({
    ...FIELD_SCHEMAS,
    lines: z.array(lineSchema).max(5000).describe('Replaces all lines.'),
    taxes: z.array(taxSchema).max(50).describe('Replaces all taxes.'),
  })
  .partial();

export type CorrectionInput = z.output<typeof correctionSchema>;

/** The corrections after one more. The original stays what was read before the first. */
export function withCorrection(
  { read, corrections }: StoredInvoice,
  input: CorrectionInput,
  stamp: { by: string; at: string },
): Corrections {
  const next = { ...corrections };
  for (const name of FIELD_NAMES) {
    const value = input[name];
    if (value === undefined) continue;
    const { original } = corrections[name] ?? { original: read.fields[name]?.value ?? null };
    next[name] = { value: normalizeField(name, value), original, ...stamp };
  }
  if (input.lines) {
    const original = corrections.lines?.original ?? read.lines.map(lineValues);
    next.lines = { value: input.lines.map(normalizeLine), original, ...stamp };
  }
  if (input.taxes) {
    const original = corrections.taxes?.original ?? read.taxes ?? [];
    next.taxes = { value: normalizeTaxes(input.taxes), original, ...stamp };
  }
  return next;
}

export const etagOf = (row: Pick<InvoiceRow, 'revision'>): string => `"${row.revision}"`;

function noFields(document: Document): ApiError {
  if (document.enrichment === 'pending' || isBusy(document)) {
    return new ApiError('NOT_FOUND', 'This document has no fields yet. Wait for it with until=enriched.', {
      retryAfterSeconds: 1,
    });
  }
  const cause = document.enrichment === 'failed' ? ', because its enrichment failed' : '';
  return new ApiError('NOT_FOUND', `This document has no fields${cause}.`);
}

/** A document's invoice, provided that it is still the revision that `ifMatch` names. */
export async function getInvoice(tx: Tx, document: Document, ifMatch?: string): Promise<InvoiceRow> {
  const row = await findInvoice(tx, document.id);
  if (!row) throw noFields(document);
  assertUnchanged(ifMatch, etagOf(row), 'The fields have changed since you read them. Load them again.');
  return row;
}

/** Corrects and locks fields of a document that is locked for `correctFields`. */
export async function correctInvoice(
  tx: Tx,
  keyring: Keyring,
  viewer: Viewer,
  document: Document,
  { changes, ifMatch }: { changes: CorrectionInput; ifMatch: string | undefined },
): Promise<InvoiceRow> {
  const row = await getInvoice(tx, document, ifMatch);
  assertAllows(document, 'edit');
  const names = Object.keys(changes);
  if (names.length === 0) throw new ApiError('VALIDATION_FAILED', 'Name at least one field to correct.');

  const stored = openInvoice(await cipherOf(keyring, document), row);
  const corrections = withCorrection(stored, changes, { by: viewer.id, at: new Date().toISOString() });
  const corrected = { ...stored, corrections };
  await auditDocument(tx, document, {
    event: 'DOCUMENT_FIELDS_CORRECTED',
    actor: actorOf(viewer),
    facts: { fields: names },
  });
  return saveInvoice(tx, keyring, document, corrected, row);
}
