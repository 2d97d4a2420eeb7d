import { openDatabase, type Tables } from '@dpq/db';
import { sql, type UpdateObject } from 'kysely';
import type { DatabaseAddress } from './database.ts';

type Dated = 'documents' | 'members' | 'activityEvents';

/** Ages a row past the triggers that forbid it, which only a superuser can do. */
export async function rewriteHistory(
  { superuserUrl }: DatabaseAddress,
  table: Dated,
  id: string | number,
  changes: UpdateObject<Tables, Dated>,
): Promise<void> {
  const database = openDatabase(superuserUrl, { poolSize: 1 });
  try {
    await database.db.transaction().execute(async (tx) => {
      await sql`set local session_replication_role = replica`.execute(tx);
      await tx.updateTable(table).set(changes).where('id', '=', id).execute();
    });
  } finally {
    await database.close();
  }
}
