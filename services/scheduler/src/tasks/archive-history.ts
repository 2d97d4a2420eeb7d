import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { secondsFromNow } from '@dpq/db';
import { sql } from 'kysely';
import type { CronTask } from '../cron/task.ts';

const KEEP_DAYS = 90;
const ROWS_PER_FILE = 10_000;

/** Moves old processing history to the store, as gzipped JSON lines. A row goes only once its file is durable. */
export const archiveHistory: CronTask = {
  name: 'archive_history',
  schedule: '50 2 * * *',
  async run({ db, store }, signal) {
    let moved = 0;
    while (!signal.aborted) {
      const rows = await db
        .selectFrom('processingOutcomes')
        .selectAll()
        .where('completedAt', '<', secondsFromNow(-KEEP_DAYS * 86_400))
        .orderBy('completedAt')
        .orderBy('id')
        .limit(ROWS_PER_FILE)
        .execute();
      const [first, last] = [rows[0], rows.at(-1)];
      if (!first || !last) break;

      // The name follows from the rows, so a repeat after a crash writes the same file again.
      const key = `history/${first.completedAt.toISOString().slice(0, 10)}/${first.id}-${last.id}.jsonl.gz`;
      const lines = rows.map((row) => `${JSON.stringify(row)}\n`).join('');
      await store.put(key, await promisify(gzip)(lines), { signal });
      const ids = rows.map(({ id }) => id);
      await db
        .deleteFrom('processingOutcomes')
        .where('id', '=', sql<number>`any(${ids})`)
        .execute();
      moved += rows.length;
    }
    return { moved };
  },
};
