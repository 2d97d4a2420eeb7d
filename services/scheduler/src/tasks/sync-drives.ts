import { maintainImports } from '@dpq/connectors';
import type { CronTask } from '../cron/task.ts';

export const syncDrives: CronTask = {
  name: 'sync_drives',
  schedule: '* * * * *',
  run: ({ db }) => maintainImports(db),
};
