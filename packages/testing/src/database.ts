import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { PROGRAMS, queryOnce, requireProgram, withDatabase } from '@dpq/local-system/servers';
import { type Database, openDatabase, provisionServiceRoles, type ServiceName } from '@dpq/db';
import { onCleanUp } from './clean-up.ts';
import { randomSecret, randomWord } from './random.ts';
import type { PostgresAddress } from './servers/postgres.ts';
import { shared } from './shared.ts';

export interface DatabaseAddress {
  name: string;
  ownerUrl: string;
  superuserUrl: string;
  urls: Record<ServiceName, string>;
}

export interface TestDatabase extends DatabaseAddress {
  /** Row-level security does not apply to the owner: use it to arrange and to inspect. */
  owner: Database;
  /** The pool of a service's own role. */
  as(service: ServiceName): Database;
}

/** A pool that is closed at clean-up. */
export function connect(url: string, poolSize?: number): Database {
  const database = openDatabase(url, { poolSize });
  onCleanUp(() => database.close());
  return database;
}

async function cloneDatabase(server: PostgresAddress, template: string): Promise<string> {
  const name = `test_${randomWord()}`;
  await queryOnce(server.superuserUrl, `create database ${name} owner dpq template ${template}`);
  // A test may have left its own server stopped, whose files go anyway.
  onCleanUp(() =>
    queryOnce(server.superuserUrl, `drop database ${name} with (force)`).catch(() => undefined),
  );
  return name;
}

/** The owner's URL of a database in which nothing has run. */
export async function createEmptyDatabase(on?: PostgresAddress): Promise<string> {
  const server = on ?? (await shared('postgres'));
  return withDatabase(server.templateUrl, await cloneDatabase(server, 'template0'));
}

/** A fresh, migrated database with a role for each service, on the shared server unless another is given. */
export async function createDatabase(on?: PostgresAddress): Promise<TestDatabase> {
  const server = on ?? (await shared('postgres'));
  const name = await cloneDatabase(server, 'dpq');
  const ownerUrl = withDatabase(server.templateUrl, name);
  const urls = await provisionServiceRoles(ownerUrl, randomSecret);
  return openTestDatabase({ name, ownerUrl, superuserUrl: withDatabase(server.superuserUrl, name), urls });
}

export function openTestDatabase(address: DatabaseAddress): TestDatabase {
  const pools: Partial<Record<ServiceName, Database>> = {};
  return {
    ...address,
    owner: connect(address.ownerUrl),
    as: (service) => (pools[service] ??= connect(address.urls[service])),
  };
}

/** Plain SQL that any client can run, without the lines that only some versions of pg_dump write. */
export function dumpDatabase(url: string, ...options: string[]): string {
  const program = join(dirname(requireProgram(PROGRAMS.postgres)), 'pg_dump');
  const dump = execFileSync(program, ['--no-owner', ...options, url], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return dump.replace(/^(\\(un)?restrict |-- Dumped |SET transaction_timeout ).*\n/gm, '');
}
