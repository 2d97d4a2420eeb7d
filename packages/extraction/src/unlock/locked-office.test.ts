import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { compoundFile, mail, zip } from '../formats/test/samples.ts';
import { DEFAULT_LIMITS } from '../limits.ts';
import { holdsLockedOffice } from './locked-office.ts';

const hex = (digits) => Buffer.from(digits.replaceAll(' ', ''), 'hex');
const holds = (bytes) => holdsLockedOffice(bytes, { fileName: null, limits: DEFAULT_LIMITS });

const LOCKED = {
  'DOCX, XLSX or PPTX': compoundFile({ EncryptionInfo: 'x', EncryptedPackage: 'x' }),
  DOC: compoundFile({ WordDocument: hex('eca5 c100 0000 0000 0000 0001') }),
  XLS: compoundFile({ Workbook: hex('0908 0200 0006 2f00 0200 0100') }),
  PPT: compoundFile({ 'PowerPoint Document': 'x', 'Current User': hex('00'.repeat(12) + 'dfc4d1f3') }),
  OpenDocument: zip({
    mimetype: 'application/vnd.oasis.opendocument.text',
    'META-INF/manifest.xml': '<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>',
  }),
};
const OPEN = ['lease.doc', 'lease.docx', 'lease.odt', 'costs.xls', 'costs.xlsx', 'talk.pptx'].map((name) =>
  readFileSync(new URL(`../formats/fixtures/${name}`, import.meta.url)),
);

describe.each([
  ['by itself', (file) => file],
  ['in an archive', (file) => zip({ 'a.txt': 'Text', file })],
  ['in an archive in a mail', (file) => mail('Hello', { 'a.zip': zip({ file }) })],
  [
    'in an Outlook mail',
    (file) => compoundFile({ '__attach_version1.0_#00000000/__substg1.0_37010102': file }),
  ],
  ['embedded in a DOCX', (file) => zip({ 'word/document.xml': '<a/>', 'word/embeddings/object.bin': file })],
  ['in eight archives', (file) => Array.from({ length: 8 }).reduce((inner) => zip({ inner }), file)],
])('%s', (_, wrap) => {
  test.each(Object.keys(LOCKED))('a %s file with a password is found', async (kind) => {
    expect(await holds(wrap(LOCKED[kind]))).toBe(true);
  });

  test('files without one pass', async () => {
    for (const file of OPEN) expect(await holds(wrap(file))).toBe(false);
  });
});

test('one that was dragged into a document is found', async () => {
  const packaged = Buffer.concat([Buffer.from('\0\0\0\0\x02\0secret.doc\0'), LOCKED.DOC]);
  expect(await holds(compoundFile({ 'ObjectPool/_1/\x01Ole10Native': packaged }))).toBe(true);
});

test('a damaged container is left to the parser', async () => {
  for (const file of [LOCKED.DOC, LOCKED.OpenDocument]) expect(await holds(file.subarray(0, 60))).toBe(false);
});
