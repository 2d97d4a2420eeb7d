import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { secondsFromNow } from '@dpq/db';
import { eraseDueTenants } from '@dpq/operations';
import { ApiClient, dpq, randomWord, sharedSystem, startReceiver, textPdf, until } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { addInvoice, idle } from '../../../packages/fields/test/invoice-api.ts';
import { buildWorld } from '../../upload-api/test/custody/matrix-world.ts';
import { listen, put, refusal, storeOf, tusAs } from '../../upload-api/test/uploads/support.ts';

let system;
beforeAll(async () => {
  system = await sharedSystem();
});

const rowsOf = async (query, db = system.db) => (await query.execute(db)).rows;
const patch = (id, json) => system.staff.ok('PATCH', `/tenants/${id}`, { json });
const erase = (id, graceDays) => system.staff.call('DELETE', `/tenants/${id}`, { query: { graceDays } });
const eraseDocument = (member, id, query = {}) =>
  member.call('DELETE', `/documents/${id}`, { query: { permanent: true, ...query } });
const SUSPENDED = [403, 'TENANT_SUSPENDED'];
const OVER_QUOTA = [402, 'QUOTA_EXCEEDED'];

/** Every table of the schema in which some column holds one of the words, as text or as bytes. */
async function tablesHolding(...words) {
  const pattern = words.flatMap((word) => [word, Buffer.from(word).toString('hex')]).join('|');
  const tables = await rowsOf(sql`select tablename from pg_tables where schemaname = 'public'`);
  const looks = tables.map(
    ({ tablename }) => sql`select ${tablename} as name where exists (
      select from ${sql.table(tablename)} as t where t::text ~* ${pattern})`,
  );
  return (await rowsOf(sql.join(looks, sql` union `))).map(({ name }) => name).sort();
}

function objectsOf(...prefix) {
  const folder = join(system.storageFolder, ...prefix);
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
}

async function tick(store) {
  const deps = { db: system.database.as('scheduler').db, store: store ?? (await storeOf(system)) };
  return eraseDueTenants({ ...deps, log: { error() {} } }, new AbortController().signal);
}

test('an erased document leaves no word in any table and no object, not even in an export', async () => {
  const { id: tenantId, admin, addMember } = await system.createTenant();
  const word = randomWord();
  await admin.post('/webhooks', { url: (await startReceiver()).url });
  const invoice = textPdf(`${word} GmbH\nInvoice\nInvoice number: 7\nTotal 119.00 EUR`);
  const first = await admin.ingest(`${word}.pdf`, invoice, { query: { folder: word, tags: word } });
  const { id } = await admin.ingest(`${word}-2.pdf`, textPdf(`${word} GmbH\nInvoice\nTotal 238.00 EUR`), {
    path: `/documents/${first.id}/versions`,
  });
  await idle(system, tenantId);
  await admin.ok('PATCH', `/documents/${id}/fields`, { json: { seller: `${word} GmbH`, number: word } });
  await admin.post(`/documents/${id}/notes`, { text: word });
  await admin.post('/reminders', { documentId: id, date: '2999-01-01', note: word });
  const { documentId: neighbour } = await addInvoice(admin);
  await idle(system, tenantId);
  const exportOf = async (filter) => {
    const { id: exportId } = await admin.post('/exports', { format: 'csv', filter });
    await until('the export', async () => (await admin.get(`/exports/${exportId}`)).status === 'done');
    return exportId;
  };
  const [holding, other] = [await exportOf({}), await exportOf({ unfiled: true })];

  const hold = await admin.post(`/records/${id}/holds`, { reason: word });
  expect(refusal(await eraseDocument(admin, id, { series: true }))).toEqual([409, 'LEGAL_HOLD']);
  await admin.post(`/records/${id}/holds/${hold.id}/lift`, { reason: word });
  expect((await eraseDocument(await addMember('manager'), id)).status).toBe(403);
  expect(await tablesHolding(word)).toEqual(
    expect.arrayContaining(['activity_notes', 'chunks', 'correspondents', 'document_notes', 'reminders']),
  );
  expect(objectsOf(tenantId, 'exports', holding)).toHaveLength(1);

  expect((await eraseDocument(admin, id, { series: true })).status).toBe(204);
  expect(await tablesHolding(word)).toEqual([]);
  const erasures = (await admin.get('/changes')).items.filter(({ data }) => data.permanent);
  expect(erasures.map(({ data }) => data.documentId)).toEqual([first.id, id]);
  await until('the objects to go', () =>
    [[first.id], [id], ['exports', holding]].every((prefix) => objectsOf(tenantId, ...prefix).length === 0),
  );
  expect(refusal(await admin.call('GET', `/exports/${holding}/content`))).toEqual([410, 'GONE']);
  expect((await admin.call('GET', `/exports/${other}/content`)).status).toBe(200);

  await admin.ok('DELETE', `/documents/${neighbour}`);
  expect((await eraseDocument(admin, neighbour)).status).toBe(204);
  expect((await admin.call('POST', `/documents/${neighbour}/restore`)).status).toBe(404);
});

test('an erasure that deadlocks with a job tries again', async () => {
  const { id: tenantId, admin } = await system.createTenant();
  const { id } = await admin.ingest('note.txt', 'A note.');
  await idle(system, tenantId);
  let reply;
  const job = system.db.transaction().execute(async (tx) => {
    await sql`select from chunks where document_id = ${id} for update`.execute(tx);
    reply = eraseDocument(admin, id);
    const waiting = sql`select from pg_locks where not granted and pg_backend_pid() = any (pg_blocking_pids(pid))`;
    await until('the erasure to wait', async () => (await rowsOf(waiting, tx)).length > 0);
    await sql`select from documents where id = ${id} for key share`.execute(tx);
  });
  // On a slow machine PostgreSQL ends this side instead.
  await job.catch((error) => expect(error.code).toBe('40P01'));
  expect((await reply).status).toBe(204);
});

test('a retained record can be erased neither alone nor with its tenant', async () => {
  const { id: tenantId, addMember } = await system.createTenant('custodial');
  const origin = await addMember('manager');
  const { id } = await origin.ingest('chart.txt', 'Blood count');
  expect(refusal(await eraseDocument(origin, id))).toEqual([409, 'RETAINED']);
  await patch(tenantId, { suspended: true });
  expect(refusal(await erase(tenantId, 0))).toEqual([409, 'RETAINED']);
});

test('a suspended tenant is refused on every way in, and its work waits until it is back', async () => {
  const { id: tenantId, slug, admin } = await system.createTenant();
  const { id } = await admin.ingest('note.txt', 'A note.');
  const key = new ApiClient(admin.url, (await admin.post('/api-keys', {})).key);
  const link = await admin.post(`/documents/${id}/links`, {});
  const ticket = await admin.post('/uploads', { fileName: 'later.txt', size: 5 });
  const stream = await listen(admin);
  await patch(tenantId, { paused: true });
  const waiting = (await admin.upload('waiting.txt', 'It waits.')).body;

  await patch(tenantId, { suspended: true, paused: false });
  const anonymous = new ApiClient(admin.url);
  const login = { tenant: slug, email: admin.email, password: admin.password };
  const replies = await Promise.all([
    admin.call('GET', '/documents'),
    key.upload('a.txt', 'More.'),
    tusAs(admin).create(5),
    anonymous.call('GET', link.downloadUrl),
    anonymous.call('POST', '/sessions', { json: login }),
  ]);
  expect(replies.map(refusal)).toEqual(replies.map(() => SUSPENDED));
  expect((await put(ticket, 'Later')).status).toBe(403);
  await stream.ended;
  // Another tenant's later upload has gone all the way, so the workers have had their chance.
  await (await system.createTenant()).admin.ingest('other.txt', 'Not held up.');
  const { items } = await system.staff.get('/jobs', { subjectId: waiting.id });
  expect(items).toMatchObject([{ status: 'queued', attempts: 0 }]);

  expect((await erase(tenantId, 30)).body.erasure.startedAt).toBeNull();
  await tick();
  expect(await patch(tenantId, { suspended: false })).toMatchObject({ suspendedAt: null, erasure: null });
  expect((await admin.settled(waiting.id)).status).toBe('ACTIVE');
  expect((await anonymous.call('GET', link.downloadUrl)).body).toBe('A note.');
  expect(refusal(await erase(tenantId, 0))).toEqual([409, 'INVALID_TRANSITION']);
});

test('an erased tenant leaves only its trail with one receipt, also after a failure halfway', async () => {
  const { ids, word, name, login, people } = await buildWorld(system, 'standard');
  const { tenantId, documentId } = ids;
  const bystander = (await system.createTenant()).admin;
  const kept = await bystander.ingest('kept.txt', 'It stays.');
  await patch(tenantId, { suspended: true });
  expect(refusal(await erase(tenantId, 0))).toEqual([409, 'LEGAL_HOLD']);

  // What is due would be listed, but for the suspension.
  await system.db.transaction().execute(async (tx) => {
    const due = async () =>
      rowsOf(
        sql`select from (select * from due_mailboxes(9999) union all select * from due_syncs(9999)) as due
            where tenant_id = ${tenantId}`,
        tx,
      );
    await sql`savepoint unchanged`.execute(tx);
    await sql`update mailboxes set paused = false, next_check_at = now() where tenant_id = ${tenantId}`.execute(
      tx,
    );
    await sql`update connectors set tokens = '' where tenant_id = ${tenantId}`.execute(tx);
    await sql`update syncs set next_run_at = now() where tenant_id = ${tenantId}`.execute(tx);
    const reminders = () =>
      rowsOf(sql`select from check_reminders('UTC', '2999-01-02') where tenant_id = ${tenantId}`, tx);
    expect([await due(), await reminders()]).toEqual([[], []]);
    await sql`update tenants set suspended_at = null where id = ${tenantId}`.execute(tx);
    expect([(await due()).length, (await reminders()).length]).toEqual([2, 1]);
    await sql`rollback to unchanged`.execute(tx);
  });

  await patch(tenantId, { suspended: false });
  const holds = await rowsOf(sql`select id from legal_holds where tenant_id = ${tenantId}`);
  for (const { id } of holds)
    await people.admin.post(`/records/${documentId}/holds/${id}/lift`, { reason: 'Settled' });
  await patch(tenantId, { suspended: true });
  const traces = [tenantId, login.tenant, login.email, word, name, documentId];
  expect((await tablesHolding(...traces)).length).toBeGreaterThan(30);

  // The scheduler's own tick may get in between. This row keeps it, too, from finishing.
  const obstacle = sql.table(`obstacle_${randomWord()}`);
  await sql`create table ${obstacle} as select ${people.admin.id}::uuid as member_id`.execute(system.db);
  await sql`alter table ${obstacle} add foreign key (member_id) references members`.execute(system.db);
  expect((await erase(tenantId, 0)).status).toBe(202);
  await until('the erasure to break off', () =>
    tick().then(
      () => false,
      (error) => error.code === '23503',
    ),
  );
  expect(await tablesHolding(documentId)).not.toContain('documents');
  expect(objectsOf(tenantId)).not.toEqual([]);
  const undo = await system.staff.call('PATCH', `/tenants/${tenantId}`, { json: { suspended: false } });
  expect(refusal(undo)).toEqual([409, 'INVALID_TRANSITION']);

  // With a `tenant_id`, a table that the erasure has never heard of is emptied like any other.
  await sql`alter table ${obstacle} add column tenant_id uuid default ${sql.lit(tenantId)}`.execute(
    system.db,
  );
  await Promise.all([tick(), tick()]);
  expect(await tablesHolding(...traces)).toEqual(['activity_events', 'tenant_erasures']);
  expect(await tablesHolding(login.tenant, login.email, word, name)).toEqual([]);
  expect(objectsOf(tenantId)).toEqual([]);
  expect((await system.staff.get('/audit', { tenantId, event: 'TENANT_ERASED' })).items).toMatchObject([
    { actorType: 'staff', facts: { documents: 3, members: 8 } },
  ]);
  expect(await bystander.get(`/documents/${kept.id}/content`)).toBe('It stays.');

  await (await storeOf(system)).put(`${tenantId}/late/original`, Buffer.from('Late'));
  const finishedAt = secondsFromNow(-49 * 3600);
  await system.db.updateTable('tenantErasures').set({ finishedAt }).where('id', '=', tenantId).execute();
  await tick();
  expect([objectsOf(tenantId), await tablesHolding(tenantId)]).toEqual([[], ['activity_events']]);
});

test('usage outlives documents, and is given by day, by month and as CSV', async () => {
  const { id: tenantId, slug, admin } = await system.createTenant();
  const pdf = textPdf('The first page', 'The second page');
  const { id } = await admin.ingest('two.pdf', pdf);
  await admin.upload('again.pdf', pdf);
  await admin.ingest('note.txt', 'Note.');
  await eraseDocument(admin, id);
  await sql`
    insert into daily_usage (tenant_id, day, outside_engine, storage_change, outside_pages, cost_cents)
    values (${tenantId}, '2025-01-31', 'gemini', 100, 4, 9)`.execute(system.db);

  const usage = await system.staff.get(`/tenants/${tenantId}/usage`, { groupBy: 'month' });
  const total = { documents: 2, bytes: pdf.length + 5, pages: 3, ocrPages: 0, outsidePages: 4, costCents: 9 };
  expect(usage).toMatchObject({ total, engines: [{ engine: 'gemini', pages: 4, costCents: 9 }] });
  expect(usage.items.at(-1).storedBytes).toBe(105);
  expect(await admin.get('/tenant/usage', { groupBy: 'month' })).toEqual(usage);
  expect((await admin.get('/tenant/usage', { from: '2025-02-01', to: '2025-02-01' })).items).toMatchObject([
    { period: '2025-02-01', costCents: 0, storedBytes: 100 },
  ]);
  expect((await admin.call('GET', '/tenant/usage?from=2025-02-02&to=2025-02-01')).status).toBe(400);

  const env = { DPQ_ADMIN_URL: system.adminUrl, DPQ_ADMIN_API_KEY: system.staff.token };
  const { stdout, stderr } = await dpq(['admin', 'tenants', 'usage', slug, '--to', '2025-02-10', '--csv'], {
    env,
  });
  expect([stderr, ...stdout.trim().replaceAll('"', '').split(/\r?\n/)]).toEqual([
    '',
    'period,documents,bytes,pages,ocrPages,outsidePages,costCents,storedBytes',
    '2025-01,0,0,0,0,4,9,100',
    '2025-02,0,0,0,0,0,0,100',
  ]);
});

test('quotas hold for every kind of upload, also for several at once', async () => {
  const { id: tenantId, admin } = await system.createTenant();
  await patch(tenantId, { maxStorageBytes: 250 });
  const tooLarge = await admin.upload('large.txt', 'x'.repeat(251));
  expect([...refusal(tooLarge), tooLarge.body.detail]).toEqual([
    ...OVER_QUOTA,
    expect.stringContaining('250 of 250'),
  ]);
  const replies = await Promise.all([...'abcde'].map((letter) => admin.upload('a.txt', letter.repeat(100))));
  expect(replies.map(({ status }) => status).sort()).toEqual([202, 202, 402, 402, 402]);
  expect(refusal(await tusAs(admin).create(51))).toEqual(OVER_QUOTA);
  expect(refusal(await admin.call('POST', '/uploads', { json: { fileName: 'a.txt', size: 51 } }))).toEqual(
    OVER_QUOTA,
  );

  const [first, second] = replies.filter(({ status }) => status === 202).map(({ body }) => body.id);
  await Promise.all([admin.settled(first), admin.settled(second)]);
  await eraseDocument(admin, first);
  await admin.ingest('fits.txt', 'f'.repeat(150));

  await patch(tenantId, { maxStorageBytes: null, maxPagesPerMonth: 3 });
  expect(refusal(await admin.upload('more.txt', 'More.'))).toEqual(OVER_QUOTA);
  expect(refusal(await admin.call('POST', `/documents/${second}/extractions`, { json: {} }))).toEqual(
    OVER_QUOTA,
  );
  await sql`update daily_usage set day = day - 31 where tenant_id = ${tenantId}`.execute(system.db);
  expect((await admin.upload('more.txt', 'More.')).status).toBe(202);
});
