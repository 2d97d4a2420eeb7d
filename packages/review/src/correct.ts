import type { Tx } from '@dpq/db';
import { actorOf, cipherOf, type Document, requestLearning, type Viewer } from '@dpq/documents';
import {
  correctInvoice,
  type CorrectionInput,
  getInvoice,
  type InvoiceRow,
  openInvoice,
  removeFields,
} from '@dpq/fields';
import { toResult } from '@dpq/invoices';
import type { Keyring } from '@dpq/keys';
import { refreshPriority } from './enter.ts';
import { assertMayOverrule } from './overrule.ts';
import { reopenIfChanged, withdrawFromReview } from './reopen.ts';

/** Corrects fields of a document that is locked for `correctFields`, and keeps its review in step. */
export async function correctAndReview(
  tx: Tx,
  keyring: Keyring,
  viewer: Viewer,
  document: Document,
  correction: { changes: CorrectionInput; ifMatch: string | undefined },
): Promise<InvoiceRow> {
  const cipher = await cipherOf(keyring, document);
  const earlier = toResult(openInvoice(cipher, await getInvoice(tx, document)));
  const row = await correctInvoice(tx, keyring, viewer, document, correction);
  const result = toResult(openInvoice(cipher, row));
  await reopenIfChanged(tx, keyring, document, actorOf(viewer), { earlier, result });
  await refreshPriority(tx, document, result);
  await requestLearning(tx, document);
  return row;
}

/** Removes the fields of a document that is locked for `correctFields`, and its review with them. */
export async function removeFieldsAndReview(
  tx: Tx,
  viewer: Viewer,
  document: Document,
  ifMatch: string | undefined,
): Promise<void> {
  const items = await tx
    .selectFrom('reviewItems')
    .selectAll()
    .where('documentId', '=', document.id)
    .execute();
  await assertMayOverrule(tx, viewer, items);
  await removeFields(tx, document, actorOf(viewer), ifMatch);
  await withdrawFromReview(tx, document, actorOf(viewer), ['pending', 'approved', 'rejected']);
  await requestLearning(tx, document);
}
