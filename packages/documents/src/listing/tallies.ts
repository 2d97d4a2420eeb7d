import type { Db } from '@dpq/db';
import { type RawBuilder, sql } from 'kysely';

/**
 * The live documents that `document_tallies` leaves out, because they are not ACTIVE. They are few, and are counted
 * one by one. Each arm is the condition of a partial index.
 */
export const IS_NOT_TALLIED: RawBuilder<boolean> = sql<boolean>`(
  documents.status in ('PENDING_UPLOAD', 'PROCESSING', 'PROCESSING_FAILED') or documents.status = 'STORED')`;

/** The number of a tenant's ACTIVE documents. */
export async function countActive(db: Db, tenantId: string): Promise<number> {
  const { count } = await db
    .selectFrom('documentTallies')
    .select(sql<number>`coalesce(sum(count), 0)::integer`.as('count'))
    .where('tenantId', '=', tenantId)
    .where('kind', '=', 'all')
    .executeTakeFirstOrThrow();
  return count;
}
