import { takeSnapshots } from '@dpq/operations';
import type { CronTask } from '../cron/task.ts';

export const takeSnapshot: CronTask = {
  name: 'take_snapshot',
  schedule: '2 * * * *',
  run: async ({ db, config, readSettings }) => takeSnapshots(db, config, await readSettings(db)),
};
