import { readdirSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { PROJECT_ROOT } from '@dpq/local-system';
import {
  ApiClient,
  EICAR,
  hasTestModels,
  outputOf,
  prepareUp,
  PROGRAMS,
  randomWord,
  requireProgram,
  temporaryFolder,
  textPdf,
} from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { scannedPdf } from '../../packages/extraction/test/scans.ts';

const INSTALL_LIMIT_MS = 600_000;

/** The machine's own Node, which may be as old as 20, and nothing of the checkout. */
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.startsWith(PROJECT_ROOT))
  .join(delimiter);

let folder, local, dpq;

beforeAll(async () => {
  Object.values(PROGRAMS).forEach(requireProgram);
  folder = realpathSync(temporaryFolder('package'));
  // npm tells its scripts where the checkout is, and a nested npm would install there.
  const ofNpm = Object.keys(process.env).filter((name) =>
    /^npm_(package|lifecycle|config_local_prefix)/.test(name),
  );
  const env = {
    ...Object.fromEntries(ofNpm.map((name) => [name, undefined])),
    PATH,
    ONNXRUNTIME_NODE_INSTALL: 'skip',
  };
  await outputOf(['npm', 'pack', '--pack-destination', folder], { cwd: PROJECT_ROOT, env });
  const [tarball] = readdirSync(folder);
  await outputOf(['npm', 'install', '--prefix', folder, '--prefer-offline', '--no-audit', `./${tarball}`], {
    cwd: folder,
    env,
  });

  const executable = join(folder, 'node_modules/.bin/dpq');
  const up = prepareUp({ command: [executable, 'up'], cwd: folder, env });
  await up.start();
  local = up.home.readJson('local.json');
  dpq = (...args) =>
    outputOf([executable, ...args], { cwd: folder, env: { ...env, DPQ_HOME: up.home.root } });
}, INSTALL_LIMIT_MS);

test('the installed dpq reads a PDF, finds it and quarantines EICAR', async () => {
  const user = new ApiClient(local.uploadUrl, local.demo.apiKey);
  const word = randomWord();
  const { id, status } = await user.ingest('report.pdf', textPdf(`A report on ${word}`));
  expect(status).toBe('ACTIVE');
  expect(await dpq('search', word)).toContain(id);
  expect(await user.ingest('eicar.com', EICAR)).toMatchObject({ status: 'INFECTED' });
});

(hasTestModels() ? test : test.skip)('it recognises a scan with PP-OCR', async () => {
  const user = new ApiClient(local.uploadUrl, local.demo.apiKey);
  const { id } = await user.ingest('scan.pdf', await scannedPdf('Delivery note'));
  const { elements, recognizers } = await user.get(`/documents/${id}/elements`);
  expect([elements[0].text, recognizers]).toEqual(['Delivery note', { paddle: 1 }]);
});

test('it serves both web apps with their scripts, and the API reference', async () => {
  for (const start of [local.uploadUrl, local.adminUrl, `${local.uploadUrl}/docs`]) {
    const page = await fetch(start);
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await page.text()) ?? [];
    const response = await fetch(new URL(script, page.url));
    await response.arrayBuffer();
    expect([start, response.status, response.headers.get('content-type')]).toEqual([
      start,
      200,
      expect.stringContaining('javascript'),
    ]);
  }
});

test('it holds no tests and no TypeScript', () => {
  const files = readdirSync(join(folder, 'node_modules/dpq/dist'), { recursive: true });
  expect(files).toContain('db/migrations/0001_foundation.sql');
  expect(files.filter((file) => /\.test\.|\.tsx?$|fixtures/.test(file))).toEqual([]);
});
