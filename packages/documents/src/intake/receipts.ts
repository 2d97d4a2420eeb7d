import { createHash } from 'node:crypto';
import type { Tx } from '@dpq/db';
import { ApiError } from '@dpq/runtime';
import { findReadable } from '../access/find.ts';
import type { Viewer } from '../access/permissions.ts';
import type { Arrival } from './arrival.ts';

/**
 * Takes in a delivery once for good. Deduplication alone would not do: it forgets a document that is deleted, and a
 * sender that crashed before it could note the answer would bring that document back.
 */
export async function arriveOnce(
  tx: Tx,
  viewer: Viewer,
  { deliveryId, sha256 }: { deliveryId: string; sha256: string },
  arrive: () => Promise<Arrival>,
): Promise<Arrival> {
  const digest = createHash('sha256').update(sha256).update(deliveryId).digest();
  // This also locks the receipt, so that repeats of one delivery take turns.
  const isFirst = await tx
    .insertInto('intakeReceipts')
    .values({ tenantId: viewer.tenantId, uploaderId: viewer.id, digest })
    .onConflict((conflict) => conflict.doNothing())
    .returning('digest')
    .executeTakeFirst();

  if (isFirst) {
    const arrival = await arrive();
    await tx
      .updateTable('intakeReceipts')
      .set({ documentId: arrival.document.id })
      .where('uploaderId', '=', viewer.id)
      .where('digest', '=', digest)
      .execute();
    return arrival;
  }

  const { documentId } = await tx
    .selectFrom('intakeReceipts')
    .select('documentId')
    .where('uploaderId', '=', viewer.id)
    .where('digest', '=', digest)
    .executeTakeFirstOrThrow();
  const document = documentId && (await findReadable(tx, viewer, documentId));
  if (document && document.status !== 'ARCHIVED') return { document, deduplicated: true };
  throw new ApiError(
    'ALREADY_DELIVERED',
    'This file was delivered before, and its document has since been deleted or is no longer yours to read.',
  );
}
