import { jsonb, now, type Tables, type Tx } from '@dpq/db';
import type { Document, EnrichmentCause } from '@dpq/documents';
import type { Lesson } from '@dpq/invoices';
import type { SelectQueryBuilder } from 'kysely';

/** Of a correspondent's lessons, only this many of the newest count. */
const LESSONS_IN_FORCE = 20;

/** What people have confirmed on one document. */
export type Taught = {
  /** What the classifier gives unaided, and what a person set or approved. */
  type?: { detected: string; confirmed: string };
  seller?: { name: string; wasCorrected: boolean };
  currency?: string;
  /** Where the values stand, and the order of day and month. */
  layout?: Lesson;
};

export interface StoredLesson {
  documentId: string;
  taughtAt: Date;
  taught: Taught;
}

/** A document in the bin teaches nothing until it is restored. */
export function lessonsInForce(
  tx: Tx,
): SelectQueryBuilder<Tables, 'lessons' | 'documents', Record<never, never>> {
  return tx
    .selectFrom('lessons')
    .innerJoin('documents', 'documents.id', 'lessons.documentId')
    .where('lessons.content', 'is not', null)
    .where('documents.status', 'in', ['ACTIVE', 'SUPERSEDED'])
    .where((where) => where('splitState', 'is', null).or('splitState', '=', 'declined'));
}

/** The newest first. */
export async function findLessons(tx: Tx, correspondentId: string): Promise<StoredLesson[]> {
  const rows = await lessonsInForce(tx)
    .select(['documentId', 'taughtAt', 'content'])
    .where('correspondentId', '=', correspondentId)
    .orderBy('taughtAt', 'desc')
    .limit(LESSONS_IN_FORCE)
    .execute();
  return rows.map(({ content, ...lesson }) => ({ ...lesson, taught: content as Taught }));
}

export interface NewLesson {
  taught: Taught;
  buyer: { name: string; wasCorrected: boolean } | undefined;
  cause: EnrichmentCause;
}

export async function storeLesson(
  tx: Tx,
  document: Document,
  { taught, buyer, cause }: NewLesson,
): Promise<void> {
  const columns = {
    content: jsonb(taught),
    buyer: buyer?.name ?? null,
    buyerCorrected: buyer?.wasCorrected ?? false,
  };
  await tx
    .insertInto('lessons')
    .values({
      documentId: document.id,
      tenantId: document.tenantId,
      ...columns,
      taughtAt: cause === 'upgraded' ? document.createdAt : now,
    })
    .onConflict((conflict) => {
      const update = conflict.column('documentId');
      // Only a person's act renews a lesson. Any other run leaves it its age, and forgotten after a reset.
      return cause === 'confirmed'
        ? update.doUpdateSet({ ...columns, taughtAt: now })
        : update.doUpdateSet(columns).where('lessons.content', 'is not', null);
    })
    .execute();
}

/** The document's next enrichment then learns afresh whatever is confirmed on it, also after a reset. */
export async function dropLesson(tx: Tx, documentId: string): Promise<void> {
  await tx.deleteFrom('lessons').where('documentId', '=', documentId).execute();
}
