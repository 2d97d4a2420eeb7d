import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { type Db, secondsFromNow } from '@dpq/db';
import { type QueueConfig, readLanes } from '@dpq/queue';
import type { ObjectStore } from '@dpq/storage';
import { sql } from 'kysely';
import { readBacklog } from './stats.ts';

const KEEP_SNAPSHOTS_DAYS = 400;
const MAX_HOURS = 24 * 7;
const KEEP_OUTCOMES_DAYS = 90;
const ROWS_PER_FILE = 10_000;

/**
 * Sums up every hour that has ended since the last snapshot; statistics rely on there being no gap.
 * It waits a minute after the hour, for transactions that began within it.
 */
export async function takeSnapshots(
  db: Db,
  config: QueueConfig,
  { slaTargetSeconds }: { slaTargetSeconds: number },
): Promise<{ hours: number }> {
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
    .where('hour', '<', secondsFromNow(-KEEP_SNAPSHOTS_DAYS * 86_400))
    .execute();
  return { hours: Number(numAffectedRows) };
}

/** Moves old processing history to the store, as gzipped JSON lines. A row goes only once its file is durable. */
export async function archiveOutcomes(
  db: Db,
  store: ObjectStore,
  signal: AbortSignal,
): Promise<{ moved: number }> {
  let moved = 0;
  while (!signal.aborted) {
    const rows = await db
      .selectFrom('processingOutcomes')
      .selectAll()
      .where('completedAt', '<', secondsFromNow(-KEEP_OUTCOMES_DAYS * 86_400))
      .orderBy('completedAt')
      .orderBy('id')
      .limit(ROWS_PER_FILE)
      .execute();
    const [first, last] = [rows[0], rows.at(-1)];
    if (!first || !last) break;

    // The name follows from the rows, so a repeat after a crash writes the same file again.
    const key = `history/${first.completedAt.toISOString().slice(0, 10)}/${first.id}-${last.id}.jsonl.gz`;
    const lines = rows.map((row) => `${JSON.stringify(row)}\n`).join('');
    await store.put(key, await promisify(gzip)(lines), { signal });
    const ids = rows.map(({ id }) => id);
    await db
      .deleteFrom('processingOutcomes')
      .where('id', '=', sql<number>`any(${ids})`)
      .execute();
    moved += rows.length;
  }
  return { moved };
}
