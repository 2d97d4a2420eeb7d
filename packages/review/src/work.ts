import { getTenant } from '@dpq/accounts';
import { now, secondsFromNow, type Tx } from '@dpq/db';
import {
  actorOf,
  auditDocument,
  cipherOf,
  type Document,
  type DocumentQuery,
  lockFor,
  may,
  readableDocuments,
  type Viewer,
} from '@dpq/documents';
import { type CorrectionInput, getInvoice, openInvoice } from '@dpq/fields';
import { mapFields, toResult } from '@dpq/invoices';
import type { Keyring } from '@dpq/keys';
import { publishWebhookEvent } from '@dpq/notifications';
import { ApiError, cleanText } from '@dpq/runtime';
import { correctAndReview } from './correct.ts';
import { IS_CLAIMED, itemsOf, noSuchItem, rank, reasonContext, type ReviewItem } from './queue.ts';
import { reviewSettings } from './settings.ts';

const UNCLAIMED = { claimedBy: null, claimExpiresAt: null };

/** Whoever may correct a document's fields may review it. That depends on the role, and on whose upload it is. */
function reviewableDocuments(tx: Tx, viewer: Viewer): DocumentQuery {
  const mayCorrectUploadOf = (id: string): boolean =>
    may(viewer, 'correctFields', { uploaderId: id, ownerId: id, custodianId: null, scanVerdict: 'clean' });
  const documents = readableDocuments(tx, viewer);
  if (mayCorrectUploadOf('anyone')) return documents;
  if (!mayCorrectUploadOf(viewer.id)) throw new ApiError('FORBIDDEN', 'Your role may not review documents.');
  return documents.where((where) =>
    where('documents.uploaderId', '=', viewer.id).or('documents.ownerId', '=', viewer.id),
  );
}

async function claim(tx: Tx, viewer: Viewer, id: string, minutes: number): Promise<void> {
  await tx
    .updateTable('reviewItems')
    .set({ claimedBy: viewer.id, claimExpiresAt: secondsFromNow(minutes * 60) })
    .where('id', '=', id)
    .execute();
}

/** Claims the most pressing item that nobody holds, and gives its id. */
export async function claimNext(tx: Tx, viewer: Viewer, skipped: string[]): Promise<string | undefined> {
  const settings = reviewSettings(await getTenant(tx, viewer.tenantId));
  const item = await itemsOf(reviewableDocuments(tx, viewer))
    .select('reviewItems.id')
    .where('reviewItems.state', '=', 'pending')
    .where(({ not }) => not(IS_CLAIMED))
    .$if(skipped.length > 0, (items) => items.where('reviewItems.id', 'not in', skipped))
    .orderBy(rank(settings.reviewSlaHours), 'desc')
    .limit(1)
    .forNoKeyUpdate('reviewItems')
    .skipLocked()
    .executeTakeFirst();
  if (item) await claim(tx, viewer, item.id, settings.reviewClaimMinutes);
  return item?.id;
}

/** Locks the document and then an item that is pending and that nobody else holds. */
async function lockItem(
  tx: Tx,
  viewer: Viewer,
  id: string,
): Promise<{ item: ReviewItem; document: Document }> {
  const visible = await itemsOf(readableDocuments(tx, viewer))
    .select('documents.id')
    .where('reviewItems.id', '=', id)
    .executeTakeFirst();
  if (!visible) throw noSuchItem();
  const document = await lockFor(tx, viewer, 'correctFields', visible.id);
  const item = await tx
    .selectFrom('reviewItems')
    .selectAll()
    .select(IS_CLAIMED.as('isClaimed'))
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!item) throw noSuchItem();
  if (item.state !== 'pending') throw new ApiError('CONFLICT', `This item has already been ${item.state}.`);
  if (item.isClaimed && item.claimedBy !== viewer.id) {
    throw new ApiError(
      'CONFLICT',
      `Someone else holds this item until ${item.claimExpiresAt?.toISOString()}.`,
    );
  }
  return { item, document };
}

/** Claims one item, or extends the viewer's own claim on it. */
export async function claimItem(tx: Tx, viewer: Viewer, id: string): Promise<void> {
  await lockItem(tx, viewer, id);
  await claim(tx, viewer, id, reviewSettings(await getTenant(tx, viewer.tenantId)).reviewClaimMinutes);
}

export async function releaseItem(tx: Tx, viewer: Viewer, id: string): Promise<void> {
  await lockItem(tx, viewer, id);
  await tx.updateTable('reviewItems').set(UNCLAIMED).where('id', '=', id).execute();
}

export type Decision = { ifMatch: string | undefined } & (
  | { state: 'approved'; changes?: CorrectionInput | undefined; reason?: undefined }
  | { state: 'rejected'; reason: string; changes?: undefined }
);

/** Approves or rejects an item, with its corrections, its audit event and its webhook. */
export async function decideItem(
  tx: Tx,
  keyring: Keyring,
  viewer: Viewer,
  id: string,
  decision: Decision,
): Promise<void> {
  const { state, reason, changes = {}, ifMatch } = decision;
  const { item, document } = await lockItem(tx, viewer, id);
  const row =
    Object.keys(changes).length > 0
      ? await correctAndReview(tx, keyring, viewer, document, { changes, ifMatch })
      : await getInvoice(tx, document, ifMatch);
  const cipher = await cipherOf(keyring, document);
  const sealedReason = reason === undefined ? null : cipher.seal(cleanText(reason), reasonContext(id));
  await tx
    .updateTable('reviewItems')
    .set({ ...UNCLAIMED, state, decidedBy: viewer.id, decidedAt: now, reason: sealedReason })
    .where('id', '=', id)
    .execute();
  await auditDocument(tx, document, {
    event: state === 'approved' ? 'REVIEW_APPROVED' : 'REVIEW_REJECTED',
    actor: actorOf(viewer),
    facts: { reviewId: id, revision: row.revision },
  });

  const { fields } = toResult(openInvoice(cipher, row));
  const content = { fileName: document.fileName, fields: mapFields((name) => fields[name].value), reason };
  await publishWebhookEvent(tx, {
    tenantId: document.tenantId,
    type: `review.${state}`,
    data: {
      documentId: document.id,
      reviewId: id,
      reviewerId: viewer.id,
      duplicate: item.duplicate,
      ...(cipher.encrypts ? {} : content),
    },
  });
}
