import { type InvoicesTable, now, type Tx } from '@dpq/db';
import { cipherOf, type Document, enqueueForDocument, searchableName } from '@dpq/documents';
import { comparable, nameKey, type Result, type StoredInvoice, toResult } from '@dpq/invoices';
import type { Cipher, Keyring } from '@dpq/keys';
import { type Selectable, sql } from 'kysely';
import { writeResultFilesJob } from './jobs.ts';

export type InvoiceRow = Selectable<InvoicesTable>;

const contextOf = (documentId: string): string => `invoice:${documentId}`;

export function openInvoice(cipher: Cipher, row: Pick<InvoiceRow, 'documentId' | 'content'>): StoredInvoice {
  return JSON.parse(cipher.open(row.content, contextOf(row.documentId)).toString()) as StoredInvoice;
}

export function findInvoice(tx: Tx, documentId: string): Promise<InvoiceRow | undefined> {
  return tx.selectFrom('invoices').selectAll().where('documentId', '=', documentId).executeTakeFirst();
}

/** A letterhead and an XML file often differ in the legal form. */
const LEGAL_FORM = /[ ,]+(?:gmbh.*|ag|ug|kg|ltd|limited|llc|inc|plc|sarl|sas?|b\.?v|n\.?v)\.?$/i;

async function identityOf(keyring: Keyring, tenantId: string, { fields }: Result): Promise<Buffer | null> {
  const [seller, number] = [fields.seller.value, fields.number.value];
  if (seller === null || number === null) return null;
  const key = await keyring.keyOf(tenantId);
  return key.hash(`invoice:${comparable(seller.replace(LEGAL_FORM, ''))}/${comparable(number)}`);
}

export type InvoiceHashes = Pick<InvoiceRow, 'sellerHash' | 'numberHash' | 'ibanHash'>;

/** What an invoice is compared with others by. */
export async function hashesOf(
  keyring: Keyring,
  tenantId: string,
  { fields, checks }: Result,
): Promise<InvoiceHashes> {
  const key = await keyring.keyOf(tenantId);
  const hash = (name: string, value: string | null): Buffer | null =>
    value ? key.hash(`${name}:${value}`) : null;
  return {
    sellerHash: hash('seller', nameKey(fields.seller.value ?? '')),
    numberHash: hash('number', comparable(fields.number.value ?? '')),
    ibanHash: hash('iban', checks.iban ? fields.iban.value : null),
  };
}

/** For fields that an earlier release has stored. It makes no new revision. */
export async function storeHashes(
  tx: Tx,
  keyring: Keyring,
  document: Document,
  result: Result,
): Promise<void> {
  await tx
    .updateTable('invoices')
    .set(await hashesOf(keyring, document.tenantId, result))
    .where('documentId', '=', document.id)
    .execute();
}

export type Provenance = Pick<InvoiceRow, 'sha256' | 'reader' | 'fallbackReason'>;

/** Stores a new revision for a locked document, and has its JSON and Parquet files written again. */
export async function saveInvoice(
  tx: Tx,
  keyring: Keyring,
  document: Document,
  invoice: StoredInvoice,
  { sha256, reader, fallbackReason }: Provenance,
): Promise<InvoiceRow> {
  const result = toResult(invoice);
  const cipher = await cipherOf(keyring, document);
  const { seller, date, dueDate, currency, total } = result.fields;
  const filterable = {
    seller: seller.value && searchableName(seller.value),
    issueDate: date.value,
    dueDate: dueDate.value,
    currency: currency.value,
    total: total.value,
  };
  const columns = {
    sha256,
    reader,
    fallbackReason,
    content: cipher.seal(JSON.stringify(invoice), contextOf(document.id)),
    identity: await identityOf(keyring, document.tenantId, result),
    ...(await hashesOf(keyring, document.tenantId, result)),
    ...(cipher.encrypts ? {} : filterable),
  };
  const firstRevision = sql<number>`1 + coalesce((select revision from removed_fields where document_id = ${document.id}), 0)`;
  await enqueueForDocument(tx, document, writeResultFilesJob, { documentId: document.id });
  return tx
    .insertInto('invoices')
    .values({ documentId: document.id, tenantId: document.tenantId, revision: firstRevision, ...columns })
    .onConflict((conflict) =>
      conflict
        .column('documentId')
        .doUpdateSet({ ...columns, revision: sql`invoices.revision + 1`, updatedAt: now }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
}
