import { dirname, resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { numbered, safeName } from './safe-name.ts';

test.each([
  ['Größe März.pdf', 'Größe März.pdf'],
  ['../../etc/passwd', '_.._etc_passwd'],
  ['/absolute', '_absolute'],
  ['..', '_'],
  ['.bashrc', '_bashrc'],
  ['-rf', '_rf'],
  ['a\x1b[2J\\b.txt', 'a_[2J_b.txt'],
  ['  ', 'document'],
  [`${'ä'.repeat(300)}.pdf`, `${'ä'.repeat(113)}.pdf`],
])('%j is saved as %j', (fileName, saved) => {
  expect(safeName(fileName)).toBe(saved);
});

test('whatever the name, the file is directly in its folder and its name fits', () => {
  const names = fc.string({
    unit: fc.constantFrom('.', '..', '/', '\\', ' ', '\0', 'a', '😀'),
    maxLength: 300,
    size: 'max',
  });
  fc.assert(
    fc.property(names, (fileName) => {
      const name = numbered(safeName(fileName), 9999);
      expect(dirname(resolve('/downloads', safeName(fileName)))).toBe('/downloads');
      expect(Buffer.byteLength(name)).toBeLessThanOrEqual(255);
    }),
    { seed: 1 },
  );
});
