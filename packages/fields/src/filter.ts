import { policyOf } from '@dpq/db';
import { daySchema, type DocumentQuery, type Viewer } from '@dpq/documents';
import { ApiError } from '@dpq/runtime';
import { type Expression, sql } from 'kysely';
import { z } from 'zod';
import { searchableName } from './storage.ts';

const amount = z.string().regex(/^-?\d{1,14}(\.\d{1,8})?$/, 'must be a decimal such as "1234.50"');

export const invoiceFilterSchema = z
  .object({
    seller: z.string().min(1).max(500).describe("Part of the seller's name, in any case."),
    issuedFrom: daySchema.describe('The invoice is dated on or after this day.'),
    issuedTo: daySchema.describe('The invoice is dated on or before this day.'),
    dueFrom: daySchema.describe('Due on or after this day.'),
    dueTo: daySchema.describe('Due on or before this day.'),
    totalMin: amount.describe('A total of at least this.'),
    totalMax: amount.describe('A total of at most this.'),
    currency: z.string().regex(/^[A-Z]{3}$/, 'must be an ISO 4217 code such as "EUR"'),
    reviewState: z
      .enum(['pending', 'approved', 'rejected', 'none'])
      .describe('`none`: has fields and needs no review.'),
  })
  .partial();

export type InvoiceFilter = z.output<typeof invoiceFilterSchema>;

/** The state of the review of a document's first upload, or null. */
export const REVIEW_STATE = sql<
  string | null
>`(select state from review_items where upload_id = documents.id)`;

function valueConditions({
  seller,
  issuedFrom,
  issuedTo,
  dueFrom,
  dueTo,
  totalMin,
  totalMax,
  currency,
}: InvoiceFilter): Expression<unknown>[] {
  const conditions = [
    seller && sql`strpos(seller, ${searchableName(seller)}) > 0`,
    issuedFrom && sql`issue_date >= ${issuedFrom}`,
    issuedTo && sql`issue_date <= ${issuedTo}`,
    dueFrom && sql`due_date >= ${dueFrom}`,
    dueTo && sql`due_date <= ${dueTo}`,
    totalMin && sql`total >= ${totalMin}`,
    totalMax && sql`total <= ${totalMax}`,
    currency && sql`currency = ${currency}`,
  ];
  return conditions.flatMap((condition) => condition || []);
}

export function assertFilterable(viewer: Viewer, filter: InvoiceFilter): void {
  if (policyOf(viewer).encryptsContent && valueConditions(filter).length > 0) {
    throw new ApiError(
      'VALIDATION_FAILED',
      'The fields of a custodial tenant are encrypted, so nothing can be filtered by their values.',
    );
  }
}

/** Narrows a query on documents by their invoice fields. */
export function filterByInvoice(
  documents: DocumentQuery,
  viewer: Viewer,
  filter: InvoiceFilter,
): DocumentQuery {
  assertFilterable(viewer, filter);
  const conditions = valueConditions(filter);
  if (filter.reviewState) conditions.push(sql`coalesce(${REVIEW_STATE}, 'none') = ${filter.reviewState}`);
  if (conditions.length === 0) return documents;
  return documents.where(
    sql<boolean>`exists (select from invoices where document_id = documents.id and ${sql.join(conditions, sql` and `)})`,
  );
}
