import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  type ApiClient,
  EICAR,
  type Json,
  sharedSystem,
  startReceiver,
  type System,
  until,
} from '@dpq/testing';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { queryParquet } from '../../../packages/exports/test/read-parquet.ts';
import { readSheet, readZip } from '../../../packages/exports/test/read-office.ts';
import { scannedPdf } from '../../../packages/extraction/test/scans.ts';
import { addInvoice, idle, setSettings } from '../../../packages/fields/test/invoice-api.ts';
import { ublInvoice } from '../../../packages/invoices/test/e-invoices.ts';

let system: System;
beforeAll(async () => {
  system = await sharedSystem();
});

const HOUR_MS = 3_600_000;

const correct = (user: ApiClient, documentId: string, json: object, headers = {}) =>
  user.call('PATCH', `/documents/${documentId}/fields`, { json, headers });

const claim = async (user: ApiClient, skip: string[] = []) =>
  (await user.post('/reviews/claim', { skip })).item;

async function runExport(user: ApiClient, format: string, filter = {}, options = {}) {
  const { id } = await user.post('/exports', { format, filter, ...options });
  await until('the export', async () => (await user.get(`/exports/${id}`)).status === 'done');
  return { id, download: () => user.call('GET', `/exports/${id}/content`) };
}

async function storedFiles(folder: string) {
  const entries = await readdir(join(system.storageFolder, folder), { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}

describe('a correction', () => {
  test('keeps the first original, says who made it, outlasts a new reading and is written to the files', async () => {
    const { id: tenantId, admin } = await system.createTenant();
    const { documentId } = await addInvoice(admin);
    await correct(admin, documentId, { total: '5' });
    await correct(admin, documentId, {
      total: '7.5',
      buyer: null,
      lines: [{ description: 'Nails', amount: '7.5' }],
    });
    await admin.post(`/documents/${documentId}/fields/extractions`, {});
    await idle(system, tenantId);

    expect(await admin.get(`/documents/${documentId}/fields`)).toMatchObject({
      revision: 4,
      fields: {
        total: { value: '7.50', original: '119.00', locked: true, source: 'person', correctedBy: admin.id },
        buyer: { value: null, original: 'Stadtwerke Au', locked: true },
        net: { locked: false },
      },
      lines: [{ description: 'Nails' }],
      linesCorrection: { original: [{ description: 'Schrauben' }] },
      checks: { sums: false, lines: true },
    });
    const files = (await storedFiles(`${tenantId}/${documentId}`))
      .filter((path) => path.includes('/fields-'))
      .sort();
    expect(files).toHaveLength(2);
    expect(JSON.parse(await readFile(files[0]!, 'utf8')).fields.total.value).toBe('7.50');
    const { bytes } = await admin.call('GET', `/documents/${documentId}/fields/file?format=parquet`);
    expect(await queryParquet(bytes, 'select total from invoices')).toEqual([{ total: '7.50000000' }]);
  });

  test('loses to a concurrent one, and needs valid values and the right to make it', async () => {
    const { admin, addMember } = await system.createTenant();
    const { documentId } = await addInvoice(admin, {}, { query: { visibility: 'tenant' } });
    const etag = (await admin.call('GET', `/documents/${documentId}/fields`)).headers.get('etag');
    const race = await Promise.all(
      ['1', '2'].map((total) => correct(admin, documentId, { total }, { 'if-match': etag })),
    );
    expect(race.map(({ status }) => status).sort()).toEqual([200, 412]);

    for (const json of [
      {},
      { total: '1,50' },
      { total: 5 },
      { date: '2025-02-30' },
      { iban: 'DE00' },
      { currency: 'Euro' },
      { totl: '1' },
    ]) {
      expect([json, (await correct(admin, documentId, json)).status]).toEqual([json, 400]);
    }
    expect((await correct(await addMember(), documentId, { total: '1' })).status).toBe(403);
    expect((await correct((await system.createTenant()).admin, documentId, { total: '1' })).status).toBe(404);
  });
});

describe('the review queue', () => {
  test('has an item for every upload, marks duplicates and flags the same number in another file', async () => {
    const { id: tenantId, admin, addMember } = await system.createTenant();
    const member = await addMember();
    // The second arrives while the first is still being processed.
    const { id } = (await admin.upload('a.xml', ublInvoice())).body;
    await admin.upload('a.xml', ublInvoice());
    await idle(system, tenantId);
    await admin.upload('a.xml', ublInvoice());
    const copy = await addInvoice(member);
    const twin = await addInvoice(member, { seller: 'MÜLLER &amp; SÖHNE' });
    await admin.post(`/documents/${id}/extractions`, {});
    await idle(system, tenantId);

    const duplicates = async (documentId: string) =>
      (await admin.get('/reviews', { documentId })).items.map((item: Json) => item.duplicate).sort();
    expect(await duplicates(id)).toEqual([false, true, true]);
    expect(await duplicates(copy.documentId)).toEqual([true]);
    expect(await duplicates(twin.documentId)).toEqual([false]);
    expect(twin.sameInvoiceAs).toEqual([
      { documentId: copy.documentId, fileName: 'invoice.xml', title: 'invoice.xml' },
    ]);
    expect((await admin.get(`/reviews/${twin.review.id}`)).sameInvoiceAs).toHaveLength(2);
    expect((await member.get('/reviews')).items).toMatchObject([{ duplicate: false }, { duplicate: false }]);
  });

  test('takes only doubtful invoices or none when the tenant says so, and none of a batch that skips it', async () => {
    const { admin } = await system.createTenant();
    const batch = await admin.post('/batches', { name: 'Archive', skipReview: true });
    expect((await addInvoice(admin, { number: '0' }, { query: { batchId: batch.id } })).review).toBeNull();
    await setSettings(admin, { reviewMode: 'doubtful' });
    expect((await addInvoice(admin, { number: '1' })).review).toBeNull();
    expect((await addInvoice(admin, { number: '2', total: '200' })).review).toMatchObject({
      state: 'pending',
    });
    await setSettings(admin, { reviewMode: 'off' });
    expect((await addInvoice(admin, { number: '3', total: '200' })).review).toBeNull();
  });

  test('hands out each item once, the most pressing first, until a claim is released or expires', async () => {
    const { admin, addMember } = await system.createTenant();
    const manager = await addMember('manager');
    const invoices = [{ number: '1' }, { number: '2', total: '200' }, { number: '3' }];
    const [calm, doubtful, late] = await Promise.all(
      invoices.map(async (values) => (await addInvoice(admin, values)).review.id),
    );
    const age = (id: string, times: object) =>
      system.db.updateTable('reviewItems').set(times).where('id', '=', id).execute();
    await age(late, { dueAt: new Date(Date.now() - HOUR_MS) });

    const first = await admin.get('/reviews', { limit: 2 });
    const rest = await admin.get('/reviews', { cursor: first.nextCursor });
    expect([...first.items, ...rest.items].map((item: Json) => item.id)).toEqual([late, doubtful, calm]);
    expect(first.items[0].priority).toBeGreaterThan(first.items[1].priority);
    expect((await claim(admin, [late])).id).toBe(doubtful);

    const claims = await Promise.all([1, 2, 3, 4, 5].map(() => claim(admin)));
    expect(claims.flatMap((item) => item?.id ?? []).sort()).toEqual([calm, late].sort());
    expect((await manager.call('POST', `/reviews/${calm}/approve`)).status).toBe(409);
    await admin.post(`/reviews/${calm}/release`);
    await age(late, { claimExpiresAt: new Date(0) });
    expect([(await claim(manager)).id, (await claim(manager)).id]).toEqual([late, calm]);

    await manager.post(`/reviews/${calm}/approve`);
    expect((await admin.get('/stats')).reviews).toMatchObject({
      pending: 2,
      claimed: 2,
      overdue: 1,
      approved: 1,
      slaCompliance: 0.5,
    });
  });

  test('opens an approved item again only when a new reading changes a value', async () => {
    const { id: tenantId, admin } = await system.createTenant();
    const { documentId, review } = await addInvoice(admin);
    await admin.post(`/reviews/${review.id}/approve`);
    const stateAfterReading = async () => {
      await admin.post(`/documents/${documentId}/fields/extractions`, {});
      await idle(system, tenantId);
      return (await admin.get(`/reviews/${review.id}`)).state;
    };
    expect(await stateAfterReading()).toBe('approved');

    // As if an earlier version of the reader had given another number.
    const { content } = await system.db
      .selectFrom('invoices')
      .select('content')
      .where('documentId', '=', documentId)
      .executeTakeFirstOrThrow();
    const misread = Buffer.from(content.toString().replace('U-1', 'U-7'));
    await system.db
      .updateTable('invoices')
      .set({ content: misread })
      .where('documentId', '=', documentId)
      .execute();
    expect(await stateAfterReading()).toBe('pending');
  });

  test('an approval applies its corrections and fires a webhook; a rejection needs a reason', async () => {
    const { admin } = await system.createTenant();
    const receiver = await startReceiver();
    await admin.post('/webhooks', { url: receiver.url, eventTypes: ['review.approved'] });
    const [good, bad] = await Promise.all(
      ['1', '2'].map(async (number) => (await addInvoice(admin, { number })).review.id),
    );

    expect(
      (await admin.call('POST', `/reviews/${good}/approve`, { headers: { 'if-match': '"0"' } })).status,
    ).toBe(412);
    expect(await admin.post(`/reviews/${good}/approve`, { corrections: { total: '120' } })).toMatchObject({
      state: 'approved',
      decidedBy: admin.id,
    });
    expect((await admin.call('POST', `/reviews/${good}/approve`)).status).toBe(409);
    const { body } = await until('the webhook', () => receiver.requests[0]);
    expect(JSON.parse(body)).toMatchObject({
      type: 'review.approved',
      data: { reviewId: good, fields: { total: '120.00' } },
    });

    expect((await admin.call('POST', `/reviews/${bad}/reject`, { json: { reason: ' ' } })).status).toBe(400);
    await admin.post(`/reviews/${bad}/reject`, { reason: 'Not ours' });
    expect((await admin.get('/reviews', { state: 'rejected' })).items).toMatchObject([
      { id: bad, reason: 'Not ours' },
    ]);
  });
});

test('lists and exports filter by fields, and hold only what the caller may still read', async () => {
  const { id: tenantId, admin, addMember } = await system.createTenant();
  const member = await addMember();
  const shared = await addInvoice(
    admin,
    { number: 'S', total: '1000', dueDate: '2025-06-01' },
    { query: { visibility: 'tenant' } },
  );
  const secret = await addInvoice(admin, { number: 'P', seller: '100% Bio' });
  await admin.post(`/reviews/${secret.review.id}/approve`);

  const listed = async (query: Record<string, string>) =>
    (await admin.get('/documents', query)).items.map((item: Json) => item.id);
  expect(await listed({ seller: 'muller' })).toEqual([shared.documentId]);
  expect(await listed({ seller: '%' })).toEqual([secret.documentId]);
  expect(await listed({ issuedFrom: '2025-04-03', issuedTo: '2025-04-03' })).toHaveLength(2);
  expect(await listed({ issuedFrom: '2025-04-04' })).toEqual([]);
  expect(await listed({ issuedTo: '2025-04-02' })).toEqual([]);
  expect(await listed({ totalMin: '119.01' })).toEqual([shared.documentId]);
  expect(await listed({ dueTo: '2025-04-30', reviewState: 'approved' })).toEqual([secret.documentId]);

  const parquet = await runExport(admin, 'parquet', { totalMax: '119' });
  expect(
    await queryParquet((await parquet.download()).bytes, 'select number, dueDate, reviewState from invoices'),
  ).toEqual([{ number: 'P', dueDate: '2025-04-30', reviewState: 'approved' }]);
  const csv = await runExport(member, 'csv');
  expect((await csv.download()).body.trimEnd().split('\r\n')).toEqual([
    expect.stringContaining('"total"'),
    expect.stringContaining('"S"'),
  ]);
  expect((await admin.call('GET', `/exports/${csv.id}/content`)).status).toBe(404);
  await admin.ok('PATCH', `/documents/${shared.documentId}`, { json: { visibility: 'private' } });
  expect((await csv.download()).status).toBe(410);

  await system.db
    .updateTable('jobs')
    .set({ runAt: new Date() })
    .where('tenantId', '=', tenantId)
    .where('type', '=', 'expire_export')
    .execute();
  await until(
    'the exports to expire',
    async () => (await csv.download()).status === 404 && (await parquet.download()).status === 404,
  );
  expect((await storedFiles(tenantId)).filter((path) => path.includes('/exports/'))).toEqual([]);
});

test('search takes the same filters as the list', async () => {
  const { admin } = await system.createTenant();
  const { documentId } = await addInvoice(admin);
  const found = async (filter) =>
    (await admin.get('/search', { q: 'Schrauben', ...filter })).items.map((hit) => hit.documentId);
  expect(await found({ totalMin: '119', currency: 'EUR', reviewState: 'pending' })).toEqual([documentId]);
  expect(await found({ 'field.total.from': '119', 'field.currency': 'EUR' })).toEqual([documentId]);
  for (const filter of [
    { totalMin: '120' },
    { reviewState: 'rejected' },
    { seller: 'nobody' },
    { 'field.total.from': '120' },
    { 'field.currency': 'USD' },
  ])
    expect([filter, await found(filter)]).toEqual([filter, []]);
});

test('in a custodial tenant only members correct and review, and no value is stored in the clear', async () => {
  const { id: tenantId, admin, addMember } = await system.createTenant('custodial');
  await setSettings(admin, { autoExtract: true });
  const [manager, member] = [await addMember('manager'), await addMember()];
  const { documentId, review } = await addInvoice(
    member,
    { seller: 'Zebrafink' },
    { query: { originManagerId: manager.id } },
  );

  expect((await correct(manager, documentId, { total: '1' })).status).toBe(403);
  expect((await manager.call('POST', '/reviews/claim')).status).toBe(403);
  expect(await manager.get('/reviews/stats')).toMatchObject({ pending: 1, waitingForYou: 0 });
  await member.post(`/reviews/${review.id}/claim`, {});
  expect(await member.get('/reviews/stats')).toMatchObject({ pending: 1, waitingForYou: 1 });
  expect((await member.post('/reviews/claim', {})).item).toBeNull();
  expect((await member.post('/reviews/claim', { resume: true })).item.id).toBe(review.id);
  expect((await admin.call('GET', `/documents/${documentId}/fields`)).status).toBe(404);
  expect((await member.call('GET', '/documents?seller=Zebra')).status).toBe(400);
  expect((await correct(member, documentId, { buyer: 'Zebrafink II' })).status).toBe(200);
  expect(await member.post(`/reviews/${review.id}/reject`, { reason: 'Zebrafink' })).toMatchObject({
    reason: 'Zebrafink',
    summary: null,
  });
  const { id: exportId, download } = await runExport(manager, 'csv');
  expect((await download()).body).toContain('Zebrafink II');
  await idle(system, tenantId);
  expect((await member.get(`/documents/${documentId}/fields/file`)).fields.buyer.value).toBe('Zebrafink II');

  const rows = await Promise.all(
    (['invoices', 'reviewItems'] as const).map((table) =>
      system.db.selectFrom(table).selectAll().where('tenantId', '=', tenantId).execute(),
    ),
  );
  const files = (await storedFiles(tenantId)).filter((path) => /\/(?:fields-|exports\/)/.test(path));
  expect(files).toHaveLength(3);
  const stored = [
    ...rows.flat().flatMap(Object.values),
    ...(await Promise.all(files.map((path) => readFile(path)))),
  ];
  expect(stored.join()).not.toMatch(/zebrafink/i);
  const views = await system.db
    .selectFrom('activityEvents')
    .select('facts')
    .where('documentId', '=', documentId)
    .where('actorId', '=', manager.id)
    .execute();
  expect(views).toContainEqual({ facts: { exportId } });
});

describe('for the tax adviser', () => {
  let admin, invoice, credit, scan, infected;
  const columns = ['folder', 'tags', 'correspondent', 'signedAmounts', 'taxByRate'];
  const exported = async (format, filter, options) =>
    (await (await runExport(admin, format, filter, options)).download()).bytes;

  beforeAll(async () => {
    const tenant = await system.createTenant();
    admin = tenant.admin;
    const query = { folder: '2025/März', tags: 'a,b' };
    [invoice, credit, scan, infected] = await Promise.all([
      addInvoice(admin, {}, { query }),
      addInvoice(admin, { kind: 'CreditNote', number: 'C-1' }, { query }),
      admin.ingest('scan.pdf', await scannedPdf('Delivery note')),
      admin.ingest('eicar.com', EICAR),
    ]);
    await idle(system, tenant.id);
  });

  test('a ZIP holds the scanned documents of every type as they came, and an index that names their files', async () => {
    const files = await readZip(await exported('zip', {}, { columns }));
    const rows = await readSheet(files['index.xlsx']);
    const rowOf = (id) => rows.find(({ documentId }) => documentId === id);
    expect(Object.keys(files).sort()).toEqual([
      'documents/2025/März/invoice (2).xml',
      'documents/2025/März/invoice.xml',
      'documents/scan.pdf',
      'index.xlsx',
    ]);
    expect(String(files[rowOf(invoice.documentId).file])).toBe(ublInvoice());
    expect(rowOf(invoice.documentId)).toMatchObject({
      tags: 'a, b',
      signedTotal: 119,
      net19: 100,
      tax19: 19,
    });
    expect(rowOf(credit.documentId)).toMatchObject({
      correspondent: 'Müller & Söhne GmbH',
      total: 119,
      signedTotal: -119,
      tax19: -19,
    });
    expect(files[rowOf(scan.id).file]).toHaveLength(scan.size);
  });

  test('a ZIP of a selection has scans as searchable PDFs, and is audited for each document', async () => {
    const options = { documentIds: [scan.id, credit.documentId], files: 'searchable', indexFormat: 'csv' };
    const files = await readZip(await exported('zip', {}, options));
    expect(Object.keys(files)).toHaveLength(3);
    expect(String(files['index.csv'])).toContain('"documents/scan.pdf","searchable"');
    expect(String(files['index.csv'])).toContain('invoice.xml","original"');
    const downloads = await system.db
      .selectFrom('activityEvents')
      .select('id')
      .where('documentId', '=', scan.id)
      .where('event', '=', 'DOCUMENT_DOWNLOADED')
      .execute();
    expect(downloads).not.toEqual([]);
    const pdf = await admin.call('GET', `/documents/${scan.id}/pdf`);
    expect(files['documents/scan.pdf'].equals(pdf.bytes)).toBe(true);
  });

  test('a selection that names an infected or an unknown document is refused', async () => {
    const ask = async (id) =>
      (await admin.call('POST', '/exports', { json: { format: 'zip', documentIds: [id] } })).status;
    expect([await ask(infected.id), await ask(crypto.randomUUID())]).toEqual([400, 404]);
  });

  test('the chosen columns are in JSON Lines and Parquet too', async () => {
    const options = { columns, documentIds: [credit.documentId] };
    expect(JSON.parse(await exported('jsonl', {}, options))).toMatchObject({
      tags: ['a', 'b'],
      net19: '-100.00',
    });
    expect(
      await queryParquet(await exported('parquet', {}, options), 'select folder, tax19 from invoices'),
    ).toEqual([{ folder: '2025/März', tax19: '-19.00000000' }]);
  });
});
