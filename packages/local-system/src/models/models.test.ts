import { hash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { temporaryFolder } from '@dpq/testing';
import { afterEach, expect, test } from '@jest/globals';
import { downloadModelFile } from './download.ts';
import { prepareModels } from './index.ts';

const CONTENT = 'weights';
const FILE = {
  path: 'det/inference.onnx',
  revision: 'abc',
  bytes: CONTENT.length,
  sha256: hash('sha256', CONTENT),
};
let hub;

/** A stand-in for the hub. */
async function startHub(answer) {
  hub = createServer(answer).listen(0, '127.0.0.1');
  await once(hub, 'listening');
  return `http://127.0.0.1:${hub.address().port}`;
}
afterEach(() => hub.close().closeAllConnections());

test('a file is fetched at its pinned revision, through the redirect to where the hub stores it', async () => {
  const url = await startHub((request, response) => {
    if (request.url === '/stored') return response.end(CONTENT);
    const isPinned = request.url === '/PaddlePaddle/det/resolve/abc/inference.onnx';
    response.writeHead(isPinned ? 302 : 404, { location: '/stored' }).end();
  });
  const folder = temporaryFolder('models');
  let progress = 0;
  await downloadModelFile(url, FILE, folder, (count) => (progress += count));
  expect([readFileSync(join(folder, FILE.path), 'utf8'), progress]).toEqual([CONTENT, CONTENT.length]);
});

test.each([
  ['altered', 'weighty', 'has the wrong checksum'],
  ['cut off', 'wei', 'has the wrong checksum'],
  ['too long', 'weights and more', 'is larger than it should be'],
])('a file that is %s is refused, and nothing of it is kept', async (_, body, cause) => {
  const url = await startHub((_request, response) => response.end(body));
  const folder = temporaryFolder('models');
  await expect(downloadModelFile(url, FILE, folder, () => undefined)).rejects.toThrow(cause);
  expect(readdirSync(join(folder, 'det'))).toEqual([]);
});

test.each([
  ['refuses', (_request, response) => response.writeHead(403).end(), 'the hub answered 403'],
  ['never answers', () => undefined, 'the hub does not answer'],
])('a system starts when the hub %s, and says why it uses Tesseract', async (_, answer, cause) => {
  const environment = { HF_ENDPOINT: await startHub(answer), XDG_CACHE_HOME: temporaryFolder('cache') };
  const said = [];
  expect(await prepareModels(environment, (line) => said.push(line))).toBe(
    join(environment.XDG_CACHE_HOME, 'dpq/models'),
  );
  expect(said).toEqual([expect.stringMatching(`${cause}. Scans are recognised by Tesseract`)]);
});

test('a folder that the operator names is used as it is, without asking the hub', async () => {
  let requests = 0;
  const url = await startHub((_request, response) => response.end(String((requests += 1))));
  const said = [];
  await prepareModels({ HF_ENDPOINT: url, DPQ_MODEL_DIR: temporaryFolder('models') }, (line) =>
    said.push(line),
  );
  expect([requests, said]).toEqual([0, [expect.stringContaining('DPQ_MODEL_DIR lacks the OCR models')]]);
});
