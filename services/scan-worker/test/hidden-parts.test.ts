import { EICAR, randomWord, sharedSystem, textPdf, until } from '@dpq/testing';
import { beforeAll, describe, expect, test } from '@jest/globals';
import {
  compoundFile,
  mail,
  signed,
  tar,
  xmlWithFile,
  zip,
} from '../../../packages/extraction/src/formats/test/samples.ts';
import { lockedPdf, withAttachment } from '../../../packages/extraction/test/scans.ts';

let system, admin;
beforeAll(async () => {
  system = await sharedSystem();
  ({ admin } = await system.createTenant());
});

const locked = () => compoundFile({ EncryptionInfo: 'x', EncryptedPackage: randomWord() });

test.each([
  ['an Office file with a password', locked],
  ['an archive with one', () => zip({ 'a.txt': 'Readable', 'b.docx': locked() })],
  ['a tar archive with one', () => tar({ 'b.docx': locked() })],
  ['an e-invoice with one', () => xmlWithFile('b.docx', locked())],
  ['a mail with one', () => mail('Readable', { 'b.docx': locked() })],
])('%s is not fully scanned, and not served', async (_, make) => {
  const document = await admin.ingest('upload', make());
  expect(document).toMatchObject({
    status: 'PROCESSING_FAILED',
    scanVerdict: 'incomplete',
    error: { code: 'PASSWORD_PROTECTED' },
  });
  expect((await admin.call('GET', `/documents/${document.id}/content`)).body.code).toBe('NOT_SCANNED');
});

test('malware beside one is still reported as malware', async () => {
  expect((await admin.ingest('upload', zip({ 'b.docx': locked(), 'a.txt': EICAR }))).status).toBe('INFECTED');
});

test.each([
  ['Base64 in XML', async () => xmlWithFile('a.txt', EICAR)],
  ['a signature', async () => signed(EICAR)],
  ['a signature in a ZIP in a mail', async () => mail('', { 'a.zip': zip({ 'a.p7m': signed(EICAR) }) })],
  [
    "a PDF's e-invoice",
    () => withAttachment(textPdf('Invoice'), 'factur-x.xml', xmlWithFile('a.txt', EICAR)),
  ],
  [
    "a large PDF's e-invoice",
    async () => {
      const pdf = await withAttachment(textPdf('Invoice'), 'factur-x.xml', xmlWithFile('a.txt', EICAR));
      return Buffer.concat([pdf, Buffer.alloc(9 * 1024 * 1024, '\n')]);
    },
  ],
  [
    'a calendar',
    async () =>
      `BEGIN:VCALENDAR\nBEGIN:VEVENT\nATTACH;ENCODING=BASE64:${btoa(EICAR)}\nEND:VEVENT\nEND:VCALENDAR`,
  ],
  [
    'a part after one with a password',
    async () => tar({ 'a.docx': locked(), 'b.xml': xmlWithFile('a.txt', EICAR) }),
  ],
])('malware inside %s is found', async (_, make) => {
  expect((await admin.ingest('upload', await make())).status).toBe('INFECTED');
});

test('a copy-protected PDF inside an e-invoice is scanned and read', async () => {
  const { id, status } = await admin.ingest(
    'invoice.xml',
    xmlWithFile('terms.pdf', lockedPdf(textPdf('Terms'), '')),
  );
  expect([status, await admin.get(`/documents/${id}/text`)]).toEqual([
    'ACTIVE',
    expect.stringContaining('Terms'),
  ]);
});

test('a ZIP over the unpack limit fails as such, and is not served', async () => {
  const archive = zip({ 'a.txt': randomWord() });
  archive.writeUInt32LE(2 ** 31, archive.indexOf('PK\x01\x02') + 24);
  expect(await admin.ingest('large.zip', archive)).toMatchObject({
    scanVerdict: 'incomplete',
    error: { code: 'LIMIT_EXCEEDED', message: expect.stringContaining('limit of 1024 MB') },
  });
});

describe('a verdict from before parts were scanned', () => {
  const setVerdict = (id, values) =>
    system.db
      .updateTable('documents')
      .set({ ...values, partsScanned: false })
      .where('id', '=', id)
      .execute();
  const lastRun = (id) =>
    until('the run', async () => {
      const runs = await system.db
        .selectFrom('extractions')
        .selectAll()
        .where('documentId', '=', id)
        .orderBy('createdAt', 'desc')
        .execute();
      return runs[0].finishedAt && runs[0];
    });

  test('is completed before the document is read again', async () => {
    const { id } = await admin.ingest('invoice.xml', xmlWithFile('a.txt', randomWord()));
    await setVerdict(id, {});
    await admin.post(`/documents/${id}/extractions`, {});
    expect(await lastRun(id)).toMatchObject({ status: 'succeeded', reprocess: true });
    const stored = await system.db
      .selectFrom('documents')
      .select('partsScanned')
      .where('id', '=', id)
      .execute();
    expect(stored).toEqual([{ partsScanned: true }]);
  });

  test('ends in quarantine if a part holds malware, and the version before serves again', async () => {
    const word = randomWord();
    const first = await admin.ingest('invoice.txt', `First ${word}`);
    const { id } = await admin.ingest('invoice.xml', xmlWithFile(`${word}.txt`, EICAR), {
      path: `/documents/${first.id}/versions`,
    });
    const statuses = async () => [(await admin.settled(first.id)).status, (await admin.settled(id)).status];
    const override = () =>
      system.staff.post(`/processing/documents/${id}/override`, { reason: 'A test file.' });
    await override();
    await admin.settled(id);
    await setVerdict(id, { waivedSignatures: [] });
    expect(await statuses()).toEqual(['SUPERSEDED', 'ACTIVE']);

    await admin.post(`/documents/${id}/extractions`, {});
    expect(await lastRun(id)).toMatchObject({ status: 'failed', errorCode: 'INFECTED' });
    expect(await statuses()).toEqual(['ACTIVE', 'INFECTED']);
    for (const output of ['content', 'text']) {
      expect((await admin.call('GET', `/documents/${id}/${output}`)).body.code).toBe('NOT_SCANNED');
    }
    expect(await admin.search(word)).toEqual([first.id]);

    await override();
    await admin.settled(id);
    expect(await statuses()).toEqual(['SUPERSEDED', 'ACTIVE']);
  });

  test('does not let a part be opened that fails the scan', async () => {
    const { id } = await admin.ingest('invoice.xml', xmlWithFile('b.docx', locked()));
    await setVerdict(id, { scanVerdict: 'clean' });
    await admin.post(`/documents/${id}/extractions`, {});
    expect(await lastRun(id)).toMatchObject({ status: 'failed', errorCode: 'PASSWORD_PROTECTED' });
    expect(await admin.get(`/documents/${id}`)).toMatchObject({
      status: 'PROCESSING_FAILED',
      scanVerdict: 'incomplete',
    });
  });
});
