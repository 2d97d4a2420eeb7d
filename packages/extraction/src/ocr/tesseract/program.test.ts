import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROGRAMS, requireProgram, temporaryFolder, until } from '@dpq/testing';
import { afterEach, expect, test } from '@jest/globals';
import { pictureOf } from '../../../test/scans.ts';
import { toRaster } from '../../pictures/sharp.ts';
import { Tesseract } from './program.ts';

let tesseract;
afterEach(() => tesseract.close());

/** The real program behind a script that notes each start. Gives the ids of the processes that read pages. */
function watch(options = {}) {
  const folder = temporaryFolder('tesseract');
  const [program, log] = [join(folder, 'tesseract'), join(folder, 'log')];
  const script = `#!/bin/sh\n[ "$1" = stdin ] && echo $$ >> "${log}"\nexec "${requireProgram(PROGRAMS.tesseract)}" "$@"\n`;
  writeFileSync(program, script, { mode: 0o755 });
  tesseract = new Tesseract({
    program,
    searchPath: process.env.PATH,
    pageTimeoutMs: 120_000,
    maxIdle: 1,
    ...options,
  });
  return () => readFileSync(log, 'utf8').trim().split('\n').map(Number);
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

async function read(text, { languages = ['eng'], signal = new AbortController().signal } = {}) {
  const page = await toRaster(await pictureOf(text), false, 277);
  const rows = (await tesseract.recognize(page, { languages, layout: 'columns', signal })).split('\n');
  return rows.filter((row) => row.startsWith('5\t')).map((row) => row.split('\t').slice(6));
}
const textOf = (words) => words.map((word) => word.at(-1)).join(' ');

test('one process reads page after page, and no page affects the next', async () => {
  const started = watch();
  const options = { languages: ['deu', 'eng'] };
  const first = await read('Grüße aus Köln', options);
  expect(textOf(await read('Kind regards\nfrom the office', options))).toBe('Kind regards from the office');
  expect(await read(' ', options)).toEqual([]);
  expect([textOf(first), await read('Grüße aus Köln', options)]).toEqual(['Grüße aus Köln', first]);
  expect(started()).toHaveLength(1);
});

test('other languages get their own process, and no more than so many wait', async () => {
  const started = watch();
  await read('First');
  await read('Zweite', { languages: ['deu'] });
  const [first, second] = started();
  await until('the older to end', () => !isRunning(first));
  expect(isRunning(second)).toBe(true);
  tesseract.close();
  await until('the other to end', () => !isRunning(second));
});

test('a process that died while it waited is replaced', async () => {
  const started = watch();
  await read('First');
  process.kill(started()[0], 'SIGKILL');
  await until('it to be gone', () => !isRunning(started()[0]));
  expect(textOf(await read('Second'))).toBe('Second');
});

test('a cancelled page ends its process, and its words reach no later page', async () => {
  const started = watch();
  await read('First');
  const [pid] = started();
  process.kill(pid, 'SIGSTOP');
  const signal = AbortSignal.timeout(200);
  await expect(read('Secret', { signal })).rejects.toMatchObject({ name: 'TimeoutError' });
  await until('it to end', () => !isRunning(pid));
  expect(textOf(await read('Third'))).toBe('Third');
});

test.each([
  ['hangs', 'exec sleep 600', 2000, 'TIMEOUT'],
  ['fails', 'exit 1', 120_000, 'UPSTREAM_FAILED'],
])('a program that %s on a page is reported', async (_, onPage, pageTimeoutMs, code) => {
  const program = join(temporaryFolder('tesseract'), 'tesseract');
  writeFileSync(program, `#!/bin/sh\n[ "$1" = stdin ] && ${onPage}\nprintf 'List\\neng\\n'\n`, {
    mode: 0o755,
  });
  watch({ program, pageTimeoutMs });
  await expect(read('Text')).rejects.toMatchObject({ code });
});

test('a missing program is named', async () => {
  watch({ program: join(temporaryFolder('tesseract'), 'absent') });
  await expect(read('Text')).rejects.toThrow('Tesseract is not installed.');
});
