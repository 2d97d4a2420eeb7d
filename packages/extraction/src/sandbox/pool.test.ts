import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryFolder, until } from '@dpq/testing';
import { afterEach, expect, test } from '@jest/globals';
import { residentBytes } from './confinement.ts';
import { ParserPool } from './pool.ts';

const script = join(import.meta.dirname, '../../test/misbehaving-parser.js');
let pool;

function openPool(options = {}) {
  pool = new ParserPool({ script, size: 1, memoryBytes: 200 << 20, timeoutMs: 60_000, ...options });
  return (task, args = [], signal?) => pool.run({ task, args }, signal);
}

afterEach(() => pool.close());

test('one warm process serves task after task', async () => {
  const run = openPool();
  expect(new Set(await Promise.all([run('pid'), run('pid'), run('pid')])).size).toBe(1);
});

test("a parser has none of the worker's variables, and cannot read data, write or start programs", async () => {
  const run = openPool();
  const secret = join(await temporaryFolder(), 'secret');
  await writeFile(secret, 'key');
  expect((await run('environment')).filter((name) => /^(PATH|HOME|NODE_OPTIONS|DPQ_.*)$/.test(name))).toEqual(
    [],
  );
  expect(await run('read', [secret])).toBe('ERR_ACCESS_DENIED');
  expect(await run('read', [join(import.meta.dirname, '../../../../package.json')])).toBe(
    'ERR_ACCESS_DENIED',
  );
  expect(await run('write', [secret])).toBe('ERR_ACCESS_DENIED');
  expect(await run('start')).toBe('ERR_ACCESS_DENIED');
});

test.each([
  ['fillHeap', 'LIMIT_EXCEEDED', /^Reading the file needs more memory than the limit of 200 MB/],
  ['fillBuffers', 'LIMIT_EXCEEDED', /limit of 200 MB/],
  ['fillWasm', 'LIMIT_EXCEEDED', /limit of 200 MB/],
  ['crash', 'CORRUPT_FILE', /crashed/],
])('a parser that does %s fails as %s, and the next task is served', async (task, code, message) => {
  const run = openPool();
  const [failed, next] = await Promise.allSettled([run(task), run('pid')]);
  expect(failed.reason).toMatchObject({ code, message: expect.stringMatching(message) });
  expect(next.value).toBeGreaterThan(0);
});

test('a parser that hangs is killed at the time limit', async () => {
  await expect(openPool({ timeoutMs: 300 })('hang')).rejects.toMatchObject({
    code: 'TIMEOUT',
    message: 'Reading the file took longer than the limit of 0.3 seconds.',
  });
});

test('a slow task does not hold up the others, and its process ends when it is aborted', async () => {
  const run = openPool();
  const pid = await run('pid');
  const stop = new AbortController();
  const slow = run('hang', [], stop.signal).catch((reason) => reason);
  expect(await run('pid')).not.toBe(pid);
  stop.abort('cancelled');
  expect(await slow).toBe('cancelled');
  await until('the process has ended', async () => (await residentBytes(pid)) === 0);
});
