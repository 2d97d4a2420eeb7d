import { randomWord, sharedSystem, until } from '@dpq/testing';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { finalize, idsOf, note, openBody, pause, refusal, stage } from './support.ts';

let system;
beforeAll(async () => {
  system = await sharedSystem();
});

const pathOf = ({ id }) => `/documents/${id}`;
const addVersion = (user, document, text = note(), query = {}) =>
  user.ingest('next.txt', text, { path: `${pathOf(document)}/versions`, query });
const edit = (user, document, json, headers = {}) => user.call('PATCH', pathOf(document), { json, headers });
const remove = (user, document, query = {}) => user.call('DELETE', pathOf(document), { query });
const listed = async (user, query = {}) => idsOf(await user.get('/documents', query));

/** Oldest first. */
const statusesOf = async (user, document) =>
  (await user.get(`${pathOf(document)}/versions`)).items.map(({ status }) => status).toReversed();

/** Each begins a new version, and gives the function that lets it go on and answers with its id, if it is taken. */
const STAGES = {
  async 'is streamed'(tenant, user, document) {
    const { stream, body } = openBody();
    const headers = { 'content-type': 'multipart/form-data; boundary=b' };
    const reply = user.call('POST', `${pathOf(document)}/versions`, { body, headers });
    stream.write(
      '--b\r\nContent-Disposition: form-data; name="file"; filename="next.txt"\r\n\r\nA first part',
    );
    await until('its admission', () =>
      system.db.selectFrom('admissions').select('id').where('tenantId', '=', tenant.id).executeTakeFirst(),
    );
    return async () => {
      stream.end(`${note()}\r\n--b--\r\n`);
      return (await reply).body.id;
    };
  },
  async 'waits to be finalized'(_tenant, user, document) {
    const ticket = await stage(user, note(), { versionOf: document.id });
    return async () => (await finalize(user, ticket)).body.id;
  },
  async 'is processed'(tenant, user, document) {
    const resume = await pause(system, tenant, 'extract');
    const { id } = (await user.upload('next.txt', note(), { path: `${pathOf(document)}/versions` })).body;
    await until('its scan', async () => (await user.get(`/documents/${id}`)).stage === 'extract');
    return () => resume().then(() => id);
  },
};

describe.each(Object.keys(STAGES))('while a new version %s', (name) => {
  test('what is saved meanwhile is kept', async () => {
    const tenant = await system.createTenant();
    const { admin } = tenant;
    const first = await admin.ingest('note.txt', note(), { query: { tags: 'old' } });
    const goOn = await STAGES[name](tenant, admin, first);
    const saved = { title: randomWord(), folder: 'Leases', documentDate: '2025-01-31', docType: 'contract' };
    await edit(admin, first, { ...saved, addTags: ['new'] });

    const second = await admin.settled(await goOn());
    expect(second).toMatchObject({ ...saved, status: 'ACTIVE', version: 2, tags: ['old', 'new'] });
    expect(await admin.search(saved.title)).toEqual([second.id]);
  });

  test('a document that is deleted meanwhile stays deleted', async () => {
    const tenant = await system.createTenant();
    const { admin } = tenant;
    const first = await admin.ingest('note.txt', note());
    const goOn = await STAGES[name](tenant, admin, first);
    await remove(admin, first);
    await goOn();
    expect(await listed(admin)).toEqual([]);
  });
});

test('deleting a wrong version makes the one before current, searchable and editable again', async () => {
  const { admin } = await system.createTenant();
  const word = randomWord();
  const first = await admin.ingest('note.txt', note(word));
  const second = await addVersion(admin, first);
  await remove(admin, second);
  expect(await statusesOf(admin, first)).toEqual(['ACTIVE', 'ARCHIVED']);
  expect(await admin.search(word)).toEqual([first.id]);
  expect((await edit(admin, first, { folder: 'Moved' })).status).toBe(200);

  expect(await admin.post(`${pathOf(second)}/restore`)).toMatchObject({ status: 'ACTIVE', folder: 'Moved' });
  expect(await statusesOf(admin, first)).toEqual(['SUPERSEDED', 'ACTIVE']);
});

test('so does the end of its retention', async () => {
  const { admin } = await system.createTenant();
  const first = await admin.ingest('note.txt', note());
  const second = await addVersion(admin, first);
  await system.db
    .updateTable('documents')
    .set({ retained: true, scheduledDeletionAt: new Date(0) })
    .where('id', '=', second.id)
    .execute();
  await system.staff.post('/duties/expire_records/run');
  await until('the expiry', async () => (await statusesOf(admin, first)).join() === 'ACTIVE');
});

test('no version stays behind when a document is moved, renamed or tagged', async () => {
  const { admin } = await system.createTenant();
  const first = await admin.ingest('note.txt', note(), { query: { folder: 'Open' } });
  const second = await addVersion(admin, first, note(), { folder: 'Drafts' });
  expect(await listed(admin, { folder: 'Open' })).toEqual([]);

  const changes = { folder: 'Private', title: 'Lease', tags: ['signed'] };
  await edit(admin, second, changes);
  expect((await admin.get('/documents')).items).toMatchObject([changes, changes]);
  expect(await listed(admin, { series: true })).toEqual([second.id]);
});

test('folders, tags and the total count a document once, however many versions it has', async () => {
  const { admin } = await system.createTenant();
  await addVersion(
    admin,
    await admin.ingest('note.txt', note(), { query: { folder: 'Leases', tags: 'flat' } }),
  );
  expect((await admin.get('/folders')).items).toEqual([{ name: 'Leases', count: 1 }]);
  expect((await admin.get('/tags')).items).toEqual([{ name: 'flat', count: 1 }]);
  expect((await admin.get('/stats')).documents).toMatchObject({ total: 1, ready: 1 });
});

test('a whole series goes to the bin as one item, and comes back without a version that was deleted before', async () => {
  const { admin } = await system.createTenant();
  const first = await admin.ingest('note.txt', note());
  const second = await addVersion(admin, first);
  const wrong = await addVersion(admin, second);
  await remove(admin, wrong);

  expect((await remove(admin, second, { series: true })).body.status).toBe('ARCHIVED');
  expect(await listed(admin)).toEqual([]);
  expect(await listed(admin, { status: 'ARCHIVED', series: true })).toEqual([wrong.id, second.id]);
  await admin.post(`${pathOf(second)}/restore`);
  expect(await statusesOf(admin, first)).toEqual(['SUPERSEDED', 'ACTIVE', 'ARCHIVED']);
});

test('a series is deleted whole or not at all', async () => {
  const { admin, addMember } = await system.createTenant();
  const manager = await addMember('manager');
  const first = await admin.ingest('note.txt', note());
  const second = await addVersion(manager, first);
  expect(refusal(await remove(manager, second, { series: true }))).toEqual([403, 'FORBIDDEN']);

  await system.db.updateTable('documents').set({ retained: true }).where('id', '=', second.id).execute();
  expect(refusal(await remove(admin, first, { series: true }))).toEqual([409, 'RETAINED']);
  expect(await statusesOf(admin, first)).toEqual(['SUPERSEDED', 'ACTIVE']);
});

test('only those who may restore a deleted document see it', async () => {
  const { admin, addMember } = await system.createTenant();
  const [owner, grantee, colleague, manager] = [
    await addMember(),
    await addMember(),
    await addMember(),
    await addMember('manager'),
  ];
  const document = await owner.ingest('note.txt', note(), { query: { visibility: 'tenant' } });
  await owner.post(`${pathOf(document)}/grants`, { subjectId: grantee.id });
  await remove(owner, document);

  const seenBy = async (user) => [
    (await listed(user, { status: 'ARCHIVED' })).length,
    ...(await Promise.all(
      ['', '/content', '/text'].map(async (part) => (await user.call('GET', pathOf(document) + part)).status),
    )),
  ];
  for (const user of [owner, admin]) expect(await seenBy(user)).toEqual([1, 200, 200, 200]);
  for (const user of [grantee, colleague, manager]) expect(await seenBy(user)).toEqual([0, 404, 404, 404]);

  await owner.post(`${pathOf(document)}/restore`);
  expect(await listed(grantee)).toEqual([document.id]);
});

describe('two people who edit at once', () => {
  test('each keep the tags that they add', async () => {
    const { admin } = await system.createTenant();
    const document = await admin.ingest('note.txt', note(), { query: { tags: 'a,b' } });
    await Promise.all(
      [{ addTags: ['c'] }, { addTags: ['d', 'a'] }, { removeTags: ['b', 'unknown'] }].map((json) =>
        edit(admin, document, json),
      ),
    );
    expect((await admin.get(pathOf(document))).tags.toSorted()).toEqual(['a', 'c', 'd']);

    const tooMany = Array.from({ length: 48 }, (_, index) => `tag ${index}`);
    expect(refusal(await edit(admin, document, { addTags: tooMany }))).toEqual([400, 'VALIDATION_FAILED']);
  });

  test('are told with If-Match, which processing alone does not fail', async () => {
    const { admin } = await system.createTenant();
    const { id, etag } = (await admin.upload('note.txt', note())).body;
    const read = await admin.call('GET', `/documents/${id}`, { query: { wait: 60, until: 'enriched' } });
    expect(read.headers.get('etag')).toBe(etag);

    const saved = await edit(admin, { id }, { tags: ['mine'] }, { 'if-match': etag });
    expect(saved.status).toBe(200);
    expect(refusal(await edit(admin, { id }, { tags: ['theirs'] }, { 'if-match': etag }))).toEqual([
      412,
      'PRECONDITION_FAILED',
    ]);
    expect((await edit(admin, { id }, { tags: [] }, { 'if-match': saved.headers.get('etag') })).status).toBe(
      200,
    );
  });
});
