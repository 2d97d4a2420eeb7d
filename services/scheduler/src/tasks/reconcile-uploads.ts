import { finishStalledUploads, sweepEndedUploads } from '@dpq/documents';
import type { CronTask } from '../cron/task.ts';

/** Finishes tus uploads whose last request died after its last byte, and clears up after ended uploads. */
export const reconcileUploads: CronTask = {
  name: 'reconcile_uploads',
  schedule: '* * * * *',
  async run({ intake, log }) {
    return { finished: await finishStalledUploads(intake, log), swept: await sweepEndedUploads(intake) };
  },
};
