import { request } from 'node:http';
import { sharedSystem, textPdf, until } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { finalize, letIdle, limitQueue, note, openBody, pause, refusal, stage, tusAs } from './support.ts';

let system;
beforeAll(async () => {
  system = await sharedSystem();
});

/** A tenant whose documents stay PROCESSING. */
async function stalledTenant(places) {
  const tenant = await system.createTenant();
  await limitQueue(system, tenant, places);
  return { ...tenant, resume: await pause(system, tenant) };
}

const announce = (member, options) =>
  member.call('POST', '/uploads', { json: { fileName: 'a.txt', size: 5, ...options } });
const admitted = (replies) => replies.filter(({ status }) => status < 300).length;

test('racing uploads by every route are admitted exactly up to the limit', async () => {
  const { admin } = await stalledTenant(7);
  const routes = [() => admin.upload('a.txt', note()), () => announce(admin), () => tusAs(admin).create(5)];
  const replies = await Promise.all(Array.from({ length: 30 }, (_, n) => routes[n % 3]()));
  expect(admitted(replies)).toBe(7);
  for (const { status, headers, body } of replies.filter((reply) => reply.status >= 300)) {
    expect([status, body.code, body.detail]).toEqual([
      429,
      'QUEUE_FULL',
      'Too many documents pending processing. Please wait.',
    ]);
    expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
  }
});

test('the refusal comes before any of the body, and a finished document frees its place', async () => {
  const { admin, resume } = await stalledTenant(1);
  const first = await admin.upload('a.txt', note());
  const headers = {
    authorization: `Bearer ${admin.token}`,
    'x-upload-filename': 'b.txt',
    'content-length': 1_000_000,
  };
  const bodiless = request(`${admin.url}/api/v1/documents`, { method: 'POST', headers });
  const response = await new Promise((resolve) => bodiless.on('response', resolve).flushHeaders());
  bodiless.on('error', () => undefined).destroy();
  expect(response.statusCode).toBe(429);

  await resume();
  await admin.settled(first.body.id);
  expect((await admin.upload('b.txt', note())).status).toBe(202);
});

test('an upload that is still streaming counts, and so does a document that waits for its retry', async () => {
  const { id, admin } = await stalledTenant(1);
  const { stream, body } = openBody();
  stream.write(note());
  const streaming = admin.call('POST', '/documents', { body, headers: { 'x-upload-filename': 'a.txt' } });
  await until('its admission', () =>
    system.db.selectFrom('admissions').select('id').where('tenantId', '=', id).executeTakeFirst(),
  );
  expect((await announce(admin)).status).toBe(429);
  stream.end();
  await streaming;

  const fail = (nextRetryAt) =>
    system.db
      .updateTable('documents')
      .set({ status: 'PROCESSING_FAILED', nextRetryAt })
      .where('tenantId', '=', id)
      .execute();
  await fail(new Date());
  expect((await announce(admin)).status).toBe(429);
  await fail(null);
  expect((await announce(admin)).status).toBe(201);
});

test('an idle upload stops counting, needs admission to go on, and keeps its bytes', async () => {
  const tenant = await stalledTenant(2);
  const [{ admin }, tus, content] = [tenant, tusAs(tenant.admin), note()];
  const ticket = await stage(admin, note());
  const id = await tus.begin(content.length);
  await tus.patch(id, 0, content.slice(0, 10));

  await letIdle(system, tenant);
  const others = [await announce(admin), await announce(admin)];
  expect(admitted(others)).toBe(2);
  expect(refusal(await tus.patch(id, 10, content.slice(10)))).toEqual([429, 'QUEUE_FULL']);
  expect(refusal(await finalize(admin, ticket))).toEqual([429, 'QUEUE_FULL']);

  for (const { body } of others) await admin.ok('DELETE', `/uploads/${body.id}`);
  expect((await tus.patch(id, 10, content.slice(10))).status).toBe(204);
  expect((await finalize(admin, ticket)).status).toBe(202);
});

test('bulk uploads leave a fifth of the places to daily work', async () => {
  const { admin } = await stalledTenant(10);
  const flood = (options) => Promise.all(Array.from({ length: 12 }, () => announce(admin, options)));
  expect([admitted(await flood({ priority: 'bulk' })), admitted(await flood())]).toEqual([8, 2]);
});

test("a tenant's limits on type and size hold on every route, by content, and leave nothing behind", async () => {
  const { admin } = await system.createTenant();
  await admin.ok('PATCH', '/tenant', {
    json: { settings: { allowedMediaTypes: ['application/pdf'], maxUploadBytes: 50_000 } },
  });
  const [tus, text] = [tusAs(admin), note().repeat(300)];

  for (const reply of [
    await admin.upload('a.pdf', Buffer.alloc(50_001, textPdf('x'))),
    await announce(admin, { size: 50_001 }),
    await tus.create(50_001),
  ]) {
    expect(reply.body).toMatchObject({ status: 413, detail: expect.stringContaining('50000') });
  }
  for (const reply of [
    await admin.upload('a.pdf', text),
    await announce(admin, { mediaType: 'text/plain' }),
    await finalize(admin, await stage(admin, text, { mediaType: 'application/pdf' })),
    await tus.patch(await tus.begin(50_000), 0, text),
  ]) {
    expect(refusal(reply)).toEqual([415, 'FILE_TYPE_NOT_ALLOWED']);
  }
  expect((await admin.get('/documents')).items).toEqual([]);
  expect((await admin.upload('a.txt', textPdf('allowed'))).status).toBe(202);
});

test('a general type that a tenant allows covers its kinds, and no others', async () => {
  const { admin } = await system.createTenant();
  const allow = (type) => admin.ok('PATCH', '/tenant', { json: { settings: { allowedMediaTypes: [type] } } });
  const card = 'BEGIN:VCARD\nFN:Reception\nEND:VCARD';
  const workbook = `<?xml version="1.0"?><Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"><Worksheet>
    <Table><Row><Cell><Data>Rent</Data></Cell></Row></Table></Worksheet></Workbook>`;

  await allow('text/plain');
  expect(await admin.ingest('a.vcf', card)).toMatchObject({ status: 'ACTIVE', mediaType: 'text/vcard' });
  expect(refusal(await admin.upload('a.xls', workbook))).toEqual([415, 'FILE_TYPE_NOT_ALLOWED']);
  await allow('application/xml');
  expect(await admin.ingest('a.xls', workbook)).toMatchObject({
    status: 'ACTIVE',
    mediaType: 'application/vnd.ms-spreadsheetml',
  });
});
