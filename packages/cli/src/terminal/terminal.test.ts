import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { table } from './layout.ts';
import { printable, printableJson, printableLines } from './printable.ts';

test.each([
  ['Größe März.pdf', 'Größe März.pdf'],
  ['\x1b[2Jclear', '\\u001b[2Jclear'],
  ['\x9b31m', '\\u009b31m'],
  ['a\rb\nc', 'a\\u000db\\u000ac'],
  ['invoice\u202efdp.exe', 'invoice\\u202efdp.exe'],
])('%j is printed as %j', (name, shown) => {
  expect(printable(name)).toBe(shown);
});

test('text keeps its lines and tabs, and nothing else that moves the cursor', () => {
  expect(printableLines('a\tb\r\nc\rd\x07')).toBe('a\tb\nc\\u000dd\\u0007');
});

test('JSON holds no control character and parses back to the same value', () => {
  const anyText = fc.string({
    unit: fc.oneof(
      fc.string({ unit: 'binary', maxLength: 1 }),
      fc.constantFrom('\x9b', '\u202e', '\\', '\x7f'),
    ),
  });
  fc.assert(
    fc.property(anyText, (text) => {
      expect(printableJson(text)).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
      expect(JSON.parse(printableJson(text))).toBe(text);
    }),
    { seed: 1 },
  );
});

test('a table aligns its columns and escapes its cells', () => {
  const items = [{ name: 'a\n', tags: ['x', 'y'] }, { name: '請求', tags: ['z'] }, { name: 'b' }];
  expect(table(items, { NAME: (item) => item.name, TAGS: (item) => item.tags }, 'None')).toBe(
    'NAME     TAGS\na\\u000a  x, y\n請求     z\nb',
  );
});
