import {
  appendFileSync,
  closeSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { createUploadClient } from '@dpq/client';
import {
  ApiClient,
  dpq,
  onCleanUp,
  randomWord,
  sharedSystem,
  temporaryFolder,
  textPdf,
  until,
} from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { Watcher } from '../src/watch/watcher.ts';

let system;
beforeAll(async () => (system = await sharedSystem()));

async function scannerShare() {
  const { admin } = await system.createTenant();
  const root = join(temporaryFolder('watch'), 'scans');
  mkdirSync(root);
  const events = [];
  const files = () =>
    readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => !entry.isDirectory())
      .map((entry) => relative(root, join(entry.parentPath, entry.name)))
      .sort();
  return {
    admin,
    root,
    events,
    files,
    put(path, content = randomWord()) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), content);
      utimesSync(join(root, path), 1e9, 1e9);
    },
    documents: async () => (await admin.get('/documents')).items,
    reported: (status, name) =>
      until(`${status} for ${name}`, () =>
        events.find((event) => event.status === status && event.path.endsWith(name)),
      ),
    /** `around` stands between the watcher and DPQ. */
    watch(options = {}, around = (send) => send()) {
      const api = createUploadClient({ baseUrl: system.uploadUrl, token: admin.token });
      const through = { POST: (...call) => around(() => api.POST(...call)) };
      const stop = new AbortController();
      const settings = { name: 'Scans', interval: 0.02, settle: 0.02, patience: 600, ...options };
      const running = new Watcher(through, root, settings, (event) => events.push(event)).run(stop.signal);
      onCleanUp(() => stop.abort());
      return running;
    },
  };
}

test('rules can change what every file gets, but not the subfolder that somebody chose', async () => {
  const { admin, put, watch, documents } = await scannerShare();
  await admin.post('/rules', { name: 'Sort', when: {}, then: { folder: 'Sorted', removeTags: ['new'] } });
  put('loose.txt');
  put('Taxes/placed.txt');
  await watch({ folder: 'Post', tag: ['new'], once: true });

  const places = [];
  for (const { id } of await documents()) {
    const { fileName, folder, tags } = await admin.get(`/documents/${id}`, { wait: 60, until: 'enriched' });
    places.push([fileName, folder, tags]);
  }
  expect(places.sort()).toEqual([
    ['loose.txt', 'Sorted', []],
    ['placed.txt', 'Post/Taxes', []],
  ]);
});

test('`dpq watch` maps subfolders, sets refused files aside with their reason, and leaves the rest alone', async () => {
  const { admin, root, put, files, documents } = await scannerShare();
  await admin.ok('PATCH', '/tenant', { json: { settings: { maxUploadBytes: 1000 } } });
  const ignored = ['.hidden', '.sync/a.txt', '@eaDir/a.txt', 'Thumbs.db', 'scan.pdf.tmp', '~$letter.docx'];
  const long = `${'ä'.repeat(125)}.txt`;
  for (const path of [...ignored, 'Taxes/2025/Ma\u0308rz 100% #1.txt', long]) put(path);
  put('huge.txt', Buffer.alloc(30 * 2 ** 20, 'a'));
  put('empty.txt', '');
  writeFileSync(
    Buffer.concat([Buffer.from(`${root}/`), Buffer.from('Büro.txt', 'latin1')]),
    'An old scanner',
  );
  symlinkSync(join(root, '.hidden'), join(root, 'link.txt'));

  const quickly = ['--once', '--interval', '0.02', '--settle', '0.02', '--patience', '0.02'];
  const { status, stdout } = await dpq(['watch', root, '--folder', 'Post', '--tag', 'scan', ...quickly], {
    env: { DPQ_URL: system.uploadUrl, DPQ_API_KEY: admin.token },
  });

  expect([status, stdout]).toEqual([6, expect.stringMatching(/REFUSED .*huge.txt .*larger than/)]);
  expect(Object.fromEntries((await documents()).map(({ fileName, folder }) => [fileName, folder]))).toEqual({
    'März 100% #1.txt': 'Post/Taxes/2025',
    'B\ufffdro.txt': 'Post',
    [long]: 'Post',
  });
  expect((await documents())[0]).toMatchObject({
    source: 'watched_folder',
    sourceName: 'scans',
    tags: ['scan'],
  });
  const done = ['B\ufffdro.txt', 'Taxes/2025/Ma\u0308rz 100% #1.txt', `${'ä'.repeat(99)}.txt`].map(
    (path) => `dpq-done/${path}`,
  );
  const failed = ['empty.txt', 'huge.txt'].flatMap((name) => [
    `dpq-failed/${name}`,
    `dpq-failed/${name}.reason.txt`,
  ]);
  expect(files()).toEqual([...ignored, 'link.txt', ...done, ...failed].sort());
  expect(readFileSync(join(root, 'dpq-failed/empty.txt.reason.txt'), 'utf8')).toBe(
    'EMPTY_FILE: The file is empty.\n',
  );
});

test('a file is sent only once it is whole and nobody has it open', async () => {
  const { root, put, watch, reported, documents } = await scannerShare();
  const pdf = textPdf('Two sheets');
  put('stalled.pdf', pdf.subarray(0, 200));
  put('reserved.txt', Buffer.alloc(5));
  put('minutes.txt', 'Draft');
  put('.~lock.minutes.txt#');
  watch();
  for (const name of ['stalled.pdf', 'reserved.txt', 'minutes.txt']) await reported('WAITING', name);
  expect(await documents()).toEqual([]);

  appendFileSync(join(root, 'stalled.pdf'), pdf.subarray(200));
  put('reserved.txt', 'Whole');
  rmSync(join(root, '.~lock.minutes.txt#'));
  for (const name of ['stalled.pdf', 'reserved.txt', 'minutes.txt']) await reported('SENT', name);
  expect((await documents()).map(({ size }) => size).sort((a, b) => a - b)).toEqual([5, 5, pdf.length]);
});

test('a name that is used again, even during its upload, loses neither file', async () => {
  const { put, watch, files, documents, root } = await scannerShare();
  put('scan.txt', 'First');
  const later = ['Other'];
  await watch({ once: true }, (send) =>
    send().finally(() => later.length > 0 && put('scan.txt', later.pop())),
  );
  put('scan.txt', 'Third');
  await watch({ once: true });
  expect(await documents()).toHaveLength(3);
  expect(
    files()
      .map((path) => readFileSync(join(root, path), 'utf8'))
      .sort(),
  ).toEqual(['Other', 'Third']);
});

test('what a writer adds after a long pause is not lost, although its file was to be deleted', async () => {
  const { root, watch, files, documents } = await scannerShare();
  const writer = openSync(join(root, 'slow.txt'), 'w');
  writeSync(writer, 'First page');
  watch({ delete: true });
  await until('the file to be moved', () => files()[0] === 'dpq-done/slow.txt');
  writeSync(writer, ' and the second');
  closeSync(writer);
  await until('the whole file to arrive', async () => (await documents())[0].size === 25);
});

test('after a crash before the move nothing is doubled, and a deleted document does not come back', async () => {
  const { admin, root, put, watch, files, documents } = await scannerShare();
  const answerIsLost = (send) => send().then(() => Promise.reject(new Error('The process has died.')));
  put('kept.txt');
  put('deleted.txt');
  expect(await watch({ once: true }, answerIsLost)).toBe(false);
  expect(files()).toEqual(['deleted.txt', 'kept.txt']);
  const { id } = (await documents()).find(({ fileName }) => fileName === 'deleted.txt');
  await admin.settled(id);
  await system.db.deleteFrom('documents').where('id', '=', id).execute();

  await watch({ once: true, delete: true });
  expect(await documents()).toMatchObject([{ fileName: 'kept.txt' }]);
  expect(files()).toEqual(['dpq-failed/deleted.txt', 'dpq-failed/deleted.txt.reason.txt']);

  renameSync(join(root, 'dpq-failed/deleted.txt'), join(root, 'wanted.txt'));
  await watch({ once: true });
  expect(await documents()).toHaveLength(2);
});

test('it sits out a share that goes away and a DPQ that is unreachable', async () => {
  const { root, put, watch, reported, events, files } = await scannerShare();
  const outages = [new TypeError('fetch failed', { cause: new Error('ECONNREFUSED') })];
  put('a.txt');
  renameSync(root, `${root}-away`);
  watch({}, (send) => (outages.length > 0 ? Promise.reject(outages.pop()) : send()));
  await reported('WAITING', 'scans');
  renameSync(`${root}-away`, root);
  await until('the file to be moved', () => files()[0] === 'dpq-done/a.txt');
  expect(events.map(({ status, message }) => message ?? status)).toEqual([
    expect.stringContaining('ENOENT'),
    expect.stringContaining('cannot be reached'),
    'SENT',
  ]);
});

test('a full queue is waited for', async () => {
  const { put, watch, files } = await scannerShare();
  const response = new Response(null, { status: 429, headers: { 'retry-after': '1' } });
  const refusals = [{ response }];
  put('a.txt');
  expect(await watch({ once: true }, async (send) => refusals.pop() ?? send())).toBe(true);
  expect([refusals, files()]).toEqual([[], ['dpq-done/a.txt']]);
});

test('a wrong option ends it, and no file is called a failure for that', async () => {
  const { admin, put, watch, files } = await scannerShare();
  put('a.txt');
  await expect(watch({ once: true, manager: admin.id })).rejects.toThrow('originManagerId');
  expect(files()).toEqual(['a.txt']);
});

test('`dpq up` takes in what is put in its inbox', async () => {
  const name = `${randomWord()}.txt`;
  writeFileSync(system.home.path('inbox', name), name);
  const demo = new ApiClient(system.uploadUrl, system.local.demo.apiKey);
  const arrived = async () =>
    (await demo.get('/documents', { source: 'watched_folder' })).items.find(
      ({ fileName }) => fileName === name,
    );
  expect(await until('the file to arrive', arrived)).toMatchObject({ sourceName: 'Inbox' });
});
