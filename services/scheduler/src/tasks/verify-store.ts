import { requestVerification } from '@dpq/operations';
import type { CronTask } from '../cron/task.ts';

/** It can take hours, so a job does the work: that has a lease, and goes on after a crash. */
export const verifyStore: CronTask = {
  name: 'verify_store',
  schedule: '0 2 * * *',
  async run({ db, config }) {
    await requestVerification(db, { days: config.DPQ_VERIFY_DAYS });
    return { requested: 1 };
  },
};
