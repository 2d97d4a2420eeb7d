import { startDueChecks } from '@dpq/mailboxes';
import type { CronTask } from '../cron/task.ts';

export const checkMailboxes: CronTask = {
  name: 'check_mailboxes',
  schedule: '* * * * *',
  run: ({ db }) => startDueChecks(db),
};
