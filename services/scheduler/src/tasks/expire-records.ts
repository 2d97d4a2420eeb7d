import { purgeExpiredRecords } from '@dpq/operations';
import type { CronTask } from '../cron/task.ts';

export const expireRecords: CronTask = {
  name: 'expire_records',
  schedule: '* * * * *',
  run: purgeExpiredRecords,
};
