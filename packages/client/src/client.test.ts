import { expect, jest, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import {
  createUploadClient,
  Dpq,
  eachItem,
  fileBody,
  ok,
  ProblemError,
  verifyWebhook,
  whenReady,
} from './index.ts';

const answering = (response, requests = [], token = 'key') =>
  createUploadClient({
    baseUrl: 'http://dpq.test',
    token,
    fetch: async (request) => (requests.push(request), response()),
  });

test('the token is asked for anew with every request', async () => {
  const requests = [];
  const tokens = ['first', undefined];
  const client = answering(
    () => Response.json({}),
    requests,
    () => tokens.shift(),
  );
  await client.GET('/api/v1/me');
  await client.GET('/api/v1/me');
  expect(requests.map(({ headers }) => headers.get('authorization'))).toEqual(['Bearer first', null]);
});

test('a refusal becomes an error with its code, cause and Retry-After', async () => {
  const problem = { code: 'QUEUE_FULL', detail: 'Please wait.' };
  const client = answering(() => Response.json(problem, { status: 429, headers: { 'retry-after': '7' } }));
  const error = await ok(client.GET('/api/v1/me')).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ProblemError);
  expect(error).toMatchObject({
    status: 429,
    code: 'QUEUE_FULL',
    message: 'Please wait.',
    retryAfterSeconds: 7,
  });
});

test("a proxy's error page is an error without a code", async () => {
  const client = answering(() => new Response('<h1>Down</h1>', { status: 502, statusText: 'Bad Gateway' }));
  await expect(ok(client.GET('/api/v1/me'))).rejects.toMatchObject({
    code: undefined,
    message: 'The server answered 502 Bad Gateway',
  });
});

test('a file goes out as its bytes, with its name percent-encoded', async () => {
  const requests = [];
  await answering(() => Response.json({}), requests).POST(
    '/api/v1/documents',
    fileBody('Größe.txt', new Blob(['abc'])),
  );
  expect(requests[0].headers.get('x-upload-filename')).toBe('Gr%C3%B6%C3%9Fe.txt');
  expect(await requests[0].text()).toBe('abc');
});

test('a list is followed to its last page', async () => {
  const pages = { start: { items: [1, 2], nextCursor: 'next' }, next: { items: [3], nextCursor: null } };
  expect(await Array.fromAsync(eachItem(async (cursor) => pages[cursor ?? 'start']))).toEqual([1, 2, 3]);
});

test('a file that is still being made is asked for again, and a refusal is not', async () => {
  const answers = [
    Response.json(
      { code: 'UNAVAILABLE', detail: 'Not yet.' },
      { status: 503, headers: { 'retry-after': '0' } },
    ),
    Response.json({ code: 'NOT_FOUND', detail: 'Never.' }, { status: 404 }),
    Response.json({}),
  ];
  const client = answering(() => answers.shift());
  await expect(whenReady(() => ok(client.GET('/api/v1/me')))).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('input that the server ignored is passed to the caller, or else logged', async () => {
  const fetch = async () => Response.json({}, { headers: { 'ignored-input': 'titel, Gr%C3%B6%C3%9Fe' } });
  const [onIgnoredInput, warn] = [jest.fn(), jest.spyOn(console, 'warn').mockImplementation(() => undefined)];
  await createUploadClient({ baseUrl: 'http://dpq.test', fetch, onIgnoredInput }).GET('/api/v1/me');
  await createUploadClient({ baseUrl: 'http://dpq.test', fetch }).GET('/api/v1/me');
  expect(onIgnoredInput.mock.calls).toEqual([[['titel', 'Größe'], expect.any(Request)]]);
  expect(warn.mock.calls).toEqual([['DPQ ignored this input of GET /api/v1/me: titel, Größe']]);
  warn.mockRestore();
});

test('an upload whose reply is lost is sent again, whole and with the same idempotency key', async () => {
  const tries = [];
  const fetch = async (request) => {
    tries.push([request.headers.get('idempotency-key'), await request.text()]);
    if (tries.length === 1) return new Response('', { status: 502, headers: { 'retry-after': '0' } });
    return Response.json({ id: 'the id', deduplicated: false });
  };
  const dpq = new Dpq({ baseUrl: 'http://dpq.test', fetch });
  expect(await dpq.upload('a.txt', new Blob(['abc']))).toEqual({ documentId: 'the id', deduplicated: false });
  await dpq.upload('a.txt', new Blob(['abc']));
  expect(tries[0]).toEqual([expect.any(String), 'abc']);
  expect(tries[1]).toEqual(tries[0]);
  expect(tries[2][0]).not.toBe(tries[0][0]);
});

test('a signal ends the wait for a full queue', async () => {
  const fetch = async () => new Response('', { status: 429, headers: { 'retry-after': '3600' } });
  const dpq = new Dpq({ baseUrl: 'http://dpq.test', fetch });
  const upload = dpq.upload('a.txt', new Blob(['abc']), { signal: AbortSignal.timeout(20) });
  await expect(upload).rejects.toMatchObject({ name: 'TimeoutError' });
});

test('a tag with a comma is refused before anything is sent', async () => {
  const fetch = jest.fn();
  const dpq = new Dpq({ baseUrl: 'http://dpq.test', fetch });
  await expect(dpq.upload('a.txt', new Blob(['abc']), { tags: ['c', 'a, b'] })).rejects.toThrow('"a, b"');
  expect(fetch).not.toHaveBeenCalled();
});

test('a webhook is verified with the headers of HTTP/2 as with those of fetch', () => {
  const [secret, body, now] = [`whsec_${btoa('a secret')}`, '{"type":"document.stored"}', new Date()];
  const signed = {
    'webhook-id': 'one',
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': new Webhook(secret).sign('one', now, body),
  };
  for (const headers of [{ ':path': '/', [Symbol('sensitive')]: [], ...signed }, new Headers(signed)]) {
    expect(verifyWebhook(secret, body, headers)).toEqual({ id: 'one', type: 'document.stored' });
    expect(() => verifyWebhook(secret, '{}', headers)).toThrow('signature');
  }
});
