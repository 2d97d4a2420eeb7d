import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { EICAR, sharedSystem, textPdf, until } from '@dpq/testing';
import { addStaff, attempt, brokenPdf, processingCallsOf } from './support.ts';

let system, call, tenant, tenantId, user;
beforeAll(async () => {
  system = await sharedSystem();
  call = processingCallsOf(system.staff);
  tenant = await system.createTenant();
  ({ id: tenantId, admin: user } = tenant);
});

const listed = async (method, id, filter = {}) =>
  (await call(method, { tenantId, ...filter })).documents.find((document) => document.id === id);
const eventsOf = async (documentId, event) => (await system.staff.get('/audit', { documentId, event })).items;
const race = async (method, input) =>
  (await Promise.all([1, 2, 3].map(() => attempt(system.staff, method, input))))
    .map(({ status }) => status)
    .sort();

test('a permanent failure is listed, resolved once, and explained to its uploader', async () => {
  const { id } = await user.ingest('broken.pdf', brokenPdf());
  expect(await listed('listFailed', id, { errorType: 'PERMANENT' })).toMatchObject({
    state: 'needs_attention',
    fileName: 'broken.pdf',
    errorCode: 'CORRUPT_FILE',
    errorStack: expect.stringContaining('CORRUPT_FILE'),
    storageKey: expect.stringContaining(id),
    tenant: { slug: tenant.slug },
    uploader: { email: user.email },
  });
  expect(await listed('listFailed', id, { state: 'retrying' })).toBeUndefined();

  expect(await race('resolveDocument', { documentId: id, reason: 'Please resend.' })).toEqual([
    200, 409, 409,
  ]);
  expect(await listed('listFailed', id)).toBeUndefined();
  expect(await listed('listHistory', id, { outcome: 'resolved' })).toMatchObject({
    errorType: 'PERMANENT',
    attempts: 1,
  });
  expect(await eventsOf(id, 'RESOLVED_BY_ADMIN')).toMatchObject([
    { actorType: 'staff', reason: 'Please resend.', toStatus: 'ARCHIVED' },
  ]);
  expect(JSON.stringify(await user.get('/notifications'))).toContain('Please resend.');
});

test('a dead letter is retried from the stage that failed, with fresh attempts', async () => {
  const { id } = await user.ingest('again.pdf', brokenPdf());
  await system.staff.post(`/processing/documents/${id}/retry`);
  await user.settled(id);
  const detail = await call('getDocument', { documentId: id });
  expect(detail).toMatchObject({ attemptCount: 1, scan: { verdict: 'clean' } });
  expect(detail.attempts.map(({ type }) => type)).toEqual([
    'extract_document',
    'extract_document',
    'scan_document',
  ]);
});

test('a bulk retry by filter leaves out permanent errors unless asked, and by ids reports on each', async () => {
  const { id: own, admin } = await system.createTenant();
  const { id } = await admin.ingest('broken.pdf', brokenPdf());
  expect((await call('bulkRetry', { filter: { tenantId: own } })).retried).toBe(0);
  expect((await call('bulkRetry', { filter: { tenantId: own, includePermanent: true } })).retried).toBe(1);
  await admin.settled(id);
  expect((await call('bulkRetry', { documentIds: [id, id, crypto.randomUUID()] })).results).toMatchObject([
    { outcome: 'retried' },
    { outcome: 'skipped', code: 'NOT_FOUND' },
  ]);
  const ready = await admin.ingest('ready.txt', 'Nothing to retry');
  expect((await call('bulkRetry', { documentIds: [ready.id] })).results).toMatchObject([
    { outcome: 'skipped', cause: { reason: 'wrong_status', params: { status: 'ACTIVE' } } },
  ]);
  expect((await attempt(system.staff, 'bulkRetry', {})).status).toBe(400);
  expect((await attempt(system.staff, 'bulkRetry', { filter: { tenant: own } })).status).toBe(400);
});

test('a failure that a new upload replaced needs no attention and cannot be retried', async () => {
  const bytes = brokenPdf();
  const { id } = await user.ingest('first.pdf', bytes);
  await user.ingest('second.pdf', bytes);
  expect(await listed('listFailed', id)).toBeUndefined();
  expect((await attempt(system.staff, 'retryDocument', { documentId: id })).body.code).toBe(
    'INVALID_TRANSITION',
  );
});

test('an infected file is kept longer, then deleted from store and database, and stays in the history', async () => {
  const { id } = await user.ingest('eicar.txt', EICAR);
  const before = await listed('listInfected', id);
  expect(before).toMatchObject({
    signature: expect.stringMatching(/eicar/i),
    engine: expect.stringContaining('ClamAV'),
  });
  await race('extendQuarantine', { documentId: id });
  const after = await listed('listInfected', id);
  expect(Date.parse(after.deletionAt) - Date.parse(before.deletionAt)).toBe(30 * 86_400_000);
  const again = { documentId: id, deletionAt: after.deletionAt };
  expect(await race('extendQuarantine', again)).toEqual([200, 409, 409]);
  const { deletionAt } = await listed('listInfected', id);
  expect(Date.parse(deletionAt) - Date.parse(before.deletionAt)).toBe(60 * 86_400_000);
  await race('notifyUploader', { documentId: id });
  const { items } = await user.get('/notifications');
  expect(items.filter(({ documentId }) => documentId === id)).toHaveLength(2);

  const file = join(system.storageFolder, (await call('getDocument', { documentId: id })).storageKey);
  expect(existsSync(file)).toBe(true);
  expect(await race('deleteInfected', { documentId: id })).toEqual([200, 404, 404]);
  await until('the file to go', () => !existsSync(file));
  expect(await listed('listHistory', id)).toMatchObject({
    outcome: 'deleted',
    errorType: 'INFECTED',
    purged: true,
    fileName: null,
  });
});

test('an override rescans, and waives only the signature that was reported', async () => {
  const { id } = await user.ingest('eicar.txt', EICAR);
  // As if another signature had matched the first time.
  await system.db
    .updateTable('documents')
    .set({ scanSignature: 'Other.Finding' })
    .where('id', '=', id)
    .execute();
  const override = async () => {
    await call('overrideInfected', { documentId: id, reason: 'A test file.' });
    return (await user.settled(id)).status;
  };
  expect((await attempt(system.staff, 'overrideInfected', { documentId: id, reason: ' ' })).status).toBe(400);
  expect(await override()).toBe('INFECTED');
  expect(await override()).toBe('ACTIVE');
  expect((await (await tenant.addMember()).ingest('eicar.txt', EICAR)).status).toBe('INFECTED');
});

test('support staff look and retry, but do not delete, override or change settings', async () => {
  const support = await addStaff(system, 'SUPPORT', ['PLATFORM_OPERATIONS']);
  const input = { documentId: crypto.randomUUID(), reason: 'No.' };
  const methods = ['getQueueStats', 'retryDocument', 'deleteInfected', 'overrideInfected', 'updateSettings'];
  const replies = await Promise.all(methods.map((method) => attempt(support, method, input)));
  expect(replies.map(({ status }) => status)).toEqual([200, 404, 403, 403, 403]);
});

test("staff learn a custodial document's name from no list, detail, search or export", async () => {
  const clinic = await system.createTenant('custodial');
  const manager = await clinic.addMember('manager');
  const { id } = await manager.ingest('diagnosis.pdf', brokenPdf());
  await manager.ingest('diagnosis.txt', EICAR);
  await manager.post(`/documents/${id}/extractions`, {});
  await manager.settled(id);

  const paths = [
    '/processing/failed',
    '/processing/infected',
    '/processing/history',
    '/processing/history/export',
    '/audit',
    '/audit/export',
    '/jobs',
    `/processing/documents/${id}`,
  ];
  for (const path of paths) {
    const text = JSON.stringify(await system.staff.get(path, { tenantId: clinic.id }));
    expect(text).toContain(path.endsWith('history/export') ? clinic.slug : clinic.id);
    expect(text).not.toContain('diagnosis');
  }
  expect((await call('listFailed', { tenantId: clinic.id, q: 'diagnosis' })).documents).toEqual([]);
  expect((await call('resolveDocument', { documentId: id, reason: 'Unreadable.' })).status).toBe('STORED');
});

test('the history pages, filters by date, and exports cells that cannot run as formulas', async () => {
  const { id: own, admin } = await system.createTenant();
  const first = await admin.ingest('=1+1.txt', 'one');
  const second = await admin.ingest('plain.txt', 'two');
  const page = await call('listHistory', { tenantId: own, limit: 1 });
  const next = await call('listHistory', { tenantId: own, cursor: page.nextCursor });
  expect([...page.documents, ...next.documents].map(({ id }) => id)).toEqual([second.id, first.id]);
  const day = page.documents[0].completedAt.slice(0, 10);
  expect(
    (await call('listHistory', { tenantId: own, q: 'PLAIN', from: day, to: day })).documents,
  ).toHaveLength(1);
  expect((await call('listHistory', { tenantId: own, to: '2020-01-01' })).documents).toEqual([]);

  const lines = (await system.staff.get('/processing/history/export', { tenantId: own }))
    .trim()
    .split('\r\n');
  expect(lines).toHaveLength(3);
  expect(lines[2]).toContain(`"'=1+1.txt",3,"active"`);
  expect((await system.staff.get(`/tenants/${own}`)).usage).toMatchObject({
    documents: 2,
    bytes: 6,
    costCents: 0,
  });
});

test('a tenant shows the pages that it stores, and its usage the pages that were read', async () => {
  const { id: own, admin } = await system.createTenant();
  await admin.ingest('kept.pdf', textPdf('The parties', 'The signatures'));
  await admin.ingest('note.txt', 'A file without pages');
  const { id } = await admin.ingest('erased.pdf', textPdf('One', 'Two', 'Three', 'Four'));
  await admin.ok('DELETE', `/documents/${id}?permanent=true`);
  expect((await system.staff.get(`/tenants/${own}`)).usage).toMatchObject({ documents: 2, pages: 2 });
  expect((await system.staff.get(`/tenants/${own}/usage`)).total).toMatchObject({ documents: 3, pages: 7 });
});

test("a tenant's admins read and export its audit log, and nobody else's", async () => {
  const { id: own, admin, addMember } = await system.createTenant();
  const { id } = await user.ingest('theirs.txt', 'theirs');
  expect((await admin.get('/audit', { documentId: id })).items).toEqual([]);
  expect(new Set((await admin.get('/audit')).items.map((event) => event.tenantId))).toEqual(new Set([own]));
  expect(await admin.get('/audit/export', { event: 'AUDIT_EXPORTED' })).toContain(admin.id);
  expect((await (await addMember()).call('GET', '/audit')).status).toBe(403);
});
