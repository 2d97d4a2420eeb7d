import { randomWord, sharedSystem, until } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { idle, setSettings } from '../../../packages/fields/test/invoice-api.ts';
import { ublInvoice } from '../../../packages/invoices/test/e-invoices.ts';

let system, tenant, admin, member, manager;

async function add(user, name, query = {}, content = `A letter about ${randomWord()}.`) {
  const { body } = await user.upload(name, content, { query });
  return user.get(`/documents/${body.id}`, { wait: 60, until: 'enriched' });
}

const patch = (user, { id }, json) => user.ok('PATCH', `/documents/${id}`, { json });
const reread = ({ id }) => admin.get(`/documents/${id}`, { wait: 60, until: 'enriched' });
const refusal = async (user, method, path, json) => (await user.call(method, path, { json })).body.code;
const facet = async (path, query, user = admin) =>
  (await user.get(path, query)).items.map(({ name, count }) => `${name} ${count}`);

const finished = (user, { id }) =>
  until('the batch to finish', async () => {
    const batch = await user.get(`/batches/${id}`);
    return batch.status === 'finished' && batch;
  });

async function titles(query) {
  const all = [];
  let cursor;
  do {
    const page = await admin.get('/documents', { ...query, ...(cursor && { cursor }) });
    expect(page.items.length).toBeGreaterThan(0);
    all.push(...page.items.map(({ title }) => title));
    cursor = page.nextCursor;
  } while (cursor);
  return all.join(', ');
}

beforeAll(async () => {
  system = await sharedSystem();
  tenant = await system.createTenant();
  ({ admin } = tenant);
  [member, manager] = [await tenant.addMember(), await tenant.addMember('manager')];
  const invoice = async (title, tags, { seller, ...values }) => {
    const xml = ublInvoice({ number: title, ...values });
    await patch(admin, await add(admin, 'a.xml', { title, tags, folder: 'Sorted' }, xml), {
      correspondentName: seller,
    });
  };
  await invoice('Bill 10', 'red,blue', { seller: 'Zeta AG', total: '9.50', dueDate: '2025-06-01' });
  await add(admin, 'a.txt', { title: 'Ärger', folder: 'Sorted/Old', documentDate: '2020-01-01' }, 'Short.');
  await invoice('bill 2', 'red', { seller: 'Älter GmbH', total: '100', dueDate: '2025-05-01' });
  await add(admin, 'b.txt', { title: 'Zoo', folder: 'Sorted/Old/Deep', tags: 'blue' });
});

test.each([
  ['createdAt', 'Bill 10, Ärger, bill 2, Zoo'],
  ['title', 'Ärger, bill 2, Bill 10, Zoo'],
  ['-title', 'Zoo, Bill 10, bill 2, Ärger'],
  ['size', 'Ärger, Zoo, bill 2, Bill 10'],
  ['documentDate', 'Ärger, Bill 10, bill 2, Zoo'],
  ['-documentDate', 'bill 2, Bill 10, Ärger, Zoo'],
  ['correspondent', 'bill 2, Bill 10, Zoo, Ärger'],
  ['-correspondent', 'Bill 10, bill 2, Zoo, Ärger'],
  ['total', 'Bill 10, bill 2, Zoo, Ärger'],
  ['-total', 'bill 2, Bill 10, Zoo, Ärger'],
  ['field.dueDate', 'bill 2, Bill 10, Zoo, Ärger'],
])('sorted by %s, every page size gives %s', async (sort, expected) => {
  for (const limit of [1, 2, 3, 4]) expect(await titles({ folder: 'Sorted', sort, limit })).toBe(expected);
});

test('a cursor serves only its own sort, and an unknown sort is refused', async () => {
  const { nextCursor: cursor } = await admin.get('/documents', { sort: 'title', limit: 1 });
  const codeOf = async (query) => (await admin.call('GET', '/documents', { query })).body.code;
  expect(await codeOf({ sort: '-title', cursor })).toBe('INVALID_CURSOR');
  expect(await codeOf({ cursor })).toBe('INVALID_CURSOR');
  expect(await codeOf({ sort: 'colour' })).toBe('VALIDATION_FAILED');
});

test('a row has its amount and the fields that were asked for, and a filter its count', async () => {
  const { items } = await admin.get('/documents', { tags: 'red,blue', fields: 'dueDate' });
  expect(items).toMatchObject([{ total: '9.50', currency: 'EUR', fieldValues: { dueDate: '2025-06-01' } }]);
  expect(await admin.get('/documents/count', { anyTags: 'red,blue' })).toEqual({ count: 3, exact: true });
  expect(await member.get('/documents/count', { anyTags: 'red,blue' })).toEqual({ count: 0, exact: true });
});

test('folders come one level at a time, and count what is below them', async () => {
  expect((await admin.get('/folders', { parent: 'Sorted' })).items).toEqual([
    { name: 'Sorted/Old', count: 2, hasSubfolders: true },
  ]);
  expect(await facet('/folders', { parent: '/' })).toEqual(['Sorted 4']);
  expect(await facet('/folders', { parent: '/' }, member)).toEqual([]);
});

test('one bulk edit sets everything, skips what is not allowed, and is undone except for later edits', async () => {
  const [a, b] = [await add(member, 'a.txt', { folder: 'In', tags: 'new' }), await add(member, 'b.txt')];
  const readOnly = await add(admin, 'c.txt', { visibility: 'tenant' });
  await patch(member, a, { correspondentName: 'Only here' });
  const changes = {
    folder: 'Out',
    addTags: ['done'],
    removeTags: ['new'],
    docType: 'contract',
    correspondentName: 'Bulk Ltd',
  };
  const documentIds = [a.id, b.id, readOnly.id];
  const edit = await finished(member, await member.post('/batches/edit', { documentIds, changes }));
  expect(edit.counts).toMatchObject({ processed: 2, skipped: 1 });
  expect(await reread(a)).toMatchObject({
    folder: 'Out',
    tags: ['done'],
    docType: 'contract',
    correspondent: { name: 'Bulk Ltd' },
  });

  await patch(member, b, { folder: 'Later' });
  await finished(member, await member.post(`/batches/${edit.id}/undo`));
  expect(await reread(a)).toMatchObject({
    folder: 'In',
    tags: ['new'],
    docType: a.docType,
    correspondent: { name: 'Only here' },
    setBy: { docType: a.setBy.docType },
  });
  expect(await reread(b)).toMatchObject({ folder: 'Later', tags: [], correspondent: null });
  expect(await refusal(member, 'POST', `/batches/${edit.id}/undo`)).toBe('CONFLICT');
});

test('an undo follows the folders and tags that were renamed since its edit', async () => {
  const document = await add(member, 'a.txt', { folder: 'Was/2025', tags: 'was,kept' });
  const changes = { folder: 'Went', addTags: ['went'], removeTags: ['was'] };
  const edit = await finished(
    member,
    await member.post('/batches/edit', { documentIds: [document.id], changes }),
  );
  await add(member, 'b.txt', { folder: 'Was' });
  for (const name of ['Was', 'Went']) {
    await admin.post('/folders/rename', { from: name, to: `${name} anew` });
    await admin.post('/tags/rename', { from: name.toLowerCase(), to: `${name.toLowerCase()} anew` });
  }
  await finished(member, await member.post(`/batches/${edit.id}/undo`));
  expect(await reread(document)).toMatchObject({ folder: 'Was anew/2025', tags: ['was anew', 'kept'] });
});

test('an undo that overtakes its edit leaves every document as it was', async () => {
  const filter = { folder: 'Sorted' };
  const before = (await admin.get('/documents', filter)).items.map(({ tags }) => tags);
  const edit = await admin.post('/batches/edit', { filter, changes: { addTags: ['oops'] } });
  await finished(admin, await admin.post(`/batches/${edit.id}/undo`));
  await finished(admin, edit);
  expect((await admin.get('/documents', filter)).items.map(({ tags }) => tags)).toEqual(before);
});

test('a bulk edit goes on past its first round of 200 documents, and then tells its creator', async () => {
  const { id: tenantId, admin: owner } = await system.createTenant();
  await sql`
    with series as (
      insert into document_series (id, tenant_id)
      select gen_random_uuid(), ${tenantId} from generate_series(1, 201) returning id)
    insert into documents (id, series_id, tenant_id, uploader_id, owner_id, file_name, title, size, sha256,
      storage_key, status, scan_verdict)
    select id, id, ${tenantId}, ${owner.id}, ${owner.id}, 'a', 'a', 1, id, id, 'ACTIVE', 'clean'
    from series`.execute(system.db);

  const edit = await owner.post('/batches/edit', { filter: {}, changes: { folder: 'Many' } });
  expect((await finished(owner, edit)).counts).toMatchObject({ total: 201, processed: 201 });
  expect(await facet('/folders', {}, owner)).toEqual(['Many 201']);
  expect((await owner.get('/notifications')).items).toMatchObject([{ kind: 'batch_finished' }]);
  // They have no files, which the shared system's background work would stumble over.
  await system.db.deleteFrom('documents').where('tenantId', '=', tenantId).execute();
});

test.each([{ folder: '' }, { folder: ' / ' }, {}, { addTags: [] }, { addTags: ['a'], removeTags: ['a'] }])(
  'a bulk edit of %j is refused',
  async (changes) => {
    expect(await refusal(admin, 'POST', '/batches/edit', { filter: {}, changes })).toBe('VALIDATION_FAILED');
  },
);

test('a renamed folder takes its subfolders, its bin and the views along, and merges only when asked', async () => {
  const [inner, binned] = [
    await add(member, 'a.txt', { folder: 'Tax_/2025' }),
    await add(member, 'b.txt', { folder: 'Tax_' }),
  ];
  const neighbour = await add(member, 'c.txt', { folder: 'Tax_es' });
  await member.ok('DELETE', `/documents/${binned.id}`);
  const view = await member.post('/views', { name: 'Tax', filter: { folder: '/Tax_/2025' } });

  expect(await refusal(manager, 'POST', '/folders/rename', { from: 'Tax_', to: 'Tax_es' })).toBe('CONFLICT');
  const renamed = await manager.post('/folders/rename', { from: 'Tax_', to: 'Tax_es', merge: true });
  expect(renamed).toEqual({ documents: 2 });
  const folders = await Promise.all(
    [inner, binned, neighbour].map(async (each) => (await reread(each)).folder),
  );
  expect(folders).toEqual(['Tax_es/2025', 'Tax_es', 'Tax_es']);
  expect(await facet('/folders', { q: 'tax' })).toEqual(['Tax_es 2', 'Tax_es/2025 1']);
  expect((await member.get('/views')).items).toMatchObject([
    { id: view.id, filter: { folder: 'Tax_es/2025' } },
  ]);
});

test("merged tags keep a person's say over a rule's, and a tag that was taken off stays off", async () => {
  const both = await add(admin, 'a.txt', { tags: 'payed,paid' });
  const byRule = await add(admin, 'b.txt', { tags: 'payed' });
  const takenOff = await add(admin, 'c.txt', { tags: 'payed' });
  await patch(admin, takenOff, { removeTags: ['payed'] });
  const setRuleTags = ({ id }, ruleTags) =>
    system.db.updateTable('documents').set({ ruleTags }).where('id', '=', id).execute();
  await setRuleTags(both, ['paid']);
  await setRuleTags(byRule, ['payed']);

  await admin.post('/tags/rename', { from: 'payed', to: 'paid', merge: true });
  const rows = await system.db
    .selectFrom('documents')
    .select(['tags', 'ruleTags', 'removedTags'])
    .where('id', 'in', [both.id, byRule.id, takenOff.id])
    .orderBy('createdAt')
    .execute();
  expect(rows).toEqual([
    { tags: ['paid'], ruleTags: [], removedTags: [] },
    { tags: ['paid'], ruleTags: ['paid'], removedTags: [] },
    { tags: [], ruleTags: [], removedTags: ['paid'] },
  ]);
  expect(await facet('/tags', { q: 'pa' })).toEqual(['paid 2']);
  expect(await titles({ tag: 'paid' })).toBe('b.txt, a.txt');
});

test('a view is private until a manager shares it', async () => {
  const values = { name: 'Open', filter: { anyTags: ['red'] }, sort: '-total' };
  expect(await refusal(member, 'POST', '/views', { ...values, shared: true })).toBe('FORBIDDEN');
  expect(await refusal(member, 'POST', '/views', { name: 'Typo', filter: { tagz: 'a' } })).toBe(
    'VALIDATION_FAILED',
  );
  const { id } = await manager.post('/views', values);
  const seen = async () => (await member.get('/views')).items.find((view) => view.id === id);
  expect(await seen()).toBeUndefined();
  await manager.ok('PATCH', `/views/${id}`, { json: { shared: true } });
  expect(await seen()).toMatchObject({ ...values, mayChange: false });
  expect(await refusal(member, 'DELETE', `/views/${id}`)).toBe('FORBIDDEN');

  const former = await tenant.addMember('manager');
  const theirs = await former.post('/views', { ...values, shared: true });
  await admin.ok('PATCH', `/members/${former.id}`, { json: { role: 'member' } });
  expect(await refusal(former, 'PATCH', `/views/${theirs.id}`, { name: 'For all' })).toBe('FORBIDDEN');
});

test('a file that was uploaded before can be filed in another folder too, once', async () => {
  const content = randomWord();
  const send = async (query) => (await member.upload('twice.txt', content, { query })).body;
  const first = await send({ folder: 'First' });
  expect(await send({ folder: 'Second' })).toMatchObject({
    id: first.id,
    deduplicated: true,
    folder: 'First',
  });
  const second = await send({ folder: 'Second', deduplicate: 'folder' });
  expect(second).toMatchObject({ deduplicated: false, folder: 'Second' });
  expect((await send({ folder: 'Second', deduplicate: 'folder' })).id).toBe(second.id);
  expect((await send({ folder: 'First', deduplicate: 'folder' })).id).toBe(first.id);
});

test('notes pass to a new version, and are encrypted in a custodial tenant', async () => {
  const custodial = await system.createTenant('custodial');
  await setSettings(custodial.admin, { autoExtract: true });
  const custodian = await custodial.addMember('manager');
  const record = await add(custodian, 'record.txt');
  const note = await custodian.post(`/documents/${record.id}/notes`, { text: 'Call back' });
  await custodian.ok('PATCH', `/documents/${record.id}/notes/${note.id}`, { json: { text: 'Called <b>' } });
  const next = await custodian.ingest('v2.txt', randomWord(), { path: `/documents/${record.id}/versions` });

  expect((await custodian.get(`/documents/${next.id}/notes`)).items).toMatchObject([{ text: 'Called <b>' }]);
  expect((await custodian.get('/documents', { series: true })).items).toMatchObject([{ noteCount: 1 }]);
  const stored = system.db.selectFrom('documentNotes').select('content').where('id', '=', note.id);
  expect((await stored.executeTakeFirstOrThrow()).content.includes('Called')).toBe(false);
  await custodian.ok('DELETE', `/documents/${next.id}/notes/${note.id}`);
  expect(await stored.execute()).toEqual([]);
});

test('after all this and concurrent edits, the tallies agree with the documents', async () => {
  const { items } = await admin.get('/documents', { view: 'ready' });
  await Promise.all(items.map((each, index) => patch(admin, each, { tags: ['all', `t${index % 2}`] })));
  await idle(system, tenant.id);
  const { rows } = await sql`
    select kind, name from (
      select kind, name, count from document_tallies where tenant_id = ${tenant.id}
      union all
      select kind, name, -1 from documents, tallies_of(folder, tags, origin_manager_id)
      where tenant_id = ${tenant.id} and status = 'ACTIVE'
    ) both_ways group by kind, name having sum(count) <> 0`.execute(system.db);
  expect(rows).toEqual([]);
  expect((await admin.get('/stats')).documents).toMatchObject({ total: items.length, ready: items.length });
});
