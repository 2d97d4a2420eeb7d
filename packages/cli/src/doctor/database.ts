import { readSqlFiles } from '@dpq/db';
import { OLDEST_POSTGRES, queryOnce } from '@dpq/local-system/servers';
import { type Check, failed, fine, type Verdict, warning } from './finding.ts';

const MIGRATE = "Run `dpq migrate` with the owner's DATABASE_URL.";

interface Facts {
  version: number;
  encoding: string;
  foldsCase: boolean;
  seesMigrations: boolean | null;
}

async function examineDatabase(url: string): Promise<Verdict> {
  const [facts] = await queryOnce<Facts>(
    url,
    `select current_setting('server_version_num')::int / 10000 as version,
            current_setting('server_encoding') as encoding,
            lower('Ä') = 'ä' as "foldsCase",
            has_table_privilege(to_regclass('schema_migrations'), 'select') as "seesMigrations"`,
  );
  const { version, encoding, foldsCase, seesMigrations } = facts!;
  if (version < OLDEST_POSTGRES)
    return failed(`PostgreSQL ${version} is too old`, `Upgrade to ${OLDEST_POSTGRES} or later.`);
  if (encoding !== 'UTF8' || !foldsCase) {
    return failed(
      'the database has no UTF-8 locale',
      "Create it with ENCODING 'UTF8' and a locale such as C.UTF-8.",
    );
  }
  if (seesMigrations === null) return failed('the database has no schema', MIGRATE);
  if (!seesMigrations) return fine(`PostgreSQL ${version}; only its owner can check the migrations`);

  const applied = await queryOnce<{ checksum: string }>(url, 'select checksum from schema_migrations');
  const pending = (await readSqlFiles()).filter(
    (file) => !applied.some((row) => row.checksum === file.checksum),
  );
  return pending.length > 0
    ? warning(`${pending.length} SQL files have not run`, MIGRATE)
    : fine(`PostgreSQL ${version}, migrated`);
}

export function databaseCheck(url: string): Check {
  return {
    name: 'database',
    remedy: 'Check DATABASE_URL, and that PostgreSQL is running.',
    run: () => examineDatabase(url),
  };
}
