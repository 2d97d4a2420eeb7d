import { type Daemon, ensureOwnedDatabase, preparePostgres } from '@dpq/local-system/servers';
import { migrate } from '@dpq/db';
import { randomSecret } from '../random.ts';
import { type Place, startServer } from './start.ts';

export interface PostgresAddress {
  superuserUrl: string;
  /** The migrated database `dpq`, as its owner. `createDatabase` copies it, which an open connection prevents. */
  templateUrl: string;
}

export const UNSAFE_BUT_FAST = { fsync: 'off', full_page_writes: 'off', max_connections: 400 };

export async function createTemplate(superuserUrl: string): Promise<PostgresAddress> {
  const templateUrl = await ensureOwnedDatabase(superuserUrl, randomSecret());
  await migrate(templateUrl);
  return { superuserUrl, templateUrl };
}

interface Tuning {
  /** Benchmarks turn it on. */
  fsync?: boolean;
  settings?: Record<string, string | number>;
}

/** A cluster with none of DPQ's roles or databases. */
export function startBarePostgres(tuning: Tuning = {}): Promise<Daemon & Place & { superuserUrl: string }> {
  const settings = { ...(tuning.fsync ? {} : UNSAFE_BUT_FAST), ...tuning.settings };
  return startServer('postgres', (place) =>
    preparePostgres({ ...place, superuserPassword: randomSecret(), settings }),
  );
}

/** A PostgreSQL of the caller's own, ready for `createDatabase`. */
export async function startPostgres(tuning?: Tuning): Promise<Daemon & Place & PostgresAddress> {
  const server = await startBarePostgres(tuning);
  return Object.assign(server, await createTemplate(server.superuserUrl));
}
