import { expect, test } from '@jest/globals';
import { fixture, zip } from '../formats/test/samples.ts';
import { possibleMediaTypes } from './container-kinds.ts';
import { guessMediaType } from './guess.ts';
import { detectMediaType } from './index.ts';
import { MEDIA_TYPES } from './media-types.ts';
import { GUESS_BYTES } from './signatures.ts';

test.each([
  ['pdf', '%PDF-1.7\n', 'notes.txt'],
  ['pdf', '\r\njunk\n%PDF-1.4\n1 0 obj', null],
  ['text', 'Every PDF starts with %PDF-1.4 or so.', 'report.pdf'],
  ['png', '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01', 'photo.jpg'],
  ['tiff', 'II*\0\0\0\x01\0', null],
  ['text', 'GIFT VOUCHER', null],
  ['text', 'BMW, serviced in May', null],
  ['webp', 'RIFF\0\0\0\0WEBP', null],
  ['heic', '\0\0\0\x18ftypmif1\0\0\0\0mif1heic', null],
  ['unknown', '\0\0\0\x14ftypisom\0\0\0\0mp42', 'film.heic'],
  ['unknown', 'MZ\x90\0\x03\0\0\0\x04\0\0\0\xff\xff\0\0', 'letter.txt'],
  ['unknown', '', null],
  ['rtf', '{\\rtf1 Hello}', 'letter.doc'],
  ['html', '<!-- <saved> -->\n<TABLE><tr><td>1', 'export.xls'],
  ['html', '<?xml version="1.0"?><html xmlns="x">', 'page.xml'],
  ['xml', '<Invoice xmlns="urn:x">', 'invoice.txt'],
  ['markdown', '<p align="center">Logo</p>\n\n# Title', 'README.md'],
  ['markdown', '# Title\n\nSee [this](https://example.com).', null],
  ['json', '[\n {"a": 1}]', null],
  ['text', '[1] Smith, 2020', null],
  ['csv', 'a;b\n1;2\n3;4', null],
  ['tsv', 'a\tb\n1\t2\n3\t4', 'export.xls'],
  ['text', 'Well, yes.\nWell, no.\nWell, maybe.', null],
  ['eml', 'Received: by x\r\nFrom: a@example.com\r\n\r\nHi', 'saved.txt'],
  ['text', 'From: Sales\nTo: All staff\nSubject: Lunch\n\nAt noon.', null],
])('%s is the guess for %j named %s', async (kind, start, name) => {
  expect(await guessMediaType(Buffer.from(start, 'latin1'), name)).toBe(MEDIA_TYPES[kind]);
});

test.each([
  ...['lease.docx', 'lease.doc', 'lease.odt', 'costs.xlsx', 'costs.xls', 'costs.ods'],
  ...['talk.pptx', 'talk.ppt.gz', 'talk.odp'],
])('%s is detected under a wrong name, and the guess from its start allows for that type', async (name) => {
  const bytes = fixture(name);
  const mediaType = MEDIA_TYPES[name.split('.')[1]];
  expect(await detectMediaType(bytes, 'wrong.zip')).toBe(mediaType);
  expect(possibleMediaTypes(await guessMediaType(bytes.subarray(0, GUESS_BYTES)))).toContain(mediaType);
});

test('an archive that stores a document uncompressed is still an archive', async () => {
  const archive = zip({ lease: fixture('lease.docx') }, 0);
  expect(await guessMediaType(archive)).toBe(MEDIA_TYPES.zip);
  expect(await detectMediaType(archive, null)).toBe(MEDIA_TYPES.zip);
});
