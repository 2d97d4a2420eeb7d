import { eraseDueTenants } from '@dpq/operations';
import type { CronTask } from '../cron/task.ts';

export const eraseTenants: CronTask = {
  name: 'erase_tenants',
  schedule: '* * * * *',
  run: eraseDueTenants,
};
