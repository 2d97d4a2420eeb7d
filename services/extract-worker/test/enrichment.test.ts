import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sharedSystem, startReceiver, textPdf, until } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { idle } from '../../../packages/fields/test/invoice-api.ts';
import { ago, pause } from '../../upload-api/test/uploads/support.ts';

let system;
beforeAll(async () => {
  system = await sharedSystem();
});

const INVOICE = textPdf(
  'Acme Tools Ltd\nInvoice number: AT-2041\nInvoice date: 14 March 2025\nSubtotal: 100.00\nVAT: 20.00\nTotal: GBP 120.00',
);

/** A tenant with an endpoint for `document.enriched`. */
async function newTenant() {
  const tenant = await system.createTenant();
  const { admin } = tenant;
  const { url } = await startReceiver();
  const webhook = await admin.post('/webhooks', { url, eventTypes: ['document.enriched'] });
  const enriched = (id) => admin.get(`/documents/${id}`, { wait: 60, until: 'enriched' });
  return {
    ...tenant,
    enriched,
    add: async (name, content, query) => enriched((await admin.upload(name, content, { query })).body.id),
    announced: async () =>
      (await admin.get(`/webhooks/${webhook.id}/deliveries`)).items.map(({ data }) => data),
  };
}

const setRow = (id, values) => system.db.updateTable('documents').set(values).where('id', '=', id).execute();
const liveJobs = (id) =>
  system.db.updateTable('jobs').where('subjectId', '=', id).where('finishedAt', 'is', null);

test('a document that has been waited for has its type, fields and review, and is announced once', async () => {
  const { admin, add, announced } = await newTenant();
  const document = await add('a.pdf', INVOICE, { folder: 'Bills' });
  expect(document).toMatchObject({ status: 'ACTIVE', enrichment: 'done', docType: 'invoice' });
  expect(await admin.get(`/documents/${document.id}/fields`)).toMatchObject({ review: { state: 'pending' } });
  expect(await announced()).toMatchObject([
    { documentId: document.id, enrichment: 'done', docType: 'invoice', folder: 'Bills' },
  ]);
});

test('a document without text has no enrichment, and waiting for it ends at once', async () => {
  const { add } = await newTenant();
  expect(await add('a.pdf', '%PDF-1.7 broken')).toMatchObject({
    status: 'PROCESSING_FAILED',
    enrichment: null,
  });
});

test('fields that are still to come are told from fields that never will', async () => {
  const tenant = await newTenant();
  const { admin, add, enriched, announced } = tenant;
  const path = `/documents/${(await add('a.txt', 'Total: 9.50')).id}`;
  const retryAfter = async () => {
    const { status, headers } = await admin.call('GET', `${path}/fields`);
    return [status, headers.get('retry-after')];
  };
  expect(await retryAfter()).toEqual([404, null]);

  const resume = await pause(system, tenant, 'extract');
  await admin.ok('PATCH', path, { json: { docType: 'letter' } });
  const { id, enrichment } = await admin.ok('PATCH', path, { json: { docType: 'invoice' } });
  expect([enrichment, await retryAfter()]).toEqual(['pending', [404, '1']]);
  expect((await admin.call('POST', `${path}/enrichment`)).body.code).toBe('RUN_IN_PROGRESS');
  await resume();
  expect((await enriched(id)).enrichment).toBe('done');
  expect(await retryAfter()).toEqual([200, null]);
  // The two changes share one announcement.
  expect(await announced()).toHaveLength(2);
});

test('a step that fails leaves the document ACTIVE, and it can be run again', async () => {
  const tenant = await newTenant();
  const { admin, add, enriched, announced } = tenant;
  const { id } = await add('a.pdf', INVOICE);
  await idle(system, tenant.id);
  const { key } = await system.db
    .selectFrom('derivedFiles')
    .select('key')
    .where('documentId', '=', id)
    .where('kind', '=', 'elements')
    .executeTakeFirstOrThrow();
  const file = join(system.storageFolder, key);
  const elements = await readFile(file);
  await writeFile(file, 'damaged');

  const resume = await pause(system, tenant, 'extract');
  await admin.post(`/documents/${id}/enrichment`);
  await liveJobs(id).set({ maxAttempts: 1 }).execute();
  await resume();
  expect(await enriched(id)).toMatchObject({ status: 'ACTIVE', enrichment: 'failed', error: null });
  expect((await announced())[0].enrichment).toBe('failed');

  await writeFile(file, elements);
  await admin.post(`/documents/${id}/enrichment`);
  expect((await enriched(id)).enrichment).toBe('done');
});

test('enrichment that is cancelled does not stay pending, and a restore takes it up again', async () => {
  const tenant = await newTenant();
  const { admin, add, enriched } = tenant;
  const [deleted, cancelled] = [await add('a.txt', 'Buy milk.'), await add('b.txt', 'Buy tea.')];
  const resume = await pause(system, tenant, 'extract');
  for (const { id } of [deleted, cancelled]) await admin.post(`/documents/${id}/enrichment`);
  expect((await admin.ok('DELETE', `/documents/${deleted.id}`)).enrichment).toBe('failed');
  const [job] = (await system.staff.get('/jobs', { subjectId: cancelled.id, status: 'queued' })).items;
  await system.staff.post(`/jobs/${job.id}/cancel`);
  expect((await enriched(cancelled.id)).enrichment).toBe('failed');

  await resume();
  await admin.post(`/documents/${deleted.id}/restore`);
  expect((await enriched(deleted.id)).enrichment).toBe('done');
});

test('a batch applies a new rule to stored documents without a new run, and keeps quiet if asked to', async () => {
  const { admin, add, announced } = await newTenant();
  const { id } = await add('a.txt', 'Quarterly figures');
  await admin.post('/classification-rules', { docType: 'report', phrases: ['quarterly'] });
  const batch = await admin.post('/batches/reprocess', {
    documentIds: [id],
    enrichmentOnly: true,
    skipWebhooks: true,
  });
  const { counts } = await until('the batch', async () => {
    const current = await admin.get(`/batches/${batch.id}`);
    return current.finishedAt && current;
  });
  expect(counts).toMatchObject({ total: 1, processed: 1 });
  expect(await admin.get(`/documents/${id}`)).toMatchObject({ docType: 'report', enrichment: 'done' });
  expect((await admin.get(`/documents/${id}/extractions`)).items).toHaveLength(1);
  expect(await announced()).toHaveLength(1);
});

test('after an upgrade, stored documents are enriched again without a review or an announcement', async () => {
  const { admin, add, enriched, announced } = await newTenant();
  const { id } = await add('a.pdf', INVOICE);
  await system.db.deleteFrom('reviewItems').where('documentId', '=', id).execute();
  await setRow(id, { enrichmentVersion: 0, docType: null });
  await system.staff.post('/duties/enrich_outdated/run');
  await until('the type', async () => (await enriched(id)).docType === 'invoice');
  expect(await admin.get(`/documents/${id}/fields`)).toMatchObject({ revision: 1, review: null });
  expect(await announced()).toHaveLength(1);
});

test('a backfill leaves a failed enrichment visible', async () => {
  const { add, enriched } = await newTenant();
  const [failed, done] = [await add('a.txt', 'Buy milk.'), await add('b.txt', 'Buy bread.')];
  await setRow(failed.id, { enrichmentVersion: 0, enrichment: 'failed' });
  await setRow(done.id, { enrichmentVersion: 0, docType: null });
  await system.staff.post('/duties/enrich_outdated/run');
  await until('the backfill', async () => (await enriched(done.id)).docType);
  expect((await enriched(failed.id)).enrichment).toBe('failed');
});

test('a pending document whose job was lost gets a new one', async () => {
  const { add, enriched } = await newTenant();
  const { id } = await add('a.txt', 'Buy milk.');
  await setRow(id, { enrichment: 'pending', updatedAt: ago('2 minutes') });
  await system.staff.post('/duties/repair_documents/run');
  expect((await enriched(id)).enrichment).toBe('done');
});
