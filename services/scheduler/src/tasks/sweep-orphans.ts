import { sql } from 'kysely';
import type { CronTask } from '../cron/task.ts';
import type { Dependencies } from '../dependencies.ts';
import { documentIdOf, isOrphan } from './orphans.ts';

/** Bytes are written before their row commits. No upload or attempt takes nearly this long between the two. */
const MARGIN_MS = 48 * 3600 * 1000;
const BATCH_SIZE = 500;

async function deleteOrphans({ db, store }: Dependencies, keys: string[]): Promise<number> {
  if (keys.length === 0) return 0;
  const { rows } = await sql<{ id: string; keys: (string | null)[] }>`
    select id, array[storage_key, decrypted_key]
               || array(select result_key from extractions where document_id = documents.id) as keys
    from documents where id = any (${keys.map(documentIdOf)})
  `.execute(db);
  const recorded = new Map(rows.map((row) => [row.id, row.keys]));
  const orphans = keys.filter((key) => isOrphan(key, recorded.get(documentIdOf(key)!)));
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
    const batch: string[] = [];
    for (const tenant of tenants) {
      for await (const { key, modifiedAt } of deps.store.list(`${tenant.id}/`)) {
        if (signal.aborted) return { deleted, unfinished };
        if (modifiedAt < before && documentIdOf(key)) batch.push(key);
        if (batch.length === BATCH_SIZE) deleted += await deleteOrphans(deps, batch.splice(0));
      }
    }
    return { deleted: deleted + (await deleteOrphans(deps, batch)), unfinished };
  },
};
