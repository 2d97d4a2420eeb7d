import { cleanJson } from '@dpq/runtime';
import { type RawBuilder, sql } from 'kysely';

/** A value for a `jsonb` column, free of what PostgreSQL would refuse. */
export function jsonb<T>(value: T): RawBuilder<T> {
  return sql<T>`${cleanJson(value)}::jsonb`;
}

/** The database's clock, so that replicas need not agree on the time. */
export const now: RawBuilder<Date> = sql<Date>`now()`;

export function secondsFromNow(seconds: number): RawBuilder<Date> {
  return sql<Date>`now() + make_interval(secs => ${seconds})`;
}
