import { EICAR, sharedSystem, startReceiver, until } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { finalize, idsOf, note, refusal, stage, tusAs } from '../uploads/support.ts';

let system, tenant, admin;
beforeAll(async () => {
  system = await sharedSystem();
  tenant = await system.createTenant();
  ({ admin } = tenant);
});

const TAKEN = [409, 'EXTERNAL_ID_TAKEN'];
const send = (content, query, member = admin) => member.upload('a.txt', content, { query });
const patch = (id, json) => admin.call('PATCH', `/documents/${id}`, { json });

function sendForm(content, fields) {
  const body = new FormData();
  body.set('file', new Blob([content]), 'a.txt');
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  return admin.call('POST', '/documents', { body });
}

test('the same bytes under different ids are different documents, however they are uploaded', async () => {
  const content = note();
  const metadata = (id) => ({ user: { id }, snake_case: 'Größe' });
  const asText = (id) => JSON.stringify(metadata(id));
  const tus = tusAs(admin);
  const resumed = await tus.begin(content.length, {
    filename: 'a.txt',
    externalId: 'u3',
    metadata: asText(3),
  });
  await tus.patch(resumed, 0, content);
  const ids = [
    (await send(content, { externalId: 'u0', metadata: asText(0) })).body.id,
    (await sendForm(content, { externalId: 'u1', metadata: asText(1) })).body.id,
    (await finalize(admin, await stage(admin, content, { externalId: 'u2', metadata: metadata(2) }))).body.id,
    resumed,
  ];
  for (const [n, id] of ids.entries()) {
    const expected = [{ id, externalId: `u${n}`, metadata: metadata(n) }];
    expect((await admin.get('/documents', { externalId: `u${n}` })).items).toMatchObject(expected);
    expect((await admin.get('/documents', { 'metadata.user.id': n })).items).toMatchObject(expected);
  }
  await Promise.all(ids.map((id) => admin.settled(id)));
  expect((await admin.get('/search', { q: 'note', 'metadata.user.id': 2 })).items).toMatchObject([
    { documentId: ids[2] },
  ]);
  expect((await send(content)).status).toBe(202);
});

test('an id names one document in the tenant, also when uploads race', async () => {
  const content = note();
  const replies = await Promise.all([1, 2, 3].map(() => send(content, { externalId: 'one' })));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 202]);
  expect(refusal(await send(note(), { externalId: 'one' }))).toEqual(TAKEN);
  expect(refusal(await finalize(admin, await stage(admin, note(), { externalId: 'one' })))).toEqual(TAKEN);
  const stranger = await send(content, { externalId: 'one' }, await tenant.addMember());
  expect(refusal(stranger)).toEqual(TAKEN);
  expect(stranger.body.detail).not.toContain(replies[0].body.id);
  expect(idsOf(await admin.get('/documents', { externalId: 'one' }))).toEqual([replies[0].body.id]);
});

test('versions share the id, an edit changes it for all, and a deleted or infected document gives it up', async () => {
  await admin.ingest('a.txt', EICAR, { query: { externalId: 'v' } });
  const first = await admin.ingest('a.txt', note(), { query: { externalId: 'v', 'metadata.kind': 'cv' } });
  const path = `/documents/${first.id}/versions`;
  expect((await admin.upload('a.txt', note(), { path, query: { externalId: 'w' } })).status).toBe(400);
  const second = await admin.ingest('a.txt', note(), { path });
  expect(second).toMatchObject({ version: 2, externalId: 'v', metadata: { kind: 'cv' } });

  expect(refusal(await patch(second.id, { externalId: 'one' }))).toEqual(TAKEN);
  expect((await patch(second.id, { externalId: 'w', metadata: null })).body.etag).not.toBe(second.etag);
  const { externalId, metadata } = await admin.get(`/documents/${first.id}`);
  expect([externalId, metadata]).toEqual(['w', {}]);

  await admin.ok('DELETE', `/documents/${second.id}?series=true`);
  expect((await send(note(), { externalId: 'w' })).status).toBe(202);
  expect((await admin.post(`/documents/${second.id}/restore`)).externalId).toBeNull();
});

test.each([
  ['{"a":', 'JSON object'],
  ['[1]', 'expected record'],
  [JSON.stringify({ a: 'ä'.repeat(2100) }), '4096 bytes'],
  ['{"id":1234567890123456789}', 'as a string'],
  ['{"a":"\\u0000"}', 'NUL'],
])('faulty metadata (%#) is refused with its cause, also in a form', async (metadata, cause) => {
  for (const reply of [await send(note(), { metadata }), await sendForm(note(), { metadata })])
    expect([reply.status, reply.body.detail]).toEqual([400, expect.stringContaining(cause)]);
});

test.each([
  ['standard', { externalId: 'x', metadata: { a: 1 } }],
  ['custodial', {}],
])('the webhooks of a %s tenant carry %j', async (policy, expected) => {
  const [other, receiver] = [await system.createTenant(policy), await startReceiver()];
  await other.admin.post('/webhooks', { url: receiver.url });
  await send(note(), { externalId: 'x', metadata: '{"a":1}' }, await other.addMember('manager'));
  const { externalId, metadata } = JSON.parse(
    (await until('an event', () => receiver.requests[0])).body,
  ).data;
  expect({ externalId, metadata }).toEqual(expected);
});
