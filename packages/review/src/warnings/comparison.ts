import { policyOf, type Tables, type Tx } from '@dpq/db';
import { type Document, readableDocuments, type Viewer } from '@dpq/documents';
import { INVOICE_STATE, type InvoiceHashes, type FieldsRow, openResult } from '@dpq/fields';
import type { Result } from '@dpq/invoices';
import type { Cipher } from '@dpq/keys';
import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import type { Warning } from './warning.ts';

const MAX_EVIDENCE = 5;

/** An invoice that is being compared with others, with or without corrections that are not stored yet. */
export interface Comparison {
  tx: Tx;
  cipher: Cipher;
  /** Null compares with everything, which only a standard tenant may. */
  viewer: Viewer | null;
  document: Document;
  result: Result;
  hashes: InvoiceHashes;
}

export type InvoiceQuery = SelectQueryBuilder<Tables, 'documents' | 'invoices', Record<never, never>>;

export const IS_APPROVED_BY_PERSON = sql<boolean>`exists (
  select from review_items where document_id = documents.id and state = 'approved' and decided_by is not null)`;

export const IS_NOT_REJECTED = sql<boolean>`(${INVOICE_STATE} is distinct from 'rejected')`;

export const arrivedBefore = ({ id }: Document): RawBuilder<boolean> =>
  sql`(documents.created_at, documents.id) < (select own.created_at, own.id from documents own where own.id = ${id})`;

export function isReadable({ tx, viewer }: Comparison): RawBuilder<boolean> {
  if (!viewer) return sql`true`;
  const readable = readableDocuments(tx, viewer).select('id').as('readable');
  return sql`exists (select from ${readable} where readable.id = documents.id)`;
}

/** The invoices that count: all of a standard tenant, and in a custodial one those that the viewer may read. */
export function comparedInvoices(comparison: Comparison): InvoiceQuery {
  return comparison.tx
    .selectFrom('documents')
    .innerJoin('invoices', 'invoices.documentId', 'documents.id')
    .where('documents.status', 'in', ['ACTIVE', 'SUPERSEDED'])
    .where('documents.splitState', 'is distinct from', 'suggested')
    .$if(!policyOf(comparison.document).revealsCopies, (all) => all.where(isReadable(comparison)));
}

export function resultOf({ cipher }: Comparison, row: Pick<FieldsRow, 'documentId' | 'content'>): Result {
  return openResult(cipher, row);
}

/** In a custodial tenant each look at a record's values is audited, so a warning quotes none. */
export function evidenceFrom(
  { document }: Comparison,
  readable: Warning['documents'],
  expected: string | null,
): Pick<Warning, 'expected' | 'documents'> {
  return {
    expected: policyOf(document).auditsViews ? null : expected,
    documents: readable
      .slice(0, MAX_EVIDENCE)
      .map(({ documentId, fileName, title }) => ({ documentId, fileName, title })),
  };
}
