import { randomBytes } from 'node:crypto';
import { expect, test } from '@jest/globals';
import {
  cleanJson,
  cleanText,
  createLogger,
  contentDisposition,
  csvRows,
  joinUrl,
  parseConfig,
  retryAfterMs,
  seal,
  setting,
  sharedReading,
  toFailure,
  unseal,
} from './index.ts';

const shape = { DPQ_SLOTS: setting.integer(1).default(4), DPQ_SECRET: setting.secret() };

test('a bad or missing variable is named, and its value is not repeated', () => {
  const parse = () => parseConfig(shape, { DPQ_SLOTS: 'many', DPQ_SECRET: 'hunter2' });
  expect(parse).toThrow(/DPQ_SLOTS: .*DPQ_SECRET: must be at least 32/);
  expect(parse).not.toThrow(/hunter2/);
  expect(() => parseConfig(shape, {})).toThrow('DPQ_SECRET must be set');
});

test('an empty variable counts as unset', () => {
  expect(parseConfig(shape, { DPQ_SLOTS: '', DPQ_SECRET: 's'.repeat(32) }).DPQ_SLOTS).toBe(4);
});

test('cleaned text has no NUL and no half of a surrogate pair, even after a cut', () => {
  expect(cleanText('a\0b😀', 3)).toBe('ab');
  expect(cleanText('ab\ud83d')).toBe('ab\ufffd');
  expect(JSON.parse(cleanJson({ 'k\0': ['\ud800', new Date(0)] }))).toEqual({
    k: ['\ufffd', '1970-01-01T00:00:00.000Z'],
  });
});

test("neither logs nor stored failures repeat a secret or another library's message", () => {
  const lines = [];
  const log = createLogger('test', 'info', { write: (line) => lines.push(line) });
  const err = Object.assign(new Error('bad value "Diagnose"\n    at Diagnose'), { code: '22P02' });
  log.error({ err, user: { password: 'hunter2' } });
  log.error(err);
  const output = lines.join('') + JSON.stringify(toFailure(err));
  expect(output).toContain('22P02');
  expect(output).not.toMatch(/Diagnose|hunter2/);
});

test.each([
  ['=1+1', `"'=1+1"`],
  [' @SUM(A1)', `"' @SUM(A1)"`],
  ['-2+3', `"'-2+3"`],
  ['a;=cmd', `"a;'=cmd"`],
  ['say "hi"', '"say ""hi"""'],
  ['-12.50', '-12.50'],
  [null, '""'],
])('the CSV cell for %j is %s', (value, cell) => {
  expect(csvRows([[value]])).toBe(`${cell}\r\n`);
});

test('a sealed value opens only with its key, in its place and unchanged', () => {
  const key = randomBytes(32);
  const sealed = seal(key, Buffer.from('finding'), 'row 1');
  expect(String(unseal(key, sealed, 'row 1'))).toBe('finding');
  expect(() => unseal(key, sealed, 'row 2')).toThrow();
  expect(() => unseal(randomBytes(32), sealed, 'row 1')).toThrow();
  sealed[15] ^= 1;
  expect(() => unseal(key, sealed, 'row 1')).toThrow();
});

test.each([
  ['90', 90_000],
  ['0.25', 250],
  ['Thu, 01 Jan 2026 00:01:00 GMT', 60_000],
  ['Wed, 31 Dec 2025 00:00:00 GMT', 0],
  ['soon', 0],
  [null, 0],
])('Retry-After %j is a wait of %i ms', (header, waitMs) => {
  expect(retryAfterMs(header, Date.UTC(2026, 0, 1))).toBe(waitMs);
});

test.each(['https://a.test/dpq', 'https://a.test/dpq//'])('a path goes below %s', (base) => {
  expect(joinUrl(base, '/app')).toBe('https://a.test/dpq/app');
});

test('gauges share a reading, get none when it hangs or fails, and a fresh one afterwards', async () => {
  const readings = [
    () => new Promise(() => undefined),
    () => Promise.reject(new Error('down')),
    async () => 7,
  ];
  const figures = sharedReading(() => readings.shift()(), 20);
  for (const expected of [undefined, undefined, 7]) {
    expect(await Promise.all([figures(), figures()])).toEqual([expected, expected]);
  }
});

test.each(['Größe März.pdf', 'a"; b\r\n.pdf', '100%25.txt', '\ud800.txt'])(
  'the download %j keeps its name, in an ASCII header',
  (name) => {
    const header = contentDisposition(name);
    expect(header).toMatch(/^attachment; filename="[ !#-~]+"; [!-~]+$/);
    expect(decodeURIComponent(header.split("filename*=UTF-8''")[1])).toBe(name.toWellFormed());
  },
);
