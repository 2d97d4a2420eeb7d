import type { Tx } from '@dpq/db';
import { cipherOf, type Document, type Viewer } from '@dpq/documents';
import { correctInvoice, type CorrectionInput, type InvoiceRow, openInvoice } from '@dpq/fields';
import { toResult } from '@dpq/invoices';
import type { Keyring } from '@dpq/keys';
import { refreshPriority } from './enter.ts';

/** Corrects fields of a document that is locked for `correctFields`, and keeps its review in step. */
export async function correctAndReview(
  tx: Tx,
  keyring: Keyring,
  viewer: Viewer,
  document: Document,
  correction: { changes: CorrectionInput; ifMatch: string | undefined },
): Promise<InvoiceRow> {
  const row = await correctInvoice(tx, keyring, viewer, document, correction);
  await refreshPriority(tx, document, toResult(openInvoice(await cipherOf(keyring, document), row)));
  return row;
}
