import type { Db, Lane } from '@dpq/db';
import { sql } from 'kysely';
import { LANES, PLATFORM_TENANT } from '../job.ts';
import type { LaneLimits } from './limits.ts';

export interface LaneStats {
  lane: Lane;
  /** Waiting for a slot. A suspended tenant's jobs wait for nothing that workers could give. */
  ready: number;
  /** Of those, how many could start now if there were workers: what to scale on. */
  claimable: number;
  /** Of the ready jobs, the deliveries that wait behind others of their own tenant, which staff cannot help. */
  heldBack: number;
  running: number;
  awaitingRetry: number;
  /** Scheduled for later, or snoozed. */
  delayed: number;
  dead: number;
  /** Leaves out those that are held back. */
  oldestReadySeconds: number;
}

/** Reads only the partial indexes of live and dead jobs, so finished ones cost nothing. Needs the staff's view. */
export async function readLaneStats(db: Db, limits: readonly LaneLimits[]): Promise<LaneStats[]> {
  return Promise.all(
    LANES.map(async (lane) => {
      const { maxRunning, maxRunningPerTenant, pausedAt } = limits.find((limit) => limit.lane === lane)!;
      const isHeldBack = sql`(${lane === 'deliver'} and running.jobs is not null and ready.tenant_id <> ${PLATFORM_TENANT})`;
      const { rows } = await sql<Omit<LaneStats, 'lane'>>`
        with ready as (
          select tenant_id, count(*) as jobs, min(run_at) as since from jobs
          where lane = ${lane} and status = 'queued' and not delayed
            and tenant_id not in (select id from tenants where suspended_at is not null)
          group by tenant_id
        ), running as (
          select tenant_id, count(*) as jobs from jobs where lane = ${lane} and lease_id is not null group by tenant_id
        )
        select
          coalesce(sum(ready.jobs), 0)::bigint as ready,
          coalesce(sum(least(ready.jobs, greatest(0, coalesce(own.max_running, ${maxRunningPerTenant}) - coalesce(running.jobs, 0))))
            filter (where own.paused_at is null), 0)::bigint as claimable,
          coalesce(sum(ready.jobs) filter (where ${isHeldBack}), 0)::bigint as held_back,
          coalesce(extract(epoch from now() - min(since) filter (where not ${isHeldBack})), 0)::float8 as oldest_ready_seconds,
          (select coalesce(sum(jobs), 0)::bigint from running) as running,
          (select count(*) from jobs where lane = ${lane} and delayed and status = 'failed') as awaiting_retry,
          (select count(*) from jobs where lane = ${lane} and delayed and status = 'queued') as delayed,
          (select count(*) from jobs where lane = ${lane} and status = 'dead') as dead
        from ready
        left join running using (tenant_id)
        left join job_tenant_limits own on own.lane = ${lane} and own.tenant_id = ready.tenant_id
      `.execute(db);
      const stats = rows[0]!;
      const room = pausedAt ? 0 : Math.max(0, maxRunning - stats.running);
      return { lane, ...stats, claimable: Math.min(stats.claimable, room) };
    }),
  );
}
