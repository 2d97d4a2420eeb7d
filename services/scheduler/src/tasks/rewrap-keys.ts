import { MasterKeys, rewrapTenantKeys } from '@dpq/keys';
import type { CronTask } from '../cron/task.ts';

/** Finishes a rotation of the master key. */
export const rewrapKeys: CronTask = {
  name: 'rewrap_keys',
  schedule: '* * * * *',
  run: ({ db, config, log }) => rewrapTenantKeys(db, new MasterKeys(config), log),
};
