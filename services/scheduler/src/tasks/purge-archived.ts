import { purgeOldArchived } from '@dpq/operations';
import type { CronTask } from '../cron/task.ts';

export const purgeArchived: CronTask = {
  name: 'purge_archived',
  schedule: '20 2 * * *',
  run: purgeOldArchived,
};
