import { sendWaitingAlerts } from '@dpq/notifications';
import { evaluateAlerts } from '@dpq/operations';
import type { CronTask } from '../cron/task.ts';

/** Every minute, because a slower tick would add its own length to the wait for a page. */
export const checkAlerts: CronTask = {
  name: 'check_alerts',
  schedule: '* * * * *',
  async run({ db, config, readSettings, log }, signal) {
    const { lanes, changes } = await evaluateAlerts(db, config, await readSettings(db));

    const report = { fired: 0, repeated: 0, resolved: 0 };
    for (const { alert, event } of changes) {
      const { id: alertId, rule, lane, severity, summary } = alert;
      log[event === 'resolved' ? 'info' : 'warn'](
        { alertId, rule, lane, severity, summary },
        `alert ${event}`,
      );
      report[event] += 1;
    }

    // Ticks do not pass through the deliver lane, so they can report that it is stuck.
    const isStuck = lanes.some(
      ({ lane, pausedAt, workers }) => lane === 'deliver' && (pausedAt || workers === 0),
    );
    if (isStuck) await sendWaitingAlerts({ db, config, log }, signal);
    return report;
  },
};
