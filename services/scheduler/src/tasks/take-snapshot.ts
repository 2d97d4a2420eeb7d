import { secondsFromNow } from '@dpq/db';
import { readBacklog } from '@dpq/operations';
import { readLanes } from '@dpq/queue';
import { sql } from 'kysely';
import type { CronTask } from '../cron/task.ts';

const KEEP_DAYS = 400;
const MAX_HOURS = 24 * 7;

/**
 * Sums up every hour that has ended since the last snapshot; statistics rely on there being no gap.
 * It waits a minute after the hour, for transactions that began within it.
 */
export const takeSnapshot: CronTask = {
  name: 'take_snapshot',
  schedule: '2 * * * *',
  async run({ db, config, readSettings }) {
    const { slaTargetSeconds } = await readSettings(db);
    const { processing, awaitingRetry, needsAttention } = await readBacklog(db);
    const readyJobs = (await readLanes(db, config)).reduce((sum, lane) => sum + lane.ready, 0);

    const { numAffectedRows } = await sql`
      with bounds as (
        select date_trunc('hour', now() - interval '61 minutes', 'UTC') as latest, max(hour) as taken
        from metric_snapshots
      ), hours as (
        select hour, hour = latest as is_latest
        from bounds, generate_series(
          coalesce(taken + interval '1 hour', latest - interval '24 hours'), latest, interval '1 hour') as hour
        order by hour limit ${MAX_HOURS}
      )
      insert into metric_snapshots (hour, succeeded, failed, rejected, infected, within_sla, median_seconds,
                                    p95_seconds, processing, awaiting_retry, needs_attention, ready_jobs)
      select hour, counts.*, seconds[1], seconds[2], levels.*
      from hours
      cross join count_outcomes(hour, hour + interval '1 hour', ${slaTargetSeconds}) as counts
      cross join lateral (
        select percentile_cont(array[0.5, 0.95]) within group (order by extract(epoch from completed_at - started_at))
        from processing_outcomes
        where outcome in ('active', 'stored') and completed_at >= hour and completed_at < hour + interval '1 hour'
      ) as durations (seconds)
      left join (values (${processing}::int, ${awaitingRetry}::int, ${needsAttention}::int, ${readyJobs}::int))
        as levels on is_latest
      on conflict do nothing
    `.execute(db);
    await db
      .deleteFrom('metricSnapshots')
      .where('hour', '<', secondsFromNow(-KEEP_DAYS * 86_400))
      .execute();
    return { hours: Number(numAffectedRows) };
  },
};
