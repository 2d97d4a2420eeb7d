import { SYSTEM } from '@dpq/audit';
import { withTenant } from '@dpq/db';
import { lockDocument, pruneChanges, purgeDocument } from '@dpq/documents';
import { ApiClient, sharedSystem, startReceiver, until } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { ago, note, refusal } from '../uploads/support.ts';

let system;
beforeAll(async () => {
  system = await sharedSystem();
});

async function enriched(member, query) {
  const { id } = await member.ingest('a.txt', note(), { query });
  return member.get(`/documents/${id}`, { wait: 60, until: 'enriched' });
}

/** Gives a function that reads what is new in the feed, two changes at a time. */
async function follow(member) {
  let { cursor } = await member.get('/changes', { cursor: 'now' });
  return async () => {
    const changes = [];
    for (let hasMore = true; hasMore;) {
      const page = await member.get('/changes', { cursor, limit: 2 });
      changes.push(...page.items);
      ({ cursor, hasMore } = page);
    }
    return changes;
  };
}

const patch = (member, id, json) => member.ok('PATCH', `/documents/${id}`, { json });
const typesOf = (changes) => changes.map(({ type }) => type.replace('document.', ''));

test('every way of changing a document reaches the feed and the webhooks, once and with its final values', async () => {
  const [{ id: tenantId, admin }, receiver] = [await system.createTenant(), await startReceiver()];
  await admin.post('/webhooks', { url: receiver.url, eventTypes: ['document.updated', 'document.deleted'] });
  const news = await follow(admin);
  const { id, docType } = await enriched(admin, { externalId: 'x', tags: 'a' });
  expect(await news()).toMatchObject([
    { type: 'document.enriched', data: { documentId: id, externalId: 'x' } },
  ]);

  let heard = 0;
  async function expectChange(type, data) {
    const expected = { type: `document.${type}`, data: { documentId: id, tenantId, ...data } };
    expect(JSON.parse((await until(`webhook ${heard}`, () => receiver.requests[heard])).body)).toMatchObject(
      expected,
    );
    heard += 1;
    expect((await news()).filter((change) => change.type !== 'document.enriched')).toMatchObject([expected]);
  }

  await patch(admin, id, { title: 'Lease', folder: 'A', metadata: { n: 1 } });
  await expectChange('updated', { title: 'Lease', folder: 'A', tags: ['a'], docType, metadata: { n: 1 } });
  await patch(admin, id, { title: 'Lease' });
  await admin.post('/batches/edit', { documentIds: [id], changes: { addTags: ['b'] } });
  await expectChange('updated', { tags: ['a', 'b'] });
  await admin.post('/tags/rename', { from: 'b', to: 'c' });
  await expectChange('updated', { tags: ['a', 'c'] });
  await admin.post('/rules', { name: 'Notes', when: { phrases: ['short note'] }, then: { addTags: ['d'] } });
  await admin.post(`/documents/${id}/enrichment`);
  await expectChange('updated', { tags: ['a', 'c', 'd'] });
  await admin.ok('DELETE', `/documents/${id}`);
  await expectChange('deleted', { permanent: false, folder: 'A' });
  await admin.post(`/documents/${id}/restore`);
  await expectChange('updated', { status: 'ACTIVE' });

  await withTenant(system.database.as('scheduler').db, tenantId, async (tx) =>
    purgeDocument(tx, await lockDocument(tx, id), { event: 'DOCUMENT_PURGED', actor: SYSTEM }),
  );
  await expectChange('deleted', { permanent: true, externalId: 'x' });
  expect(JSON.stringify(await admin.get('/changes'))).not.toContain('Lease');
});

test('a change that commits after a later one is not passed over', async () => {
  const { id: tenantId, admin } = await system.createTenant();
  const [slow, fast] = await Promise.all([enriched(admin), enriched(admin)]);
  const news = await follow(admin);
  const idsInNews = async () => (await news()).map(({ data }) => data.documentId);
  await withTenant(system.database.as('upload-api').db, tenantId, async (tx) => {
    await tx.updateTable('documents').set({ folder: 'Slow' }).where('id', '=', slow.id).execute();
    await patch(admin, fast.id, { title: 'Fast' });
    expect(await idsInNews()).toEqual([fast.id]);
  });
  expect(await idsInNews()).toEqual([slow.id]);
});

test('a cursor from before pruned changes is refused, and one that has missed nothing is not', async () => {
  const { id: tenantId, admin } = await system.createTenant();
  const cursorNow = async () => (await admin.get('/changes', { cursor: 'now' })).cursor;
  const read = (cursor) => admin.call('GET', '/changes', { query: { cursor } });
  async function prune() {
    await system.db
      .updateTable('documentChanges')
      .set({ createdAt: ago('31 days') })
      .where('tenantId', '=', tenantId)
      .execute();
    await pruneChanges(system.database.as('scheduler').db);
  }
  const first = await cursorNow();
  const { id } = await enriched(admin);
  const second = await cursorNow();
  await prune();
  expect(refusal(await read(first))).toEqual([410, 'CURSOR_EXPIRED']);
  expect((await read(second)).body.items).toEqual([]);

  await patch(admin, id, { title: 'Never read' });
  await prune();
  for (const cursor of [second, '99.abcdef12'])
    expect(refusal(await read(cursor))).toEqual([410, 'CURSOR_EXPIRED']);
  expect(refusal(await read('nonsense'))).toEqual([400, 'VALIDATION_FAILED']);
});

test("to a key with a folder, a document that leaves it is deleted, and others' changes do not exist", async () => {
  const { admin } = await system.createTenant();
  const key = new ApiClient(
    admin.url,
    (await admin.post('/api-keys', { scopes: ['read'], folder: 'A' })).key,
  );
  const { id } = await enriched(admin, { folder: 'AB' });
  await patch(admin, id, { folder: 'A/B' });
  expect((await key.get('/changes')).items).toMatchObject([
    { type: 'document.updated', data: { folder: 'A/B' } },
  ]);
  await patch(admin, id, { folder: 'Secret' });
  await patch(admin, id, { title: 'Secret' });
  const { items } = await key.get('/changes');
  expect(typesOf(items)).toEqual(['updated', 'deleted']);
  expect(JSON.stringify(items)).not.toContain('Secret');
});

test('a key follows its renamed folder without missing a deletion, but never to where it would reach more', async () => {
  const { admin } = await system.createTenant();
  const keyFor = async (folder) => new ApiClient(admin.url, (await admin.post('/api-keys', { folder })).key);
  const key = await keyFor('A/Acme');
  await keyFor('AB');
  const [kept, binned, moved] = await Promise.all([1, 2, 3].map(() => enriched(admin, { folder: 'A/Acme' })));
  const news = await follow(key);
  await admin.ok('DELETE', `/documents/${binned.id}`);
  await patch(admin, moved.id, { folder: 'Other' });

  await admin.post('/folders/rename', { from: 'A', to: 'B' });
  expect(await news()).toMatchObject([
    { type: 'document.deleted', data: { documentId: binned.id } },
    { type: 'document.deleted', data: { documentId: moved.id } },
    { type: 'document.updated', data: { documentId: kept.id, folder: 'B/Acme' } },
  ]);
  expect((await key.get('/documents')).items).toMatchObject([{ id: kept.id }]);

  await admin.post('/folders/rename', { from: 'B/Acme', to: 'Other', merge: true });
  expect((await key.get('/documents')).items).toEqual([]);
  await keyFor('C/Acme');
  await admin.ingest('c.txt', note(), { query: { folder: 'C/Acme' } });
  await admin.post('/folders/rename', { from: 'C/Acme', to: 'C' });
  const folders = (await admin.get('/api-keys')).items.flatMap(({ folder }) => folder ?? []);
  expect(folders.sort()).toEqual(['AB', 'B/Acme', 'C/Acme']);
});

test("a custodial tenant's feed holds no content", async () => {
  const { admin, addMember } = await system.createTenant('custodial');
  const query = { externalId: 'Roe', folder: 'Roe', metadata: '{"name":"Roe"}' };
  const { id } = await (await addMember('manager')).ingest('Roe.txt', note(), { query });
  const { items } = await admin.get('/changes');
  expect(items).toMatchObject([{ data: { documentId: id, status: 'STORED' } }]);
  expect(JSON.stringify(items)).not.toContain('Roe');
});
