import { expect, test } from '@jest/globals';
import { cleanFileName, cleanFolder, tagsSchema } from './metadata.ts';

test.each([
  ['Größe März.pdf', 'Größe März.pdf'],
  ['../../etc/passwd', 'passwd'],
  ['C:\\Users\\me\\scan.pdf', 'scan.pdf'],
  ['a\0b\r\nc\u001b[31m.txt', 'abc[31m.txt'],
  ['invoice\u202efdp.exe', 'invoicefdp.exe'],
  ['half\ud83d.txt', 'half\ufffd.txt'],
  ['..', 'unnamed'],
  ['scans/2025/invoice.pdf', 'invoice.pdf'],
  ['/home/me/My scans/01.pdf', '01.pdf'],
  ['Invoice 01/2025.txt', 'Invoice 01∕2025.txt'],
  ['RE/2025/17.pdf', 'RE∕2025∕17.pdf'],
  ['Müller c/o Meier.pdf', 'Müller c∕o Meier.pdf'],
  ['Ein-/Ausgaben.xlsx', 'Ein-∕Ausgaben.xlsx'],
  ['Invoice 01\\2025.txt', 'Invoice 01∕2025.txt'],
  ['Ma\u0308rz.pdf', 'März.pdf'],
  [`${'x'.repeat(250)}😀.pdf`, `${'x'.repeat(250)}.pdf`],
  [`${'x'.repeat(246)}👩‍👩‍👧.pdf`, `${'x'.repeat(246)}.pdf`],
  [`${'x'.repeat(249)}🇩🇪.pdf`, `${'x'.repeat(249)}.pdf`],
  ['folder/', 'unnamed'],
  [`${'x'.repeat(300)}.pdf`, `${'x'.repeat(251)}.pdf`],
])('the file name %j is stored as %j', (given, stored) => {
  expect(cleanFileName(given)).toBe(stored);
});

test.each([
  ['/2024//Steuer/', '2024/Steuer'],
  ['a\\..\\b', 'a/b'],
  ['Ma\u0308rz', 'März'],
  [' / ', null],
  [null, null],
])('the folder %j is stored as %j', (given, stored) => {
  expect(cleanFolder(given)).toBe(stored);
});

test('tags come as a list or as comma-separated text, and are not doubled', () => {
  expect(tagsSchema.parse('tax, 2024,,tax')).toEqual(['tax', '2024']);
  expect(tagsSchema.parse([' tax', 'tax'])).toEqual(['tax']);
  expect(tagsSchema.parse(['März', 'Ma\u0308rz'])).toEqual(['März']);
});
