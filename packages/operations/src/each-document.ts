import { type Db, type Tx, withTenant } from '@dpq/db';
import { type Document, type DocumentQuery, lockDocument } from '@dpq/documents';
import type { Logger } from '@dpq/runtime';

export type Sweep = (deps: { db: Db; log: Logger }, signal: AbortSignal) => ReturnType<typeof eachDocument>;

const BATCH_SIZE = 200;
const MAX_BATCHES = 50;

/**
 * Acts on each document that `due` selects, in a transaction of its own and under its lock. `due` is asked
 * again under the lock, and a document that fails does not hold up the others. Gives the counts.
 */
export async function eachDocument(
  deps: { db: Db; log: Logger },
  signal: AbortSignal,
  due: (documents: DocumentQuery) => DocumentQuery,
  act: (tx: Tx, document: Document) => Promise<unknown>,
): Promise<{ done: number; failed: number }> {
  const failedIds: string[] = [];
  let done = 0;

  async function actIfStillDue(tx: Tx, id: string): Promise<boolean> {
    const document = await lockDocument(tx, id);
    const stillDue = await due(tx.selectFrom('documents'))
      .select('id')
      .where('id', '=', id)
      .executeTakeFirst();
    if (!document || !stillDue) return false;
    await act(tx, document);
    return true;
  }

  for (let batch = 0; batch < MAX_BATCHES; batch += 1) {
    const found = await due(deps.db.selectFrom('documents'))
      .select(['id', 'tenantId'])
      .$if(failedIds.length > 0, (query) => query.where('id', 'not in', failedIds))
      .limit(BATCH_SIZE)
      .execute();
    for (const { id, tenantId } of found) {
      if (signal.aborted) break;
      try {
        if (await withTenant(deps.db, tenantId, (tx) => actIfStillDue(tx, id))) done += 1;
      } catch (err) {
        failedIds.push(id);
        deps.log.error({ documentId: id, err }, 'a task failed on a document');
      }
    }
    if (found.length < BATCH_SIZE || signal.aborted) break;
  }
  return { done, failed: failedIds.length };
}
