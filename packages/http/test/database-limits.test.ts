import { randomUUID } from 'node:crypto';
import { sharePoolBetweenTenants } from '@dpq/db';
import { connect, createDatabase, startPgBouncer, until } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { z } from 'zod';
import { define, serve } from './test-server.ts';

const sleeping = {
  summary: 'A test',
  tag: 'Tests',
  permission: 'user',
  path: '/sleep',
  idempotent: false,
  input: z.object({ seconds: z.number(), statements: z.int().default(1) }),
  handler: ({ input, transaction }) =>
    transaction(async (tx) => {
      for (let n = 0; n < input.statements; n += 1) await sql`select pg_sleep(${input.seconds})`.execute(tx);
    }),
} as const;

const operations = [
  define({ ...sleeping, id: 'read', method: 'GET', rpc: 'test/sleep' }),
  define({ ...sleeping, id: 'write', method: 'POST' }),
];

let database, inspector;
beforeAll(async () => {
  database = await createDatabase();
  inspector = connect(database.superuserUrl).pool;
});

async function open({ url = database.urls['upload-api'], env = {} } = {}) {
  const { db } = connect(url);
  sharePoolBetweenTenants(db, 10);
  const server = await serve(operations, { db, env: { DPQ_QUERY_TIMEOUT_SECONDS: '60', ...env } });
  return () => server.newUser(randomUUID());
}

const SLEEPERS = `select count(*) from pg_stat_activity
  where datname = current_database() and state <> 'idle' and query like 'select pg_sleep%'`;
const sleepersReach = (count) =>
  until(
    `${count} running statements`,
    async () => (await inspector.query(SLEEPERS)).rows[0].count === count,
    20,
  );

/** Sends reads that take a minute, and gives the function that hangs up on them. */
function flood(user, count, query = 'seconds=60') {
  const leaving = new AbortController();
  const options = { headers: { authorization: `Bearer ${user.token}` }, signal: leaving.signal };
  for (let n = 0; n < count; n += 1)
    fetch(`${user.url}/api/v1/sleep?${query}`, options).catch(() => undefined);
  return () => leaving.abort();
}

test('a read over the time limit is told how to narrow it, also through RPC, and a change may take longer', async () => {
  const user = (await open({ env: { DPQ_QUERY_TIMEOUT_SECONDS: '0.5' } }))();
  const [rest, rpc, change] = await Promise.all([
    user.call('GET', '/sleep?seconds=60'),
    user.call('POST', '/rpc/test/sleep', { json: { seconds: 60 } }),
    user.call('POST', '/sleep', { json: { seconds: 1 } }),
  ]);
  for (const { body } of [rest, rpc]) {
    expect(body).toMatchObject({
      status: 422,
      code: 'QUERY_TOO_SLOW',
      detail: expect.stringMatching(/0\.5 s\. Narrow it/),
    });
  }
  expect(change.status).toBe(204);
});

test("every service's statements have a time limit", async () => {
  const limitOf = async (service) =>
    (await database.as(service).pool.query('show statement_timeout')).rows[0].statement_timeout;
  expect([await limitOf('upload-api'), await limitOf('admin-api'), await limitOf('scheduler')]).toEqual([
    '1min',
    '1min',
    '5min',
  ]);
});

test('busy tenants leave connections for the others, and their queries stop when they hang up', async () => {
  const newTenant = await open();
  const hangUps = [];
  for (const total of [5, 7, 8]) {
    hangUps.push(flood(newTenant(), 12));
    await sleepersReach(total);
  }
  expect((await newTenant().call('GET', '/sleep?seconds=0')).status).toBe(204);
  await sleepersReach(8);

  for (const hangUp of hangUps) hangUp();
  await sleepersReach(0);
});

test('a read of many short statements stops too when its client leaves', async () => {
  const hangUp = flood((await open())(), 1, 'seconds=0.01&statements=6000');
  await sleepersReach(1);
  hangUp();
  await sleepersReach(0);
});

test('a query is cancelled through PgBouncer', async () => {
  const pooler = await startPgBouncer([database.urls['upload-api']]);
  const hangUp = flood((await open({ url: pooler.through(database.urls['upload-api']) }))(), 1);
  await sleepersReach(1);
  hangUp();
  await sleepersReach(0);
});
