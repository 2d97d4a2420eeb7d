import { keysetPage, type LegalHoldsTable, now, type ListPage, type PageRequest, type Tx } from '@dpq/db';
import { actorOf, auditDocument, type Document, type Viewer } from '@dpq/documents';
import { ApiError } from '@dpq/runtime';
import type { Selectable } from 'kysely';

/** A hold covers every version of a document. Several can apply at once, one for each matter. */
export type LegalHold = Selectable<LegalHoldsTable>;

export function listHolds(tx: Tx, { seriesId }: Document, page: PageRequest): Promise<ListPage<LegalHold>> {
  const holds = tx.selectFrom('legalHolds').selectAll().where('seriesId', '=', seriesId);
  return keysetPage(holds, page, ['placedAt', 'id']);
}

/** Lock the document first: a purge takes the same lock, and so either came before or sees the hold. */
export async function placeHold(
  tx: Tx,
  admin: Viewer,
  document: Document,
  reason: string,
): Promise<LegalHold> {
  const { tenantId, seriesId } = document;
  const hold = await tx
    .insertInto('legalHolds')
    .values({ tenantId, seriesId, reason, placedBy: admin.id })
    .returningAll()
    .executeTakeFirstOrThrow();
  await auditDocument(tx, document, {
    event: 'LEGAL_HOLD_PLACED',
    actor: actorOf(admin),
    facts: { holdId: hold.id },
    note: { reason },
  });
  return hold;
}

export async function liftHold(
  tx: Tx,
  admin: Viewer,
  document: Document,
  { holdId, reason }: { holdId: string; reason: string },
): Promise<LegalHold> {
  const hold = await tx
    .updateTable('legalHolds')
    .set({ liftReason: reason, liftedBy: admin.id, liftedAt: now })
    .where('id', '=', holdId)
    .where('seriesId', '=', document.seriesId)
    .where('liftedAt', 'is', null)
    .returningAll()
    .executeTakeFirstOrThrow(() => new ApiError('NOT_FOUND', 'No such hold is in force on this document.'));
  await auditDocument(tx, document, {
    event: 'LEGAL_HOLD_LIFTED',
    actor: actorOf(admin),
    facts: { holdId },
    note: { reason },
  });
  return hold;
}
