import { pruneChanges } from '@dpq/documents';
import type { CronTask } from '../cron/task.ts';

export const pruneOldChanges: CronTask = {
  name: 'prune_changes',
  schedule: '23 3 * * *',
  run: async ({ db }) => ({ deleted: await pruneChanges(db) }),
};
