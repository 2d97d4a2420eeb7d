import { archiveOutcomes } from '@dpq/operations';
import type { CronTask } from '../cron/task.ts';

export const archiveHistory: CronTask = {
  name: 'archive_history',
  schedule: '50 2 * * *',
  run: ({ db, store }, signal) => archiveOutcomes(db, store, signal),
};
