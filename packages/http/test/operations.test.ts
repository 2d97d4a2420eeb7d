import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from '@jest/globals';
import { ApiError, currentTraceparent, ProcessingError } from '@dpq/runtime';
import { connect, freePort, until } from '@dpq/testing';
import { z } from 'zod';
import { openApiDocument, pageInput, redirect, reply } from '../src/index.ts';
import { apiOf, define, serve } from './test-server.ts';

const noteId = randomUUID();
const note = z.object({ noteId: z.uuid(), createdAt: z.date() }).meta({ id: 'Note' });
const common = { summary: 'A test', tag: 'Tests', permission: 'user' } as const;
const FAILURES = {
  unknown: new Error('the secret text of a document'),
  refusal: new ApiError('QUEUE_FULL', 'Please wait.', { retryAfterSeconds: 7 }),
  deadlock: Object.assign(new Error('deadlock detected'), { code: '40P01' }),
  store: new ProcessingError('DEPENDENCY_DOWN', 'The store is down.'),
};

const operations = [
  define({
    ...common,
    id: 'echo',
    method: 'GET',
    path: '/notes/:noteId',
    rpc: 'note/get',
    input: z.object({
      noteId: z.uuid(),
      q: z.string().optional(),
      open: z.boolean().optional(),
      tags: z.array(z.string()).optional(),
      ...pageInput,
    }),
    output: z.unknown(),
    handler: ({ input }) => input,
  }),
  define({
    ...common,
    id: 'save',
    method: 'POST',
    path: '/notes/:noteId',
    input: z.looseObject({ noteId: z.uuid(), title: z.string().max(5).optional() }),
    output: note,
    errors: ['QUEUE_FULL'],
    handler: ({ input }) =>
      reply({ ...input, createdAt: new Date(0) }, { status: 201, headers: { etag: '"1"' } }),
  }),
  define({
    ...common,
    id: 'secret',
    method: 'POST',
    path: '/secret',
    rpc: 'a/secret',
    permission: 'nobody',
    handler() {},
  }),
  define({
    ...common,
    id: 'moved',
    method: 'GET',
    path: '/moved',
    permission: 'public',
    handler: () => redirect('/healthz'),
  }),
  define({
    ...common,
    id: 'trace',
    method: 'GET',
    path: '/trace',
    output: z.string(),
    handler: () => currentTraceparent(),
  }),
  define({
    ...common,
    id: 'query',
    method: 'GET',
    path: '/query',
    handler: ({ transaction }) => transaction(async () => {}),
  }),
  define({
    ...common,
    id: 'fail',
    method: 'GET',
    path: '/fail/:how',
    input: z.object({ how: z.string() }),
    handler: ({ input }) => Promise.reject(FAILURES[input.how]),
  }),
];

let server;
let user;
const path = `/notes/${noteId}`;
const json = { 'content-type': 'application/json' };

beforeAll(async () => {
  const { db } = connect(`postgres://nobody@127.0.0.1:${await freePort()}/none`);
  server = await serve(operations, { db, env: { DPQ_CORS_ORIGINS: 'chrome-extension://abc' } });
  user = server.user;
});

test('one schema reads a query and the body of the RPC alias alike', async () => {
  const input = { noteId, q: '12', open: false, tags: ['a', 'b', 'c'], limit: 3 };
  expect(await user.get(`${path}?q=12&open=false&tags=a,b&tags=c&limit=3`)).toEqual(input);
  expect(await user.rpc('note/get', input)).toEqual(input);
});

test('a reply has its status and headers, and only the fields of its schema', async () => {
  const { status, headers, body } = await user.call('POST', path, {
    json: { noteId: randomUUID(), hash: 'x' },
  });
  expect([status, headers.get('etag')]).toEqual([201, '"1"']);
  expect(body).toEqual({ noteId, createdAt: '1970-01-01T00:00:00.000Z' });
});

test.each([[{}], [json], [{ 'content-type': 'text/plain' }]])(
  'an empty body is fine with %j',
  async (headers) => {
    expect((await user.call('POST', path, { headers })).status).toBe(201);
  },
);

test.each([
  ['an unknown route', 'GET', '/nothing', undefined, 404, 'NOT_FOUND'],
  ['a malformed id', 'GET', '/notes/1', undefined, 404, 'NOT_FOUND'],
  ['a malformed id in an RPC', 'POST', '/rpc/note/get', '{"noteId":"1"}', 404, 'NOT_FOUND'],
  ['a missing id in an RPC', 'POST', '/rpc/note/get', '{}', 400, 'VALIDATION_FAILED'],
  ['a malformed path', 'GET', '/notes/%zz', undefined, 404, 'NOT_FOUND'],
  ['an endless URL', 'GET', `${path}?q=${'x'.repeat(20_000)}`, undefined, 400, 'BAD_REQUEST'],
  ['a page that is too long', 'GET', `${path}?limit=201`, undefined, 400, 'VALIDATION_FAILED'],
  ['NUL in a query', 'GET', `${path}?q=%00`, undefined, 400, 'VALIDATION_FAILED'],
  ['NUL in a key', 'POST', path, '{"a":[{"\\u0000":1}]}', 400, 'VALIDATION_FAILED'],
  ['a lone surrogate', 'POST', path, '{"title":"\\ud800"}', 400, 'VALIDATION_FAILED'],
  ['a prototype', 'POST', path, '{"a":{"__proto__":{}}}', 400, 'VALIDATION_FAILED'],
  [
    'deep nesting',
    'POST',
    path,
    `{"a":${'['.repeat(50_000)}${']'.repeat(50_000)}}`,
    400,
    'VALIDATION_FAILED',
  ],
  ['a list as the body', 'POST', path, '[]', 400, 'VALIDATION_FAILED'],
  ['broken JSON', 'POST', path, '{', 400, 'BAD_REQUEST'],
  ['an oversized body', 'POST', path, `"${'x'.repeat(8_000_000)}"`, 413, 'BODY_TOO_LARGE'],
  ['a missing permission', 'POST', '/secret', '{', 403, 'FORBIDDEN'],
  ['a missing permission in an RPC', 'POST', '/rpc/a/secret', '{}', 403, 'FORBIDDEN'],
  ['a database that is down', 'GET', '/query', undefined, 503, 'UNAVAILABLE'],
  ['a deadlock', 'GET', '/fail/deadlock', undefined, 503, 'UNAVAILABLE'],
  ['a store that is down', 'GET', '/fail/store', undefined, 503, 'UNAVAILABLE'],
])('%s is answered with a problem', async (_what, method, target, body, status, code) => {
  const answer = await user.call(method, target, { body, headers: json });
  expect(answer.headers.get('content-type')).toMatch(/^application\/problem\+json/);
  expect([answer.status, answer.body]).toEqual([status, expect.objectContaining({ status, code })]);
});

test('a problem names the field, the media type or the time to wait', async () => {
  expect((await user.call('POST', path, { json: { title: 'too long' } })).body.errors[0].path).toBe('title');
  expect((await user.call('POST', path, { body: 'title=a' })).body.detail).toContain('application/json');
  expect((await user.call('GET', '/fail/refusal')).headers.get('retry-after')).toBe('7');
});

test('identity comes from the token alone, and public operations need none', async () => {
  const { status, headers } = await server.stranger.call('GET', path, {
    headers: { 'x-user-id': user.token },
  });
  expect([status, headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
  expect(await server.stranger.get('/moved')).toMatchObject({ ok: true });
});

test('logs and metrics name the route and the request, but no query and no foreign error text', async () => {
  const traceparent = `00-${'a'.repeat(32)}-${'b'.repeat(16)}-01`;
  expect(await user.ok('GET', '/trace', { headers: { traceparent } })).toBe(traceparent);
  const { body } = await user.call('GET', '/fail/unknown?q=secret', { headers: { traceparent } });
  expect(body).toMatchObject({ code: 'INTERNAL', detail: expect.not.stringContaining('secret') });

  const line = await until('the log line', () =>
    server.lines.find((text) => text.includes(body.requestId) && text.includes('"route"')),
  );
  expect(JSON.parse(line)).toMatchObject({ route: '/api/v1/fail/:how', status: 500, traceparent });
  expect(server.lines.join()).not.toMatch(/q=secret|secret text/);
  expect(await server.metrics.metrics()).toContain(
    '_count{method="GET",route="/api/v1/fail/:how",status="500"} 1',
  );
});

test('only listed origins may call from a browser', async () => {
  const preflight = (origin) =>
    server.stranger.call('OPTIONS', '/tus', {
      headers: {
        origin,
        'access-control-request-method': 'PATCH',
        'access-control-request-headers': 'Upload-Offset',
      },
    });
  const { headers } = await preflight('chrome-extension://abc');
  expect(headers.get('access-control-allow-origin')).toBe('chrome-extension://abc');
  expect(headers.get('access-control-allow-headers')).toContain('Upload-Offset');
  expect(headers.get('x-content-type-options')).toBe('nosniff');
  expect((await preflight('chrome-extension://abcd')).headers.get('access-control-allow-origin')).toBeNull();
});

test('a caller over the rate limit is refused, and others are not', async () => {
  const { user: flooder, newUser } = await serve(operations, { env: { DPQ_RATE_LIMIT_PER_SECOND: '1' } });
  const answers = await Promise.all(Array.from({ length: 40 }, () => flooder.call('GET', path)));
  const refused = answers.find(({ status }) => status === 429);
  expect([refused.body.code, refused.headers.get('retry-after')]).toEqual(['RATE_LIMITED', '1']);
  expect((await newUser().call('GET', path)).status).toBe(200);
});

test('forwarding headers count only from a trusted proxy', async () => {
  const plugins = [(scope) => void scope.get('/api/v1/address', (request) => request.ip)];
  const headers = { 'x-forwarded-for': '192.0.2.7' };
  const direct = await serve([], { plugins });
  const proxied = await serve([], { plugins, env: { DPQ_TRUSTED_PROXIES: '127.0.0.0/8' } });
  expect(await direct.stranger.ok('GET', '/address', { headers })).toBe('127.0.0.1');
  expect(await proxied.stranger.ok('GET', '/address', { headers })).toBe('192.0.2.7');
});

test('the OpenAPI document describes operations, aliases and named schemas', async () => {
  const document = await server.stranger.get(`${server.url}/openapi.json`);
  expect(document).toEqual(JSON.parse(JSON.stringify(openApiDocument(apiOf(operations)))));
  const { get, post } = document.paths['/api/v1/notes/{noteId}'];
  expect(get.parameters.slice(0, 2)).toMatchObject([
    { name: 'noteId', in: 'path', required: true },
    { name: 'q', in: 'query' },
  ]);
  expect(Object.keys(post.requestBody.content['application/json'].schema.properties)).toEqual(['title']);
  expect(post.responses[200].content['application/json'].schema).toEqual({
    $ref: '#/components/schemas/Note',
  });
  expect(post.responses[429].description).toBe('`QUEUE_FULL`');
  expect(document.components.schemas.Note.properties.createdAt).toEqual({
    type: 'string',
    format: 'date-time',
  });
  expect(document.paths['/api/v1/rpc/note/get'].post.operationId).toBe('echoRpc');
});

test('two operations cannot share an id', () => {
  const copy = { ...operations[0], path: '/copies/:noteId' };
  expect(() => openApiDocument(apiOf([operations[0], copy]))).toThrow('echo');
});

test('/docs loads all its files from the service itself', async () => {
  const page = await server.stranger.get(`${server.url}/docs`);
  const files = [...page.matchAll(/(?:src|href)="(?!data:)(.+?)"/g)].map((match) => match[1]);
  expect(files.length).toBeGreaterThan(2);
  for (const file of files)
    expect((await server.stranger.call('GET', `${server.url}${file}`)).status).toBe(200);
  expect(await server.stranger.get(`${server.url}/docs/json`)).toHaveProperty('paths');
});
