import type { Tenant } from '@dpq/accounts';
import { SYSTEM } from '@dpq/audit';
import { policyOf, type Tx } from '@dpq/db';
import { auditDocument, type Document } from '@dpq/documents';
import { cipherOf, findInvoice, openInvoice, type Provenance, saveInvoice } from '@dpq/fields';
import { FIELD_NAMES, type Invoice, READER_VERSION, type Result, toResult } from '@dpq/invoices';
import type { Cipher, Keyring } from '@dpq/keys';
import { enterReview } from '@dpq/review';
import { sql } from 'kysely';

/** Names everything besides the bytes that a reading depends on. */
export function readerName(textEngine: string, geminiModel: string | null): string {
  return [READER_VERSION, textEngine, geminiModel ?? 'builtin'].join('/');
}

/** What was read from the same bytes before. Corrections stay with the document that they were made on. */
export async function findCachedReading(
  tx: Tx,
  cipher: Cipher,
  { sha256, reader }: Omit<Provenance, 'fallbackReason'>,
): Promise<Invoice | undefined> {
  const row = await tx
    .selectFrom('invoices')
    .select(['documentId', 'content'])
    .where('sha256', '=', sha256)
    .where('reader', '=', reader)
    .limit(1)
    .executeTakeFirst();
  return row && openInvoice(cipher, row).read;
}

async function hasSameBytes(tx: Tx, document: Document, sha256: string): Promise<boolean> {
  // Copies that are read at the same moment take turns here, so that only one counts as the first.
  await sql`select pg_advisory_xact_lock(hashtext('dpq.invoice'), hashtext(${document.tenantId + sha256}))`.execute(
    tx,
  );
  const other = await tx
    .selectFrom('invoices')
    .select('documentId')
    .where('sha256', '=', sha256)
    .where('documentId', '<>', document.id)
    .limit(1)
    .executeTakeFirst();
  return other !== undefined;
}

const differ = (a: Result, b: Result): boolean =>
  FIELD_NAMES.some((name) => a.fields[name].value !== b.fields[name].value);

export interface NewReading extends Provenance {
  read: Invoice;
  cached: boolean;
}

/** Stores a reading of a locked document under its corrections, and puts it up for review. */
export async function recordReading(
  tx: Tx,
  keyring: Keyring,
  tenant: Tenant,
  document: Document,
  reading: NewReading,
): Promise<{ source: string; confidence: number; cached: boolean }> {
  const earlierRow = await findInvoice(tx, document.id);
  const earlier = earlierRow && openInvoice(await cipherOf(keyring, document), earlierRow);
  const invoice = { read: reading.read, corrections: earlier?.corrections ?? {} };
  const result = toResult(invoice);
  // In custody, the mark would tell a reader that a record which they may not see has the same bytes.
  const isDuplicate =
    !earlier && policyOf(document).revealsCopies && (await hasSameBytes(tx, document, reading.sha256));

  await saveInvoice(tx, keyring, document, invoice, reading);
  await enterReview(tx, tenant, document, result, {
    isDuplicate,
    hasChanged: earlier !== undefined && differ(toResult(earlier), result),
  });
  // Every reader sees the trail, and a cache hit says that somebody else holds the same file.
  const facts = { source: result.source, confidence: result.confidence };
  await auditDocument(tx, document, { event: 'DOCUMENT_FIELDS_EXTRACTED', actor: SYSTEM, facts });
  return { ...facts, cached: reading.cached };
}
