import { deleteOldNotifications } from '@dpq/notifications';
import type { CronTask } from '../cron/task.ts';

export const pruneNotifications: CronTask = {
  name: 'prune_notifications',
  schedule: '17 3 * * *',
  run: async ({ db, config }) => ({
    deleted: await deleteOldNotifications(db, config.DPQ_NOTIFICATION_RETENTION_DAYS),
  }),
};
