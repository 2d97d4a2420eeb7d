import { getTenant } from '@dpq/accounts';
import type { Actor } from '@dpq/audit';
import type { ReviewState, Tx } from '@dpq/db';
import { actorOf, cipherOf, type Document, type Viewer } from '@dpq/documents';
import { type FieldsResult, findFields, openApprovedValues, sealApprovedValues } from '@dpq/fields';
import type { Keyring } from '@dpq/keys';
import { announceReview } from './announce.ts';
import { addChanges, coveredValues } from './changes.ts';
import { assertMayOverrule } from './overrule.ts';
import type { ReviewItem } from './queue.ts';
import { deadlineIn } from './settings.ts';

/** The items of a locked document that approve it, or that wait because a decision was taken back. */
function approvalsOf(tx: Tx, document: Document): Promise<ReviewItem[]> {
  return tx
    .selectFrom('reviewItems')
    .selectAll()
    .where('documentId', '=', document.id)
    .where((item) => item('state', '=', 'approved').or('changedFields', 'is not', null))
    .execute();
}

/** Puts a decided item of a locked document back into the queue, with a new deadline. */
async function reopen(
  tx: Tx,
  document: Document,
  item: ReviewItem,
  actor: Actor,
  changedFields: string[],
): Promise<void> {
  const dueAt = deadlineIn(await getTenant(tx, document.tenantId));
  await tx
    .updateTable('reviewItems')
    .set({
      state: 'pending',
      decidedBy: null,
      decidedAt: null,
      reason: null,
      revision: null,
      changedFields,
      dueAt,
    })
    .where('id', '=', item.id)
    .execute();
  await announceReview(tx, document, item, { type: 'reopened', actor, facts: { changedFields } });
}

/** Undoes a decision. The invoice is approved while any of its items is, so all approvals are undone together. */
export async function undoDecision(
  tx: Tx,
  document: Document,
  item: ReviewItem,
  viewer: Viewer,
): Promise<void> {
  const decided =
    item.state === 'approved'
      ? (await approvalsOf(tx, document)).filter(({ state }) => state === 'approved')
      : [item];
  await assertMayOverrule(tx, viewer, decided);
  for (const each of decided) await reopen(tx, document, each, actorOf(viewer), []);
}

/**
 * An approval is of one revision. Call this wherever a locked document's fields or type may have changed: it
 * reopens the approval if they have, and keeps the list of changes of a reopened review up to date.
 */
export async function reopenIfChanged(
  tx: Tx,
  keyring: Keyring,
  document: Document,
  actor: Actor,
  { earlier, result }: { earlier: FieldsResult; result: FieldsResult },
): Promise<void> {
  const cipher = await cipherOf(keyring, document);
  const { docType } = document;
  for (const item of await approvalsOf(tx, document)) {
    const soFar = {
      changedFields: item.changedFields ?? [],
      approvedValues: openApprovedValues(cipher, item),
    };
    const before = coveredValues(earlier, item.decidedType ?? docType);
    const { changedFields, approvedValues } = addChanges(soFar, before, coveredValues(result, docType));
    if (item.state === 'approved') {
      if (changedFields.length === 0) continue;
      await reopen(tx, document, item, actor, changedFields);
    }
    await tx
      .updateTable('reviewItems')
      .set({
        decidedType: docType,
        changedFields,
        approvedValues: sealApprovedValues(cipher, item.id, approvedValues),
      })
      .where('id', '=', item.id)
      .execute();
  }
}

/** Ends an approval in the commit in which a person sets another type, so that no export sees one without the other. */
export async function reopenIfRetyped(
  tx: Tx,
  keyring: Keyring,
  document: Document,
  actor: Actor,
): Promise<void> {
  const result = (await findFields(tx, keyring, document))?.result;
  if (!result) return;
  await reopenIfChanged(tx, keyring, document, actor, { earlier: result, result });
}

/** Deletes a locked document's items in some states. Whoever was told of an approval is told that it is gone. */
export async function withdrawFromReview(
  tx: Tx,
  document: Document,
  actor: Actor,
  states: ReviewState[],
): Promise<void> {
  const withdrawn = await tx
    .deleteFrom('reviewItems')
    .where('documentId', '=', document.id)
    .where('state', 'in', states)
    .returningAll()
    .execute();
  for (const item of withdrawn.filter(({ state, changedFields }) => state === 'approved' || changedFields)) {
    await announceReview(tx, document, item, { type: 'withdrawn', actor });
  }
}
