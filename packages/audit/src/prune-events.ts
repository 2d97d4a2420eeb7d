import type { Db } from '@dpq/db';
import { sql } from 'kysely';

const BATCH_SIZE = 5000;

type Batch = { deleted: number; lastId: number | null };

/** Deletes old events in batches, and gives their number. The function `prune_audit` decides what may go. */
export async function pruneEvents(db: Db, keepDays: number, signal: AbortSignal): Promise<number> {
  let deleted = 0;
  for (let after: number | null = 0; after !== null && !signal.aborted;) {
    const { rows }: { rows: Batch[] } =
      await sql<Batch>`select * from prune_audit(${keepDays}, ${after}, ${BATCH_SIZE})`.execute(db);
    deleted += rows[0]!.deleted;
    after = rows[0]!.lastId;
  }
  return deleted;
}
