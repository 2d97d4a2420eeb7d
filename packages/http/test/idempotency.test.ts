import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { beforeAll, expect, test } from '@jest/globals';
import { secondsFromNow } from '@dpq/db';
import { ApiError } from '@dpq/runtime';
import { createDatabase, until } from '@dpq/testing';
import { z } from 'zod';
import { define, serve } from './test-server.ts';

const common = { summary: 'A test', tag: 'Tests', permission: 'user', method: 'POST' } as const;
const output = z.object({ secret: z.string() });
/** What the next call does before and after its transaction. */
let hooks: { before?: () => unknown; after?: () => unknown } = {};

const operations = [
  define({
    ...common,
    id: 'create',
    path: '/things',
    rpc: 'thing/create',
    input: z.looseObject({ name: z.string() }),
    output,
    status: 201,
    async handler({ input, commit }) {
      const { before, after } = hooks;
      hooks = {};
      await before?.();
      const outcome = await commit(async (tx) => {
        const secret = randomUUID();
        await tx
          .insertInto('staff')
          .values({ email: secret, name: input.name, role: 'SUPPORT', pillars: [] })
          .execute();
        return { secret };
      });
      await after?.();
      return outcome;
    },
  }),
  define({
    ...common,
    id: 'upload',
    path: '/documents',
    body: 'file',
    output,
    async handler({ openFile }) {
      await buffer((await openFile()).stream);
      return { secret: randomUUID() };
    },
  }),
];

let db, first, second;
beforeAll(async () => {
  const database = await createDatabase();
  db = database.owner.db;
  const options = { db: database.as('admin-api').db };
  [first, second] = [await serve(operations, options), await serve(operations, options)];
  second.tokens.set(first.user.token, undefined);
});

const create = (key, more = {}, { url } = first, user = first.user) =>
  user.call('POST', `${url}/api/v1/things`, {
    json: { name: key, ...more },
    headers: { 'idempotency-key': key },
  });
const effects = async (name) =>
  (await db.selectFrom('staff').select('id').where('name', '=', name).execute()).length;
const expireKeys = () =>
  db
    .updateTable('idempotencyKeys')
    .set({ expiresAt: secondsFromNow(-1) })
    .execute();

async function startStuck(key) {
  const gate = Promise.withResolvers<void>();
  hooks = { before: () => gate.promise };
  const answer = create(key);
  await until('the handler to start', () => !hooks.before);
  return () => (gate.resolve(), answer);
}

test('a success is replayed by any replica and through the RPC alias, from a sealed copy', async () => {
  const original = await create('a', { x: 1, y: 2 });
  const replayed = await create('a', { y: 2, x: 1 }, second);
  expect([replayed.status, replayed.body]).toEqual([201, original.body]);
  expect(replayed.headers.get('idempotent-replayed')).toBe('true');
  expect(await first.user.rpc('thing/create', { name: 'a', x: 1, y: 2, idempotencyKey: 'a' })).toEqual(
    original.body,
  );
  expect(await effects('a')).toBe(1);

  const row = await db.selectFrom('idempotencyKeys').selectAll().executeTakeFirstOrThrow();
  expect(row.sealedReply.includes(original.body.secret)).toBe(false);
  expect(Math.round((row.expiresAt - Date.now()) / 3_600_000)).toBe(24);
});

test('a key belongs to one payload, one caller and one operation, until it expires', async () => {
  await create('b');
  expect((await create('b', { x: 1 })).body.code).toBe('IDEMPOTENCY_MISMATCH');
  expect((await create('b', {}, first, first.newUser())).status).toBe(201);
  expect((await first.user.upload('a', 'a', { headers: { 'idempotency-key': 'b' } })).status).toBe(200);
  await expireKeys();
  expect((await create('b', { x: 1 })).status).toBe(201);
  expect(await effects('b')).toBe(3);
});

test('racing requests have one effect', async () => {
  const answers = await Promise.all(
    Array.from({ length: 16 }, (_, n) => create('c', {}, n % 2 ? first : second)),
  );
  expect(answers.filter(({ status }) => status !== 201 && status !== 409)).toEqual([]);
  expect(await effects('c')).toBe(1);
});

test('a running request holds its key until its lease runs out, and then cannot commit', async () => {
  const resume = await startStuck('d');
  expect((await create('d', {}, second)).body.code).toBe('IDEMPOTENCY_IN_PROGRESS');
  await expireKeys();
  expect((await create('d', {}, second)).status).toBe(201);
  expect((await resume()).status).toBe(409);
  expect(await effects('d')).toBe(1);
});

test('a failure before the commit frees the key, and one after it does not repeat the change', async () => {
  const fail = () => Promise.reject(new ApiError('UNAVAILABLE', 'Down.'));
  for (const moment of ['before', 'after']) {
    hooks = { [moment]: fail };
    expect([(await create(moment)).status, (await create(moment)).status]).toEqual([503, 201]);
    expect(await effects(moment)).toBe(1);
  }
});

test('an upload is replayed only for the same name and bytes', async () => {
  const upload = (name, content) => first.user.upload(name, content, { headers: { 'idempotency-key': 'e' } });
  const { body } = await upload('a.txt', 'one');
  expect((await upload('a.txt', 'one')).body).toEqual(body);
  for (const [name, content] of [
    ['b.txt', 'one'],
    ['a.txt', 'two'],
    ['a.txt', 'one'.repeat(1e6)],
  ]) {
    expect((await upload(name, content)).status).toBe(422);
  }
});
