import { sendDueReminders } from '@dpq/reminders';
import type { CronTask } from '../cron/task.ts';

export const sendReminders: CronTask = {
  name: 'send_reminders',
  schedule: '* * * * *',
  run: sendDueReminders,
};
