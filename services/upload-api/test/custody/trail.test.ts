import { rewriteHistory, sharedSystem, textPdf } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { ago } from '../uploads/support.ts';
import { fileRecord, openClinic, read, share, trailOf } from './support.ts';

let system, clinic;
beforeAll(async () => {
  system = await sharedSystem();
  clinic = await openClinic(system);
});

const viewersOf = async (record) => (await trailOf(system, record, '%_VIEWED')).map(({ actorId }) => actorId);

test('uploading a record and following its processing are no viewings', async () => {
  const { origin, ann } = clinic;
  const record = await fileRecord(ann, { originManagerId: origin.id });
  await ann.get(`/documents/${record.id}`);
  await read(origin, record);
  await ann.get(`/documents/${record.id}`);
  expect(await viewersOf(record)).toEqual([]);

  await origin.get(`/documents/${record.id}`);
  await ann.call('GET', `/documents/${record.id}/text`);
  expect(await viewersOf(record)).toEqual([origin.id, ann.id]);
});

test('a visit is recorded once however many requests it takes, and the next visit again', async () => {
  const { origin, ben } = clinic;
  const record = await read(origin, await origin.ingest('finding.pdf', textPdf('The finding is good.')));
  await share(origin, record, ben);
  const visit = async () => {
    const parts = ['', '/thumbnail', '/pages/1/preview', '/chunks', '/text', '/elements'];
    const replies = await Promise.all(parts.map((part) => ben.call('GET', `/documents/${record.id}${part}`)));
    expect(replies.map(({ status }) => status)).toEqual(parts.map(() => 200));
  };
  await visit();
  await visit();
  expect(await viewersOf(record)).toEqual([ben.id]);

  const [{ id }] = await trailOf(system, record, 'DOCUMENT_VIEWED');
  await rewriteHistory(system.database, 'activityEvents', id, { createdAt: ago('31 minutes') });
  await visit();
  expect(await viewersOf(record)).toEqual([ben.id, ben.id]);
});
