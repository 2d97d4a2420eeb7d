import { purgeOldInfected } from '@dpq/operations';
import type { CronTask } from '../cron/task.ts';

export const purgeQuarantine: CronTask = {
  name: 'purge_quarantine',
  schedule: '10 2 * * *',
  run: purgeOldInfected,
};
