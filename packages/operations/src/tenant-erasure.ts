import { type Db, now, secondsFromNow } from '@dpq/db';
import type { Logger } from '@dpq/runtime';
import type { ObjectStore } from '@dpq/storage';
import { sql } from 'kysely';
import { keptRecordsRefusal, lockTenant } from './suspension.ts';

interface Dependencies {
  db: Db;
  store: ObjectStore;
  log: Logger;
}

/** An upload that was under way, or a presigned URL, can still write after the erasure. Neither lasts this long. */
const LAST_PASS_AFTER_SECONDS = 48 * 3600;
const OBJECTS_AT_ONCE = 500;
/** The next tick goes on from there, so that ticks do not pile up on a large tenant. */
const TICK_MS = 50_000;

/** False while a record must be kept or a job still runs, and if staff have cancelled it meanwhile. */
function start(db: Db, tenantId: string): Promise<boolean> {
  return db.transaction().execute(async (tx) => {
    await lockTenant(tx, tenantId);
    const running = await tx
      .selectFrom('jobs')
      .select('id')
      .where('tenantId', '=', tenantId)
      .where('leaseId', 'is not', null)
      .where('leaseExpiresAt', '>', now)
      .executeTakeFirst();
    if (running || (await keptRecordsRefusal(tx, tenantId))) return false;
    const { rows } = await sql<{ ok: boolean }>`select start_tenant_erasure(${tenantId}) as ok`.execute(tx);
    return rows[0]!.ok;
  });
}

/** Deletes the rows and then the objects, and says whether it got to the end. Every step can be repeated. */
async function empty({ db, store }: Dependencies, tenantId: string, signal: AbortSignal): Promise<boolean> {
  for (;;) {
    if (signal.aborted) return false;
    const { rows } = await sql<{ count: number }>`select erase_tenant_rows(${tenantId}) as count`.execute(db);
    if (rows[0]!.count === 0) break;
  }
  const keys: string[] = [];
  for await (const { key } of store.list(`${tenantId}/`)) {
    if (signal.aborted) return false;
    keys.push(key);
    if (keys.length === OBJECTS_AT_ONCE) await store.delete(keys.splice(0));
  }
  await store.delete(keys);
  return true;
}

/** Erases the tenants whose grace has ended, and goes on with any erasure that was interrupted. */
export async function eraseDueTenants(
  deps: Dependencies,
  shutdown: AbortSignal,
): Promise<{ erased: number; waiting: number }> {
  const { db } = deps;
  const signal = AbortSignal.any([shutdown, AbortSignal.timeout(TICK_MS)]);
  const due = await db
    .selectFrom('tenantErasures')
    .select(['id', 'startedAt', 'finishedAt'])
    .where('eraseAt', '<=', now)
    .where(sql<boolean>`(finished_at is null or finished_at < ${secondsFromNow(-LAST_PASS_AFTER_SECONDS)})`)
    .orderBy('eraseAt')
    .execute();

  const report = { erased: 0, waiting: 0 };
  const errors: unknown[] = [];
  for (const { id, startedAt, finishedAt } of due) {
    try {
      if (!(startedAt || (await start(db, id))) || !(await empty(deps, id, signal))) {
        report.waiting += 1;
      } else if (finishedAt) {
        await db.deleteFrom('tenantErasures').where('id', '=', id).execute();
      } else {
        await sql`select finish_tenant_erasure(${id})`.execute(db);
        report.erased += 1;
      }
    } catch (err) {
      errors.push(err);
      deps.log.error({ tenantId: id, err }, 'a tenant could not be erased');
    }
  }
  // One tenant's failure holds up no other, and staff still see it as the task's error.
  if (errors.length > 0) throw errors[0];
  return report;
}
