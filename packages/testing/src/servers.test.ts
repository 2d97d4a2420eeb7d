import { askClamd } from '@dpq/local-system/servers';
import { expect, test } from '@jest/globals';
import {
  createBucket,
  createDatabase,
  queryOnce,
  sharedClamd,
  startPgBouncer,
  startPostgres,
} from './index.ts';

test('a test database is migrated, and neither its owner nor a service is a superuser', async () => {
  const { owner, as } = await createDatabase();
  for (const { pool } of [owner, as('upload-api')]) {
    const { rows } = await pool.query(
      "select current_setting('is_superuser') as superuser, lower('Ä'), current_tenant_id()",
    );
    expect(rows).toEqual([{ superuser: 'off', lower: 'ä', current_tenant_id: null }]);
  }
});

test('a PostgreSQL of its own keeps its data and address over a restart, also behind PgBouncer', async () => {
  const postgres = await startPostgres();
  const { ownerUrl } = await createDatabase(postgres);
  await queryOnce(ownerUrl, 'create table kept as select 7 as value');
  await postgres.stop();
  await expect(queryOnce(ownerUrl, 'select')).rejects.toThrow('ECONNREFUSED');
  await postgres.start();
  const pooler = await startPgBouncer([ownerUrl]);
  expect(await queryOnce(pooler.through(ownerUrl), 'table kept')).toEqual([{ value: 7 }]);
});

test('the shared clamd answers', async () => {
  const { host, port } = await sharedClamd();
  expect(await askClamd(host, port, 'VERSION')).toMatch(/^ClamAV /);
});

test('a bucket refuses a caller without credentials', async () => {
  const { endpoint, bucket } = await createBucket();
  expect((await fetch(`${endpoint}/${bucket}`)).status).toBe(403);
});
