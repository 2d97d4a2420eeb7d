import type { Db } from '@dpq/db';
import { ApiError } from '@dpq/runtime';
import { sql } from 'kysely';

export const tenantSuspended = (): ApiError =>
  new ApiError('TENANT_SUSPENDED', 'This organisation is suspended. Ask the operator of this service.');

/** Refuses a way in that carries no session or key. Staff have no tenant, and pass. */
export async function assertNotSuspended(db: Db, tenantId: string | undefined): Promise<void> {
  if (!tenantId) return;
  const { rows } = await sql<{ suspended: boolean }>`select is_suspended(${tenantId}) as suspended`.execute(
    db,
  );
  if (rows[0]!.suspended) throw tenantSuspended();
}
