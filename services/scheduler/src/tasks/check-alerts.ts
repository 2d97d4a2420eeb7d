import { secondsFromNow } from '@dpq/db';
import { sendWaitingAlerts } from '@dpq/notifications';
import { sql } from 'kysely';
import { reconcileAlerts } from '../alerts/reconcile.ts';
import { findProblems } from '../alerts/rules.ts';
import { readSituation } from '../alerts/situation.ts';
import type { CronTask } from '../cron/task.ts';

const KEEP_RESOLVED_DAYS = 90;

/** Every minute, because a slower tick would add its own length to the wait for a page. */
export const checkAlerts: CronTask = {
  name: 'check_alerts',
  schedule: '* * * * *',
  async run({ db, config, readSettings, log }, signal) {
    const { lanes, changes } = await db.transaction().execute(async (tx) => {
      // Taken before looking, so that an older view never overwrites a newer one.
      await sql`select pg_advisory_xact_lock(hashtext('dpq.alerts'), 0)`.execute(tx);
      const situation = await readSituation(tx, config, await readSettings(tx));
      return {
        lanes: situation.lanes,
        changes: await reconcileAlerts(tx, findProblems(situation), situation),
      };
    });
    await db
      .deleteFrom('alerts')
      .where('resolvedAt', '<', secondsFromNow(-KEEP_RESOLVED_DAYS * 86_400))
      .execute();

    const report = { fired: 0, repeated: 0, resolved: 0 };
    for (const { alert, news } of changes) {
      const { id: alertId, rule, lane, severity, summary } = alert;
      log[news === 'resolved' ? 'info' : 'warn']({ alertId, rule, lane, severity, summary }, `alert ${news}`);
      report[news] += 1;
    }

    // Ticks do not pass through the deliver lane, so they can report that it is stuck.
    const isStuck = lanes.some(
      ({ lane, pausedAt, workers }) => lane === 'deliver' && (pausedAt || workers === 0),
    );
    if (isStuck) await sendWaitingAlerts({ db, config, log }, signal);
    return report;
  },
};
