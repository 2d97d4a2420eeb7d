import type { Db } from '@dpq/db';
import { INPUT_ERRORS } from '@dpq/documents';
import type { FailureCode } from '@dpq/runtime';
import { type RawBuilder, sql } from 'kysely';
import { HAS_FAILED, IS_INFECTED, IS_UNDER_WAY } from './conditions.ts';

// Figures about all tenants together. They need the staff's view.

export interface Backlog {
  processing: number;
  awaitingRetry: number;
  needsAttention: number;
  /** Of those, the ones that are not the fault of the user's file. */
  platformFailures: number;
  infected: number;
  mostCommonError: { code: FailureCode; count: number } | null;
}

export async function readBacklog(db: Db): Promise<Backlog> {
  type Errors = { code: FailureCode; count: number; retrying: number }[];
  const { rows } = await sql<{ processing: number; infected: number; errors: Errors }>`
    select
      (select count(*) from documents where ${IS_UNDER_WAY}) as processing,
      (select count(*) from documents where ${IS_INFECTED}) as infected,
      (select coalesce(json_agg(errors order by count desc, code), '[]') from (
        select error_code as code, count(*), count(next_retry_at) as retrying
        from documents where ${HAS_FAILED} group by error_code) as errors) as errors
  `.execute(db);
  const { errors, ...counts } = rows[0]!;
  const given = (some: Errors): number => some.reduce((sum, error) => sum + error.count - error.retrying, 0);
  return {
    ...counts,
    awaitingRetry: errors.reduce((sum, error) => sum + error.retrying, 0),
    needsAttention: given(errors),
    platformFailures: given(errors.filter(({ code }) => !INPUT_ERRORS.includes(code))),
    mostCommonError: errors[0] ? { code: errors[0].code, count: errors[0].count } : null,
  };
}

export interface OutcomeCounts {
  succeeded: number;
  failed: number;
  rejected: number;
  infected: number;
  withinSla: number;
}

/** Whole hours come from the snapshots and only the two ends from single rows, so a busy day costs no more. */
export async function countOutcomesSince(
  db: Db,
  since: RawBuilder<Date>,
  slaSeconds: number,
): Promise<OutcomeCounts> {
  const { rows } = await sql<OutcomeCounts>`
    with hours as (
      select * from metric_snapshots where hour >= ${since}
    ), covered as (
      select coalesce(min(hour), ${since}) as first, coalesce(max(hour) + interval '1 hour', ${since}) as last
      from hours
    )
    select sum(succeeded)::bigint as succeeded, sum(failed)::bigint as failed, sum(rejected)::bigint as rejected,
           sum(infected)::bigint as infected, sum(within_sla)::bigint as within_sla
    from (
      select succeeded, failed, rejected, infected, within_sla from hours
      union all select head.* from covered, count_outcomes(${since}, first, ${slaSeconds}) as head
      union all select tail.* from covered, count_outcomes(last, 'infinity', ${slaSeconds}) as tail
    ) as parts
  `.execute(db);
  return rows[0]!;
}

/** Rounded down, so that a single failure never shows as 100. With nothing to judge it is 100. */
function percent(part: number, whole: number): number {
  return whole === 0 ? 100 : Math.floor((1000 * part) / whole) / 10;
}

/** Users' bad or infected files count neither way. */
export function successRate({ succeeded, failed }: Pick<OutcomeCounts, 'succeeded' | 'failed'>): number {
  return percent(succeeded, succeeded + failed);
}

export function slaCompliance(counts: Pick<OutcomeCounts, 'succeeded' | 'withinSla'>): number {
  return percent(counts.withinSla, counts.succeeded);
}
