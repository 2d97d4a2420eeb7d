import { sharedSystem } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { idsOf, note, tusAs } from './support.ts';

let system, admin;
beforeAll(async () => {
  system = await sharedSystem();
  ({ admin } = await system.createTenant());
});

const ignored = (reply) => reply.headers.get('ignored-input');
const file = (content = note()) => ['file', new File([content], 'a.txt')];

function sendForm(member, parts, { path = '/documents', ...options } = {}) {
  const body = new FormData();
  for (const [name, value] of parts) body.append(name, value);
  return member.call('POST', path, { body, ...options });
}

test('input that has no effect succeeds as before, and is named wherever it was sent', async () => {
  const { id } = await admin.ingest('a.txt', note());
  const path = `/documents/${id}`;
  const replies = await Promise.all([
    admin.call('PATCH', path, { json: { titel: 'x', folder: 'kept' } }),
    admin.call('PATCH', `${path}?title=x`, { json: {} }),
    admin.call('GET', '/documents?Größe=1&a%0D%0A,b=2&limit=1'),
    admin.call('POST', '/rpc/document/get', { json: { documentId: id, wiat: 1, idempotencyKey: 'k' } }),
    admin.upload('b.txt', note(), { query: { tag: 'x' } }),
    tusAs(admin).create(5, { filename: 'c.txt', foldr: 'x' }),
    admin.call('GET', `${path}?wait=0`),
  ]);
  expect(replies.filter(({ status }) => status >= 300)).toEqual([]);
  expect(replies.map(ignored)).toEqual([
    'titel',
    'title',
    'Gr%C3%B6%C3%9Fe, a%0D%0A%2Cb',
    'wiat',
    'tag',
    'foldr',
    null,
  ]);
  expect(await admin.get(path)).toMatchObject({ title: 'a.txt', folder: 'kept' });
});

test.each(['before', 'after'])('upload options are taken from form fields %s the file', async (where) => {
  const fields = [
    ['title', 'März'],
    ['folder', '/a/b/'],
    ['tags', 'x'],
    ['tags', 'y'],
    ['visibility', 'tenant'],
    ['documentDate', '2025-03-01'],
  ];
  const large = file(note().repeat(20_000));
  const reply = await sendForm(admin, where === 'before' ? [...fields, large] : [large, ...fields]);
  expect(reply.body).toMatchObject({
    title: 'März',
    folder: 'a/b',
    tags: ['x', 'y'],
    visibility: 'tenant',
    documentDate: '2025-03-01',
  });
  expect(ignored(reply)).toBeNull();
});

test('a form field that is unknown, invalid, also in the query, or a second file, is named and costs no upload', async () => {
  const parts = [
    ['titel', 'x'],
    ['folder', 'form'],
    file(),
    ['visibility', 'public'],
    ['title', 'a\0'],
    ['tags', 'x,y'],
    ['more', file()[1]],
  ];
  const reply = await sendForm(admin, parts, { query: { folder: 'query' } });
  expect(reply.body).toMatchObject({
    title: 'a.txt',
    folder: 'query',
    visibility: 'private',
    tags: ['x', 'y'],
  });
  expect(ignored(reply)).toBe('titel, folder, visibility, title, more');
});

test('form fields count for a new version, and for whether a request is a repeat', async () => {
  const { id } = await admin.ingest('a.txt', note());
  const [content, options] = [
    note(),
    { path: `/documents/${id}/versions`, headers: { 'idempotency-key': id } },
  ];
  const send = (title) => sendForm(admin, [file(content), ['title', title]], options);
  expect((await send('Second')).body).toMatchObject({ version: 2, title: 'Second' });
  expect([(await send('Second')).status, (await send('Third')).body.code]).toEqual([
    202,
    'IDEMPOTENCY_MISMATCH',
  ]);
});

test("a custodial tenant's rules hold for form fields too", async () => {
  const clinic = await system.createTenant('custodial');
  const [manager, member] = [await clinic.addMember('manager'), await clinic.addMember()];
  const origin = ['originManagerId', manager.id];
  for (const parts of [
    [file()],
    [file(), ['originManagerId', member.id]],
    [file(), origin, ['visibility', 'tenant']],
  ]) {
    expect((await sendForm(member, parts)).body.code).toBe('VALIDATION_FAILED');
  }
  const { body } = await sendForm(member, [file(), origin]);
  expect(body).toMatchObject({ custodianId: manager.id, visibility: 'private' });
  expect(idsOf(await manager.get('/documents'))).toEqual([body.id]);
});

test('`tags` selects the documents that have all of them, in lists and in search', async () => {
  const { admin } = await system.createTenant();
  const [one, both] = [
    await admin.ingest('a.txt', note(), { query: { tags: 'x' } }),
    await admin.ingest('b.txt', note(), { query: { tags: 'x,y' } }),
  ];
  await admin.ingest('c.txt', note());
  expect(idsOf(await admin.get('/documents?tags=x'))).toEqual([both.id, one.id]);
  expect(idsOf(await admin.get('/documents?tags=y&tags=x'))).toEqual([both.id]);
  expect((await admin.get('/search?q=note&tags=x,y')).items).toMatchObject([{ documentId: both.id }]);
});
