import { purgeExpiredCredentials } from '@dpq/accounts';
import type { CronTask } from '../cron/task.ts';

/** Expired rows already count for nothing; this only frees their space. */
export const purgeCredentials: CronTask = {
  name: 'purge_credentials',
  schedule: '*/10 * * * *',
  run: async ({ db }) => ({ purged: await purgeExpiredCredentials(db) }),
};
