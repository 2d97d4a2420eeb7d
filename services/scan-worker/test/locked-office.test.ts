import { randomWord, sharedSystem, EICAR } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { compoundFile, mail, zip } from '../../../packages/extraction/src/formats/test/samples.ts';

let admin;
beforeAll(async () => ({ admin } = await (await sharedSystem()).createTenant()));

const locked = () => compoundFile({ EncryptionInfo: 'x', EncryptedPackage: randomWord() });

test.each([
  ['an Office file with a password', locked],
  ['an archive with one', () => zip({ 'a.txt': 'Readable', 'b.docx': locked() })],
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
