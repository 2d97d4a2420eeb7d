import { sql } from 'kysely';
import type { CronTask } from '../cron/task.ts';

const BATCH_SIZE = 5000;

interface Batch {
  deleted: number;
  lastId: number | null;
}

/** The function `prune_audit` decides what may go. */
export const pruneAudit: CronTask = {
  name: 'prune_audit',
  schedule: '40 3 * * *',
  async run({ db, readSettings }, signal) {
    const { auditRetentionDays } = await readSettings(db);
    let deleted = 0;
    let after: number | null = 0;
    while (after !== null && !signal.aborted) {
      const { rows }: { rows: Batch[] } =
        await sql<Batch>`select * from prune_audit(${auditRetentionDays}, ${after}, ${BATCH_SIZE})`.execute(
          db,
        );
      deleted += rows[0]!.deleted;
      after = rows[0]!.lastId;
    }
    return { deleted };
  },
};
