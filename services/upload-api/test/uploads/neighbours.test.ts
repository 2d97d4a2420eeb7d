import { withTenant } from '@dpq/db';
import { publishWebhookEvent } from '@dpq/notifications';
import { sharedSystem, startReceiver, until } from '@dpq/testing';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { ago, finalize, limitQueue, listen, note, openBody, refusal, stage, tusAs } from './support.ts';

let system;
beforeAll(async () => {
  system = await sharedSystem();
});

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));
const announce = (member) => member.call('POST', '/uploads', { json: { fileName: 'a.txt', size: 5 } });

test("while a tenant's requests hang in the database, another tenant is served and the service is ready", async () => {
  const [busy, quiet] = await times(2, () => system.createTenant());
  let hanging;
  await system.db.transaction().execute(async (tx) => {
    await sql`select pg_advisory_xact_lock(hashtext('dpq.admission'), hashtext(${busy.id}))`.execute(tx);
    hanging = times(20, () => announce(busy.admin));
    const blocked = sql`select from pg_locks where not granted and objid = hashtext(${busy.id})::oid`;
    await until('the requests to hang', async () => (await blocked.execute(tx)).rows.length >= 4);
    expect((await quiet.admin.upload('a.txt', note())).status).toBe(202);
    expect((await fetch(`${system.uploadUrl}/readyz`)).status).toBe(200);
    expect((await blocked.execute(tx)).rows.length).toBeLessThanOrEqual(5);
  });
  expect((await hanging).map(({ status }) => status)).toEqual(Array(20).fill(201));
});

describe('requests that stay open', () => {
  test('an account may have 50 event streams, all of which get each change, and closing one makes room', async () => {
    const tenant = await system.createTenant();
    const streams = await times(50, () => listen(tenant.admin));
    const { body } = await tenant.admin.call('GET', '/events');
    expect(body).toMatchObject({ code: 'RATE_LIMITED', detail: expect.stringContaining('50 event streams') });
    (await listen(await tenant.addMember())).close();

    const { id } = await tenant.admin.ingest('a.txt', note());
    await until('the events', () =>
      streams.every(({ document }) => document.some((heard) => heard.id === id && heard.status === 'ACTIVE')),
    );
    for (const stream of streams) stream.close();
    await until('room for a stream', async () => (await tenant.admin.call('HEAD', '/events')).status === 200);
  });

  test('an account may have 500 waits, which all answer when the document is ready', async () => {
    const { admin } = await system.createTenant();
    const ticket = await stage(admin, note());
    const waits = Array.from({ length: 501 }, () => admin.call('GET', `/documents/${ticket.id}?wait=60`));
    expect((await Promise.race(waits)).body).toMatchObject({
      code: 'RATE_LIMITED',
      detail: expect.stringContaining('500'),
    });
    expect((await admin.get(`/documents/${ticket.id}`)).status).toBe('PENDING_UPLOAD');

    await finalize(admin, ticket);
    expect((await Promise.all(waits)).filter(({ body }) => body.status === 'ACTIVE')).toHaveLength(500);
  });
});

describe('an endpoint that never answers', () => {
  const publish = ({ id: tenantId }, count) =>
    withTenant(system.database.as('upload-api').db, tenantId, async (tx) => {
      for (let n = 0; n < count; n += 1)
        await publishWebhookEvent(tx, { tenantId, type: 'batch.finished', data: {} });
    });

  test("gets three requests at once, and holds up none for its tenant's other endpoint", async () => {
    const tenant = await system.createTenant();
    const { promise: answer, resolve } = Promise.withResolvers();
    const [dead, healthy] = [await startReceiver(() => answer), await startReceiver()];
    for (const { url } of [dead, healthy]) await tenant.admin.post('/webhooks', { url });
    await publish(tenant, 20);
    await until('the healthy endpoint to have all', () => healthy.requests.length === 20);
    expect(dead.requests).toHaveLength(3);
    resolve({ status: 204 });
  });

  test('is left alone for a while after three timeouts, until its admin sends an event again', async () => {
    const [tenant, receiver] = [await system.createTenant(), await startReceiver()];
    const { id } = await tenant.admin.post('/webhooks', { url: receiver.url });
    await system.db
      .updateTable('webhookEndpoints')
      .set({ timeouts: 3, timedOutAt: new Date() })
      .where('id', '=', id)
      .execute();
    await publish(tenant, 1);
    const path = `/webhooks/${id}/deliveries`;
    const delivery = await until('an attempt', async () =>
      (await tenant.admin.get(path)).items.find(({ attempts }) => attempts.length > 0),
    );
    expect([delivery.status, delivery.attempts[0].error, receiver.requests]).toEqual([
      'pending',
      expect.stringContaining('Not sent'),
      [],
    ]);

    await tenant.admin.post(`${path}/${delivery.id}/redeliver`);
    await until('the request', () => receiver.requests.length === 1);
  });
});

describe('stalled uploads', () => {
  const age = (tenant, changes) =>
    system.db.updateTable('admissions').set(changes).where('tenantId', '=', tenant.id).execute();

  test('show in /stats, and on every route give up their slots to others after 30 idle seconds', async () => {
    const tenant = await system.createTenant();
    const { admin } = tenant;
    await limitQueue(system, tenant, 3);
    const { stream, body } = openBody();
    stream.write(note());
    const streaming = admin.call('POST', '/documents', { body, headers: { 'x-upload-filename': 'a.txt' } });
    const ticket = await stage(admin, note());
    await tusAs(admin).begin(5);
    await until('all slots to be taken', async () => (await admin.get('/stats')).admission.taken === 3);
    expect((await admin.get('/stats')).admission).toEqual({ limit: 3, taken: 3, uploading: 3 });

    await age(tenant, { activeAt: ago('20 seconds'), admittedAt: ago('20 seconds') });
    expect((await announce(admin)).status).toBe(429);
    await age(tenant, { activeAt: ago('31 seconds') });
    const others = await times(4, () => announce(admin));
    expect(others.map(({ status }) => status).sort()).toEqual([201, 201, 201, 429]);

    expect(refusal(await finalize(admin, ticket))).toEqual([429, 'QUEUE_FULL']);
    for (const other of others)
      if (other.status === 201) await admin.ok('DELETE', `/uploads/${other.body.id}`);
    stream.end();
    expect([(await finalize(admin, ticket)).status, (await streaming).status]).toEqual([202, 202]);
  });

  test('of one member keep at most half of the slots from colleagues, however alive they look', async () => {
    const tenant = await system.createTenant();
    const colleague = await tenant.addMember();
    await limitQueue(system, tenant, 6);
    await times(6, () => announce(tenant.admin));
    await age(tenant, { admittedAt: ago('6 seconds') });
    expect((await announce(tenant.admin)).status).toBe(429);
    expect((await times(4, () => announce(colleague))).map(({ status }) => status).sort()).toEqual([
      201, 201, 201, 429,
    ]);
  });
});
