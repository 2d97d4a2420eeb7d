import { type Db, type Tables, type Tx, withTenant } from '@dpq/db';
import type { Viewer } from '@dpq/documents';
import { INVOICE_STATE, openResult } from '@dpq/fields';
import type { Cipher } from '@dpq/keys';
import { type SelectQueryBuilder, sql } from 'kysely';

const BATCH_SIZE = 1000;

/** The documents of an export, with their fields. */
export type Exported = SelectQueryBuilder<Tables, 'documents' | 'invoices', Record<never, never>>;

/** The selected invoices that share bytes, or seller and number, with another: the approved first, then the oldest. */
async function findCandidates(tx: Tx, exported: Exported): Promise<string[]> {
  const selected = exported.select([
    'documents.id',
    'documents.createdAt',
    sql<number>`count(*) over (partition by invoices.sha256)`.as('sameBytes'),
    sql<number>`count(invoices.identity) over (partition by invoices.identity)`.as('sameNumber'),
  ]);
  const rows = await tx
    .selectFrom(selected.as('documents'))
    .select('id')
    .where((row) => row('sameBytes', '>', 1).or('sameNumber', '>', 1))
    .orderBy(sql`case ${INVOICE_STATE} when 'approved' then 0 when 'rejected' then 2 else 1 end`)
    .orderBy('createdAt')
    .orderBy('id')
    .execute();
  return rows.map(({ id }) => id);
}

/**
 * For each duplicate among the selected invoices, the invoice that it repeats. Two are the same if their bytes are,
 * or their seller, number, type, date and total. Seller and number alone would not do: a credit note can carry its
 * invoice's number, and a misread number must not cost the export a real invoice.
 */
export async function findDuplicates(
  db: Db,
  cipher: Cipher,
  viewer: Viewer,
  exportedIn: (tx: Tx) => Exported,
): Promise<Map<string, string>> {
  const candidates = await withTenant(db, viewer.tenantId, (tx) => findCandidates(tx, exportedIn(tx)));
  const firstWith = new Map<string, string>();
  const duplicates = new Map<string, string>();
  for (let from = 0; from < candidates.length; from += BATCH_SIZE) {
    const ids = candidates.slice(from, from + BATCH_SIZE);
    const rows = await withTenant(db, viewer.tenantId, (tx) =>
      tx
        .selectFrom('invoices')
        .innerJoin('documents', 'documents.id', 'invoices.documentId')
        .select(['documentId', 'invoices.sha256', 'identity', 'content', 'docType'])
        .where('documentId', 'in', ids)
        .orderBy(sql`array_position(${ids}::uuid[], document_id)`)
        .execute(),
    );
    for (const { documentId, sha256, identity, content, docType } of rows) {
      const { date, currency, total } = openResult(cipher, { documentId, content }).fields;
      const values = [identity?.toString('base64'), docType, date.value, currency.value, total.value];
      const keys = identity ? [sha256, values.join()] : [sha256];
      const original = keys.map((key) => firstWith.get(key)).find(Boolean);
      if (original) duplicates.set(documentId, original);
      for (const key of keys) if (!firstWith.has(key)) firstWith.set(key, original ?? documentId);
    }
  }
  return duplicates;
}
