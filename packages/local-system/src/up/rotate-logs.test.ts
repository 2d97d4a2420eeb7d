import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@dpq/testing';
import { expect, test } from '@jest/globals';
import { rotateLogs } from './rotate-logs.ts';

test('a log over the limit is copied and emptied, and a small one is left alone', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'large.log'), 'many lines');
  writeFileSync(join(folder, 'small.log'), 'few');
  await rotateLogs(folder, 5);
  await rotateLogs(folder, 5);
  const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
  expect(Object.fromEntries(files)).toEqual({
    'large.log': '',
    'large.log.1': 'many lines',
    'small.log': 'few',
  });
});
