import { pruneEvents } from '@dpq/audit';
import type { CronTask } from '../cron/task.ts';

export const pruneAudit: CronTask = {
  name: 'prune_audit',
  schedule: '40 3 * * *',
  run: async ({ db, readSettings }, signal) => ({
    deleted: await pruneEvents(db, (await readSettings(db)).auditRetentionDays, signal),
  }),
};
