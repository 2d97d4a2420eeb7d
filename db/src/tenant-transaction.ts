import { sql, type Transaction } from 'kysely';
import type { Db } from './connection.ts';
import type { Tables } from './tables.ts';

export type Tx = Transaction<Tables>;

/** Makes one tenant's rows visible until the transaction ends. Nothing outlives it, so poolers are safe. */
export async function setTenant(tx: Tx, tenantId: string): Promise<void> {
  await sql`select set_config('dpq.tenant_id', ${tenantId}, true)`.execute(tx);
}

/** Runs `work` in one transaction in which row-level security shows one tenant's rows. */
export function withTenant<T>(db: Db, tenantId: string, work: (tx: Tx) => Promise<T>): Promise<T> {
  return db.transaction().execute(async (tx) => {
    await setTenant(tx, tenantId);
    return work(tx);
  });
}
