import { discardAbandonedUploads } from '@dpq/operations';
import type { CronTask } from '../cron/task.ts';

export const expireUploads: CronTask = {
  name: 'expire_uploads',
  schedule: '* * * * *',
  run: discardAbandonedUploads,
};
