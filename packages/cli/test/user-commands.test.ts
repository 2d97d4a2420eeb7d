import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { connect, createServer } from 'node:net';
import { dirname, join } from 'node:path';
import {
  cleanEnvironment,
  dpq,
  DPQ_MAIN,
  EICAR,
  freePort,
  onCleanUp,
  randomWord,
  sharedSystem,
  temporaryFolder,
  textPdf,
  until,
} from '@dpq/testing';
import { beforeAll, describe, expect, test } from '@jest/globals';

let system;
beforeAll(async () => {
  system = await sharedSystem();
});

/** A new tenant, and `dpq` as its admin in a folder that holds `files`. */
async function workplace(files = {}) {
  const { id: tenantId, admin } = await system.createTenant();
  const cwd = temporaryFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  const env = { DPQ_URL: system.uploadUrl, DPQ_API_KEY: admin.token, XDG_STATE_HOME: temporaryFolder() };
  return { tenantId, admin, cwd, env, run: (...args) => dpq(args, { cwd, env }) };
}

test('a repeated file says where it is and can be filed again, and list filters, sorts and counts', async () => {
  const { admin, run } = await workplace({ 'a.txt': 'Twice.' });
  await admin.ingest('first.txt', 'Twice.', { query: { folder: 'Old' } });
  expect((await run('upload', 'a.txt', '--folder', 'New')).stdout).toContain('duplicate, in Old');
  await run('upload', 'a.txt', '--folder', 'New', '--deduplicate', 'folder');

  expect((await run('list', '--sort', '-title')).stdout).toMatch(/first\.txt.*Old.*\n.*a\.txt.*New/);
  const filter = { folder: 'New', field: { 'dueDate.from': '2025-01-01' } };
  await admin.post('/views', { name: 'Due', filter });
  expect((await run('list', '--view', 'Due', '--count')).stdout.trim()).toBe('0');
  expect((await run('list', '--filter', 'foldr=New')).stderr).toContain('There is no such filter: foldr');
});

test('a document gets a version, is edited, deleted and brought back with all its versions', async () => {
  const { admin, run } = await workplace({ 'second.txt': 'The second draft.' });
  const { id } = await admin.ingest('first.txt', 'The first draft.');
  const json = async (...args) => JSON.parse((await run('--json', ...args)).stdout);
  const second = await json('add-version', id, 'second.txt', '--wait');
  await run('edit', second.id, '--folder', 'Drafts', '--add-tag', 'a');
  await run('delete', second.id);
  expect((await admin.get('/documents')).items).toEqual([]);

  await run('undelete', second.id);
  await run('delete', second.id, '--only-this-version');
  expect(await json('versions', id)).toMatchObject([
    { version: 2, status: 'ARCHIVED' },
    { version: 1, status: 'ACTIVE', folder: 'Drafts', tags: ['a'] },
  ]);
});

describe('a folder with good and bad files', () => {
  const word = randomWord();
  const invoice = textPdf(
    `Rechnung\nRechnungsnummer: RE-77\nRechnungsdatum: 01.02.2025\n${word}\nGesamtbetrag: 119,00 EUR`,
  );
  let place, upload, ids;

  beforeAll(async () => {
    place = await workplace({
      'scans/2025/Größe März.pdf': invoice,
      'scans/\x1b[2Jnote.txt': `\x1b]0;title\x07 ${word} in a note`,
      'scans/empty.txt': '',
      'scans/virus.com': EICAR,
      'scans/.DS_Store': 'hidden',
      'outside.txt': 'not asked for',
    });
    symlinkSync('../outside.txt', join(place.cwd, 'scans/link.txt'));
    upload = await place.run('upload', 'scans', '--folder', 'import', '--tag', 'old', '--wait', '--json');
    ids = upload.json().files.map(({ documentId }) => documentId);
  });

  test('upload reports each file, closes its batch, and says by its exit code that some failed', async () => {
    expect(upload.json().files).toMatchObject([
      { path: 'scans/\x1b[2Jnote.txt', status: 'ACTIVE' },
      { path: 'scans/2025/Größe März.pdf', status: 'ACTIVE' },
      { path: 'scans/empty.txt', status: 'REFUSED', error: { code: 'EMPTY_FILE' } },
      { path: 'scans/virus.com', status: 'INFECTED' },
    ]);
    expect(upload.status).toBe(6);
    expect((await place.admin.get(`/batches/${upload.json().batchId}`)).closedAt).not.toBeNull();
  });

  test('get shows that the path and the tag were kept', async () => {
    const document = (await place.run('get', ids[1], '--json')).json();
    expect(document).toMatchObject({
      fileName: 'Größe März.pdf',
      folder: 'import/scans/2025',
      tags: ['old'],
    });
  });

  test('no name or text sends a control sequence to the terminal', async () => {
    const commands = [
      ['search', word],
      ['get', ids[0], '--text'],
      ['upload', 'scans/\x1b[2Jnote.txt'],
    ];
    for (const { stdout, status } of await Promise.all(commands.map((args) => place.run(...args)))) {
      expect([status, stdout]).toEqual([0, expect.stringContaining('note')]);
      expect(stdout.replace(/[\n\t]/g, '')).not.toMatch(/\p{Cc}/u);
    }
  });

  test('download saves the original, overwrites nothing and refuses the infected file', async () => {
    const outcome = await place.run('download', ids[1], ids[3], ids[1], '-o', 'saved');
    expect(outcome.status).toBe(6);
    expect(readdirSync(join(place.cwd, 'saved'))).toEqual(['Größe März (2).pdf', 'Größe März.pdf']);
    expect(readFileSync(join(place.cwd, 'saved/Größe März.pdf')).equals(invoice)).toBe(true);
  });

  test('a document can be printed as Markdown, saved as a searchable PDF and reprocessed', async () => {
    expect((await place.run('get', ids[1], '--markdown')).stdout).toBe(
      `${await place.admin.get(`/documents/${ids[1]}/text?format=markdown`)}\n`,
    );
    await place.run('download', ids[1], '--pdf', '-o', 'searchable');
    expect(readFileSync(join(place.cwd, 'searchable/Größe März.pdf')).equals(invoice)).toBe(true);
    expect((await place.run('reprocess', '--outdated')).stdout).toMatch(/^No document/);
    expect((await place.run('reprocess', ids[0], '--json')).json()).toMatchObject({ counts: { total: 1 } });
  });

  test('export saves the fields of the invoice', async () => {
    await until(
      'its fields',
      async () => (await place.admin.call('GET', `/documents/${ids[1]}/fields`)).status === 200,
    );
    const { path, rowCount } = (
      await place.run(
        'export',
        '--format=csv',
        '--filter',
        'folder=import',
        '--fields',
        'orderNumber, amountDue',
        '--json',
      )
    ).json();
    expect([rowCount, readFileSync(join(place.cwd, path), 'utf8')]).toEqual([
      1,
      expect.stringMatching(/field\.orderNumber"?,"?field\.amountDue[^]*RE-77/),
    ]);
  });

  test("export takes a name that ends in the format's extension for a file, unless it is a folder", async () => {
    mkdirSync(join(place.cwd, 'folder.csv'));
    const saved = async (...args) => (await place.run('export', '--json', ...args)).json().path;
    expect(await saved('-o', 'lift.csv')).toBe('lift.csv');
    expect(readFileSync(join(place.cwd, 'lift.csv'), 'utf8')).toMatch(/^\uFEFF"documentId",[^]*RE-77/);
    expect(await saved('--format=csv', '-o', 'folder.csv')).toMatch(/^folder.csv\/invoices-.*\.csv$/);
  });

  test.each([
    ['an unknown document', 5, ['get', crypto.randomUUID()], () => ({})],
    ['a wrong key', 4, ['search', 'x'], () => ({ DPQ_API_KEY: 'wrong' })],
    [
      'a server that is away',
      3,
      ['search', 'x'],
      async () => ({ DPQ_URL: `http://127.0.0.1:${await freePort()}` }),
    ],
    ['the address of the web app', 2, ['search', 'x'], () => ({ DPQ_URL: `${system.uploadUrl}/app` })],
    ['the wrong API', 2, ['admin', 'stats'], () => ({})],
    ['a missing file', 2, ['upload', 'absent.pdf'], () => ({})],
  ])('%s ends with exit code %i and an error on stderr', async (_what, code, args, variables) => {
    const { status, stdout, stderr } = await dpq([...args, '--json'], {
      env: { ...place.env, ...(await variables()) },
    });
    expect([status, stdout]).toEqual([code, '']);
    expect(JSON.parse(stderr).error.message).not.toBe('');
  });
});

test('doctor tries the key of a DPQ that runs elsewhere', async () => {
  const { env } = await workplace();
  const doctor = async (more) =>
    (await dpq(['doctor', '--json'], { env: { ...env, ...more } })).json().map(({ status }) => status);
  expect(await Promise.all([doctor(), doctor({ DPQ_API_KEY: 'wrong' })])).toEqual([
    ['ok', 'ok'],
    ['ok', 'failed'],
  ]);
});

// The file systems of macOS allow no such names.
(process.platform === 'linux' ? test : test.skip)(
  'names that are not UTF-8 are refused, and the rest goes on',
  async () => {
    const { cwd, run } = await workplace({ 'in/a.txt': randomWord() });
    const inLatin1 = (name) => Buffer.concat([Buffer.from(`${cwd}/in/`), Buffer.from(name, 'latin1')]);
    mkdirSync(inLatin1('bär'));
    writeFileSync(inLatin1('märz.txt'), randomWord());
    const refused = { status: 'REFUSED', error: { message: expect.stringContaining('not UTF-8') } };
    expect((await run('upload', 'in', '--json')).json().files).toMatchObject([
      { status: 'SENT' },
      refused,
      refused,
    ]);
  },
);

test('upload waits while the queue is full', async () => {
  const { tenantId, admin, run } = await workplace({ 'a.txt': randomWord() });
  await system.db.updateTable('tenants').set({ maxQueued: 1 }).where('id', '=', tenantId).execute();
  const blocker = await admin.post('/uploads', { fileName: 'blocker', size: 1 });
  const refusals = async () => {
    const metrics = await (await fetch(`${system.opsUrls['upload-api']}/metrics`)).text();
    return /_count{.*\/documents".*status="429"} (\d+)/.exec(metrics)?.[1];
  };
  const before = await refusals();

  const running = run('upload', 'a.txt', '--json');
  await until('a refusal', async () => (await refusals()) !== before);
  await admin.ok('DELETE', `/uploads/${blocker.id}`);
  expect((await running).json().files).toMatchObject([{ status: 'SENT' }]);
});

/** Passes requests on to upload-api, and counts their bytes. */
async function countingRelay(onBytes) {
  const server = createServer((client) => {
    const upstream = connect(Number(new URL(system.uploadUrl).port), '127.0.0.1');
    for (const socket of [client, upstream])
      socket.on('error', () => [client, upstream].forEach((end) => end.destroy()));
    client.on('data', (chunk) => onBytes(chunk.length));
    client.pipe(upstream).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onCleanUp(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

test('a killed upload goes on in the same batch, in the middle of its large file', async () => {
  const MB = 2 ** 20;
  const { admin, cwd, env } = await workplace({
    'in/a.txt': randomWord(),
    'in/b.bin': Buffer.alloc(30 * MB, 1),
  });
  const args = ['upload', 'in', '--parallel=1', '--tag=x', '--tag=y', '--json'];
  let relayed = 0;
  env.DPQ_URL = await countingRelay((bytes) => (relayed += bytes) > 18 * MB && first.kill('SIGKILL'));
  const first = spawn(process.execPath, [DPQ_MAIN, ...args], { cwd, env: { ...cleanEnvironment(), ...env } });
  expect(await once(first, 'exit')).toEqual([null, 'SIGKILL']);

  relayed = 0;
  const { batchId, files } = (await dpq(args, { cwd, env })).json();
  expect(relayed).toBeGreaterThan(0);
  expect(relayed).toBeLessThan(15 * MB);
  expect(files).toMatchObject([{ deduplicated: false }, { deduplicated: false }]);
  expect((await admin.get('/batches')).items).toMatchObject([{ id: batchId, counts: { total: 2 } }]);
  expect(await admin.get(`/documents/${files[1].documentId}`)).toMatchObject({
    size: 30 * MB,
    folder: 'in',
    tags: ['x', 'y'],
  });
  expect(readdirSync(join(env.XDG_STATE_HOME, 'dpq/uploads'))).toEqual([]);
});

test('input that the server ignored is shown as a warning, and the command succeeds', async () => {
  const headers = { 'ignored-input': 'docType, %1B%5B2J', 'content-type': 'application/json' };
  const server = createHttpServer((_request, response) =>
    response.writeHead(200, headers).end('{"items": []}'),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onCleanUp(() => server.close());
  const env = { DPQ_URL: `http://127.0.0.1:${server.address().port}`, DPQ_API_KEY: 'key' };
  expect(await dpq(['search', 'walrus', '--doc-type', 'invoice'], { env })).toMatchObject({
    status: 0,
    stderr: 'dpq: warning: DPQ ignored docType, \\u001b[2J.\n',
  });
});

test('a key that may only upload sends a file with its own id, which the changes then name', async () => {
  const { admin, run, cwd, env: asAdmin } = await workplace({ 'a.txt': randomWord() });
  const made = await run('keys', 'create', 'Scanner', '--scope', 'upload', '--folder', 'Inbox', '--json');
  const { id: keyId, key } = made.json();
  const env = { ...asAdmin, DPQ_API_KEY: key };
  const upload = () =>
    dpq(['upload', 'a.txt', '--external-id', 'a-1', '--metadata', '{"n":1}'], { cwd, env });
  expect(await upload()).toMatchObject({ status: 0 });
  expect(await upload()).toMatchObject({ status: 0, stdout: expect.stringContaining('duplicate') });

  const { items } = await admin.get('/documents');
  expect(items).toMatchObject([{ externalId: 'a-1', metadata: { n: 1 }, folder: 'Inbox' }]);
  await admin.get(`/documents/${items[0].id}`, { wait: 60, until: 'enriched' });
  expect((await run('changes')).stdout).toMatch(/document\.enriched .* a-1 [^]*--cursor \d/);
  await run('keys', 'revoke', keyId);
  expect((await upload()).status).toBe(4);
});
