import { withTenant } from '@dpq/db';
import { findOrphans } from '@dpq/documents';
import type { CronTask } from '../cron/task.ts';
import type { Dependencies } from '../dependencies.ts';

/** Bytes are written before their row commits. No upload or attempt takes nearly this long between the two. */
const MARGIN_MS = 48 * 3600 * 1000;
const BATCH_SIZE = 500;

async function deleteOrphans({ db, store }: Dependencies, tenantId: string, keys: string[]): Promise<number> {
  if (keys.length === 0) return 0;
  const orphans = await withTenant(db, tenantId, (tx) => findOrphans(tx, keys));
  await store.delete(orphans);
  return orphans.length;
}

/** Looks only under the tenants of this database, so whatever else shares the bucket is safe. */
export const sweepOrphans: CronTask = {
  name: 'sweep_orphans',
  schedule: '0 4 * * *',
  async run(deps, signal) {
    const before = new Date(Date.now() - MARGIN_MS);
    const tenants = await deps.db.selectFrom('tenants').select('id').execute();
    const unfinished = await deps.store.discardUnfinished(before, (key) =>
      tenants.some(({ id }) => key.startsWith(`${id}/`)),
    );

    let deleted = 0;
    for (const tenant of tenants) {
      const batch: string[] = [];
      for await (const { key, modifiedAt } of deps.store.list(`${tenant.id}/`)) {
        if (signal.aborted) return { deleted, unfinished };
        if (modifiedAt < before) batch.push(key);
        if (batch.length === BATCH_SIZE) deleted += await deleteOrphans(deps, tenant.id, batch.splice(0));
      }
      deleted += await deleteOrphans(deps, tenant.id, batch);
    }
    return { deleted, unfinished };
  },
};
