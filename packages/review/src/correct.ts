import type { Tx } from '@dpq/db';
import { actorOf, type Document, requestLearning, type Viewer } from '@dpq/documents';
import {
  applyCorrection,
  type CorrectionInput,
  type DocumentFields,
  removeFields,
  requireFields,
} from '@dpq/fields';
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
  { changes, ifMatch }: { changes: CorrectionInput; ifMatch: string | undefined },
): Promise<DocumentFields> {
  const fields = await requireFields(tx, keyring, document, ifMatch);
  const corrected = await applyCorrection(tx, keyring, viewer, document, { fields, changes });
  const { result } = corrected;
  await reopenIfChanged(tx, keyring, document, actorOf(viewer), { earlier: fields.result, result });
  await refreshPriority(tx, document, result);
  await requestLearning(tx, document);
  return corrected;
}

/** Removes the fields of a document that is locked for `correctFields`, and its review with them. */
export async function removeFieldsAndReview(
  tx: Tx,
  keyring: Keyring,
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
  await removeFields(tx, document, actorOf(viewer), await requireFields(tx, keyring, document, ifMatch));
  await withdrawFromReview(tx, document, actorOf(viewer), ['pending', 'approved', 'rejected']);
  await requestLearning(tx, document);
}
