import type { System } from '@dpq/testing';
import { sql } from 'kysely';

/** Megabytes by table, each with its indexes. */
export async function tableSizes({ db }: System): Promise<Map<string, number>> {
  const { rows } = await sql<{ name: string; megabytes: number }>`
    select relname as name, pg_total_relation_size(oid)::float8 / 1e6 as megabytes
    from pg_class where relkind = 'r' and relnamespace = 'public'::regnamespace`.execute(db);
  return new Map(rows.map(({ name, megabytes }) => [name, megabytes]));
}

export async function tableGrowth(
  system: System,
  before: Map<string, number>,
): Promise<[table: string, megabytes: number][]> {
  return [...(await tableSizes(system))].map(([name, megabytes]) => [name, megabytes - before.get(name)!]);
}
