import { spawn } from 'node:child_process';
import { hash } from 'node:crypto';
import { cpSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { PROJECT_ROOT } from '@dpq/local-system';
import {
  ApiClient,
  CHROMIUM,
  EICAR,
  freePort,
  hasTestModels,
  onCleanUp,
  outputOf,
  prepareUp,
  PROGRAMS,
  randomWord,
  requireProgram,
  temporaryFolder,
  textPdf,
  until,
} from '@dpq/testing';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { chromium } from 'playwright-core';
import { scannedPdf } from '../../packages/extraction/test/scans.ts';
import { ublInvoice } from '../../packages/invoices/test/e-invoices.ts';

const INSTALL_LIMIT_MS = 600_000;

/** The machine's own Node, which may be as old as 20, and nothing of the checkout. */
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.startsWith(PROJECT_ROOT))
  .join(delimiter);

let folder, local, dpq, env;

beforeAll(async () => {
  Object.values(PROGRAMS).forEach(requireProgram);
  folder = realpathSync(temporaryFolder('package'));
  // npm tells its scripts where the checkout is, and a nested npm would install there.
  const ofNpm = Object.keys(process.env).filter((name) =>
    /^npm_(package|lifecycle|config_local_prefix)/.test(name),
  );
  env = {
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
  const up = prepareUp({
    command: [executable, 'up'],
    cwd: folder,
    env: { ...env, DPQ_WEBHOOK_ALLOWED_NETWORKS: '127.0.0.1/32' },
  });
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

test('it holds no tests, and of TypeScript only declarations', () => {
  const files = readdirSync(join(folder, 'node_modules/dpq/dist'), { recursive: true });
  expect(files).toContain('db/migrations/0001_foundation.sql');
  expect(files.filter((file) => /\.test\.|(?<!\.d)\.tsx?$|fixtures/.test(file))).toEqual([]);
});

describe('the client', () => {
  let app, user, variables;

  /** Starts an example that serves on `port`, and gives the lines that it prints. */
  async function serve(script, port, more = {}) {
    const child = spawn('node', [script], { cwd: app, env: { ...variables, ...more, PORT: port } });
    onCleanUp(() => child.kill());
    let printed = '';
    child.stdout.on('data', (data) => (printed += data));
    await until(script, () => fetch(`http://127.0.0.1:${port}`).then(Boolean, () => false));
    return () => printed.split('\n').slice(0, -1);
  }

  beforeAll(async () => {
    app = realpathSync(temporaryFolder('app'));
    const inApp = { cwd: app, env };
    await outputOf(['npm', 'pack', join(folder, 'node_modules/dpq/dist/packages/client')], inApp);
    const [tarball] = readdirSync(app);
    await outputOf(
      ['npm', 'install', '--prefix', app, '--prefer-offline', '--no-audit', `./${tarball}`],
      inApp,
    );
    cpSync(join(app, 'node_modules/dpq-client/examples'), app, { recursive: true });
    user = new ApiClient(local.uploadUrl, local.demo.apiKey);
    variables = { PATH, DPQ_URL: local.uploadUrl, DPQ_API_KEY: local.demo.apiKey };
  }, INSTALL_LIMIT_MS);

  test('has types in both packages, and alone needs nothing of the server', async () => {
    const program = (name) => `import { Dpq } from '${name}';
      const document = await new Dpq({}).waitUntilEnriched('id');
      export const title: string = document.title;
      // @ts-expect-error A document has no such field.
      document.titel;`;
    const files = [join(app, 'typed.mts'), join(folder, 'typed.mts')];
    writeFileSync(files[0], program('dpq-client'));
    writeFileSync(files[1], program('dpq/client'));
    const tsc = join(PROJECT_ROOT, 'node_modules/typescript/bin/tsc');
    const flags = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext'];
    expect(await outputOf([process.execPath, tsc, ...flags, ...files], { cwd: app })).toBe('');
    expect(readdirSync(join(app, 'node_modules'))).not.toContain('fastify');
  });

  test('goes on with a large upload after a lost reply, pages, and follows the changes', async () => {
    const script = `import { Dpq, ok } from 'dpq/client';
      const offsets = [];
      async function losingOnce(request) {
        const response = await fetch(request);
        if (request.method === 'PATCH' && offsets.push(request.headers.get('upload-offset')) === 1) throw new TypeError('fetch failed');
        return response;
      }
      const dpq = new Dpq({ baseUrl: process.env.DPQ_URL, token: process.env.DPQ_API_KEY, fetch: losingOnce });
      const { cursor } = await ok(dpq.api.GET('/api/v1/changes', { params: { query: { cursor: 'now' } } }));
      const metadata = { user: { id: 7 } };
      await dpq.upload('large.bin', new Blob([new Uint8Array(17 * 2 ** 20)]), { metadata });
      const { documentId } = await dpq.upload('small.txt', new Blob(['A small note']), { metadata });
      await dpq.waitUntilEnriched(documentId);
      const [sizes, changed] = [[], []];
      for await (const { size } of dpq.documents({ metadata: { 'user.id': 7 }, sort: 'size', limit: 1 })) sizes.push(size);
      while (!changed.includes(documentId))
        for await (const { items } of dpq.changes(cursor)) changed.push(...items.map(({ data }) => data.documentId));
      console.log(JSON.stringify({ offsets, sizes }));`;
    const printed = await outputOf(['node', '--input-type=module', '-e', script], {
      cwd: folder,
      env: variables,
    });
    expect(JSON.parse(printed)).toEqual({ offsets: ['0', String(16 * 2 ** 20)], sizes: [12, 17 * 2 ** 20] });
  });

  test('one example prints the fields of an invoice, and another receives its event and refuses an unsigned one', async () => {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}/`;
    const { secret } = await user.post('/webhooks', { url, eventTypes: ['document.enriched'] });
    const lines = await serve('webhook-receiver.mjs', port, { WEBHOOK_SECRET: secret });
    writeFileSync(join(app, 'invoice.xml'), ublInvoice());

    const result = JSON.parse(
      await outputOf(['node', 'upload-to-fields.mjs', 'invoice.xml'], { cwd: app, env: variables }),
    );
    expect(result).toMatchObject({ docType: 'invoice', fields: { number: 'U-1', total: '119.00' } });
    const line = await until('the event', () => lines().find((each) => each.includes(result.documentId)));
    expect(JSON.parse(line)).toMatchObject({ id: expect.any(String), type: 'document.enriched' });
    expect((await fetch(url, { method: 'POST', body: line })).status).toBe(401);
  });

  test('the example extension uploads a small and a large file with a token', async () => {
    const port = await freePort();
    await serve('token-server.mjs', port);
    const extension = join(app, 'extension');
    cpSync(join(app, 'node_modules/dpq-client/browser.js'), join(extension, 'browser.js'));
    const browser = await chromium.launchPersistentContext(temporaryFolder('profile'), {
      executablePath: requireProgram(CHROMIUM),
      ignoreDefaultArgs: ['--disable-extensions'],
      args: ['--disable-gpu', `--load-extension=${extension}`],
    });
    onCleanUp(() => browser.close());
    // The id of an unpacked extension is the hash of its path, written in the letters a to p.
    const id = hash('sha256', extension)
      .slice(0, 32)
      .replace(/./g, (digit) => 'abcdefghijklmnop'[parseInt(digit, 16)]);
    const page = await browser.newPage();

    for (const size of [100, 9 * 2 ** 20]) {
      writeFileSync(join(app, 'page.bin'), Buffer.alloc(size));
      await page.goto(`chrome-extension://${id}/popup.html`);
      await page.getByLabel('Your server').fill(`http://127.0.0.1:${port}/`);
      await page.getByLabel('File').setInputFiles(join(app, 'page.bin'));
      await page.getByRole('button', { name: 'Send' }).click();
      const outcome = await page
        .getByRole('status')
        .filter({ hasText: /sent/i })
        .textContent({ timeout: 60_000 });
      expect(outcome).toMatch(/^Sent as /);
      const document = await user.get(`/documents/${outcome.slice('Sent as '.length)}`);
      expect(document).toMatchObject({ size, folder: 'From the browser', metadata: { user: 'example' } });
    }
  });
});
