import { Readable } from 'node:stream';
import { EICAR, randomWord, sharedClamd, sharedSystem, textPdf } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { compoundFile, mail, zip } from '../../../packages/extraction/src/formats/test/samples.ts';
import { lockedPdf, withAttachment } from '../../../packages/extraction/test/scans.ts';
import { Clamd } from '../src/clamd/clamd.ts';

let admin;
beforeAll(async () => {
  ({ admin } = await (await sharedSystem()).createTenant());
});

/** Anyone can open it. ClamAV cannot: as in some that offices send, it misreads the encryption dictionary. */
function protectedPdf(pdf = textPdf(randomWord())) {
  const source = lockedPdf(pdf, '').toString('latin1');
  return Buffer.from(source.replace('/EncryptMetadata true', '/Origin(Office 2019 )'), 'latin1');
}

function outlookMail(attachments) {
  const streams = Object.entries(attachments).flatMap(([name, content], index) => [
    [`__attach_version1.0_#0000000${index}/__substg1.0_3707001F`, Buffer.from(name, 'utf16le')],
    [`__attach_version1.0_#0000000${index}/__substg1.0_37010102`, content],
  ]);
  return compoundFile({ '__properties_version1.0': Buffer.alloc(32), ...Object.fromEntries(streams) });
}

/** Its last member is marked as encrypted, in both of its headers. */
function withLockedMember(files) {
  const archive = zip({ ...files, 'secret.txt': randomWord() });
  archive[archive.lastIndexOf('PK\x03\x04') + 6] |= 1;
  archive[archive.lastIndexOf('PK\x01\x02') + 8] |= 1;
  return archive;
}

const CONTAINERS = [
  ['a mail', (files) => mail('Hello', files)],
  ['an Outlook mail', outlookMail],
  ['an archive', zip],
  ['an archive in a mail', (files) => mail('Hello', { 'a.zip': zip(files) })],
];

async function outcomeOf(bytes) {
  const { status, error } = await admin.ingest('upload', bytes);
  return error?.code ?? status;
}

test.each(CONTAINERS)('clamd calls %s with a copy-protected PDF encrypted', async (_, pack) => {
  const { port } = await sharedClamd();
  const clamd = new Clamd({
    DPQ_CLAMD_HOST: '127.0.0.1',
    DPQ_CLAMD_PORT: port,
    DPQ_CLAMD_TIMEOUT_SECONDS: 60,
  });
  const bytes = await pack({ 'terms.pdf': protectedPdf() });
  expect(await clamd.scan(Readable.from([bytes]))).toMatchObject({ cause: 'encrypted', what: 'PDF' });
});

test.each(CONTAINERS)('%s with a copy-protected PDF is read, and served as it came', async (_, pack) => {
  const word = randomWord();
  const bytes = await pack({ 'terms.pdf': protectedPdf(textPdf(word)), 'more.pdf': protectedPdf() });
  const document = await admin.ingest('upload', bytes);
  expect(document).toMatchObject({ status: 'ACTIVE', unreadParts: 0 });
  expect(await admin.search(word)).toContain(document.id);
  expect(bytes.equals((await admin.call('GET', `/documents/${document.id}/content`)).bytes)).toBe(true);
});

test.each(CONTAINERS)('in %s, a copy-protected PDF hides nothing in it or behind it', async (_, pack) => {
  const behind = async (content) => outcomeOf(await pack({ 'terms.pdf': protectedPdf(), other: content }));
  expect(
    await Promise.all([
      behind(protectedPdf(await withAttachment(textPdf('Trap'), 'eicar.com', EICAR))),
      behind(EICAR),
      behind(lockedPdf(textPdf('Payslip'), 'sesame')),
      behind(withLockedMember({})),
    ]),
  ).toEqual(['INFECTED', 'INFECTED', 'PASSWORD_PROTECTED', 'PASSWORD_PROTECTED']);
});

test.each([
  ['by itself', (pdf) => pdf],
  ['in an archive', (pdf) => zip({ 'terms.pdf': pdf })],
])('a copy-protected PDF %s hides nothing that its decrypted copy lacks', async (_, pack) => {
  const withTail = (pdf, tail) => Buffer.concat([pdf, Buffer.from('\n%/Encrypt\n'), tail]);
  const unused = (number, bytes) =>
    Buffer.concat([
      Buffer.from(`${number} 0 obj\n<</Length ${bytes.length}>>\nstream\n`),
      bytes,
      Buffer.from('\nendstream\nendobj\n'),
    ]);
  const carrying = async (content) => protectedPdf(await withAttachment(textPdf('Cover'), 'a.pdf', content));
  const pdfs = [
    // clamd names the last of its findings.
    withTail(protectedPdf(), Buffer.concat([unused(90, withLockedMember({})), unused(91, protectedPdf())])),
    await carrying(withTail(textPdf('Trap'), zip({ 'eicar.com': EICAR }))),
    await carrying(protectedPdf()),
  ];
  expect(await Promise.all(pdfs.map((pdf) => outcomeOf(pack(pdf))))).toEqual([
    'PASSWORD_PROTECTED',
    'INFECTED',
    'PASSWORD_PROTECTED',
  ]);
});

test('nor does it hide a locked member of its own archive', async () => {
  expect(await outcomeOf(withLockedMember({ 'terms.pdf': protectedPdf() }))).toBe('PASSWORD_PROTECTED');
});

test('nor an archive that is nested too deeply for the scanner', async () => {
  let deep = zip({ 'a.txt': 'Bottom' });
  for (let level = 0; level < 20; level++) deep = zip({ 'a.zip': deep });
  // Which of its two findings clamd names decides whose limit is met.
  expect(await outcomeOf(zip({ 'terms.pdf': protectedPdf(), 'deep.zip': deep }))).toMatch(
    /^(UNSCANNABLE|LIMIT_EXCEEDED)$/,
  );
});

test('a password that a copy-protected PDF does not need is ignored', async () => {
  const { admin: owner } = await (await sharedSystem()).createTenant();
  await owner.ok('PATCH', '/tenant', { json: { settings: { autoExtract: false } } });
  const { id } = await owner.ingest('terms.pdf', protectedPdf(textPdf('Terms')));
  await owner.post(`/documents/${id}/extractions`, { password: 'barley' });
  expect((await owner.settled(id)).status).toBe('ACTIVE');
  expect(await owner.get(`/documents/${id}/text`)).toContain('Terms');
});
