import { recordEvent } from '@dpq/audit';
import type { Tx } from '@dpq/db';
import { actorOf, assertHasMemory, type Viewer } from '@dpq/documents';
import { getCorrespondent } from '../directory/list.ts';

/** Forgets the lessons of one correspondent, or all of the tenant's. The documents keep their values. */
export async function resetMemory(tx: Tx, viewer: Viewer, correspondentId?: string): Promise<void> {
  let lessons = tx
    .updateTable('lessons')
    .set({ content: null, buyer: null, buyerCorrected: false })
    .where('content', 'is not', null);
  if (correspondentId) {
    await getCorrespondent(tx, viewer, correspondentId);
    lessons = lessons.where(
      'documentId',
      'in',
      tx.selectFrom('documents').select('id').where('correspondentId', '=', correspondentId),
    );
  }
  assertHasMemory(viewer);
  const { numUpdatedRows } = await lessons.executeTakeFirstOrThrow();
  const facts = { correspondentId, lessons: Number(numUpdatedRows) };
  await recordEvent(tx, { event: 'MEMORY_RESET', actor: actorOf(viewer), tenantId: viewer.tenantId, facts });
}
