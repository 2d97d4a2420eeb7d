import { ApiClient, newAccount, randomWord, sharedSystem, until } from '@dpq/testing';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { tenantOperations } from '../../../admin-api/src/accounts/tenants.ts';
import { uploadApi } from '../../src/api.ts';
import { scopeOf } from '../../src/scopes.ts';
import { ago, finalize, idsOf, listen, note, refusal, stage, tusAs } from '../uploads/support.ts';

const operations = uploadApi.operations.filter(({ permission }) => permission !== 'public');
const FORBIDDEN = [403, 'FORBIDDEN'];
const inAnHour = () => new Date(Date.now() + 3_600_000).toISOString();

let system, admin;
beforeAll(async () => {
  system = await sharedSystem();
  ({ admin } = await system.createTenant());
});

const clientOf = (token) => new ApiClient(system.uploadUrl, token);
const keyWith = async (limits, maker = admin) => clientOf((await maker.post('/api-keys', limits)).key);
const tokenWith = async (options, maker = admin) =>
  clientOf((await maker.post('/upload-tokens', options)).token);

/** The operations that the key's limits let through. Their ids name nothing and their body is no JSON object. */
async function openTo(client) {
  const open = [];
  for (const { id, method, path } of operations) {
    const url = `${client.url}/api/v1${path.replace(/:\w+/g, crypto.randomUUID())}`;
    const headers = { authorization: `Bearer ${client.token}`, 'content-type': 'application/json' };
    const status = await until(`${id} to pass the rate limit`, async () => {
      const reply = await fetch(url, { method, headers, body: method === 'GET' ? undefined : '[' });
      await reply.body?.cancel();
      return reply.status !== 429 && reply.status;
    });
    if (status !== 403) open.push(id);
  }
  return open;
}

describe('scopes', () => {
  test('over all operations, a key gets through to those of its scope and no others', async () => {
    for (const scope of ['read', 'upload', 'write']) {
      // A new version takes two scopes.
      const expected = operations.filter(
        (operation) => [scope, 'any'].includes(scopeOf(operation)) && operation.id !== 'uploadVersion',
      );
      expect(await openTo(await keyWith({ scopes: [scope] }))).toEqual(expected.map(({ id }) => id));
    }
    expect(await openTo(await tokenWith({}))).toEqual([
      'uploadDocument',
      'createUpload',
      'renewUpload',
      'finalizeUpload',
      'deleteUpload',
    ]);
  });

  test('what can give access needs `admin`, and so does a route that nobody has classified', () => {
    const givesAccess =
      /^\/(sessions|me\/|api-keys|members|invitations|tenant|groups|folder-grants|rules|webhooks|mailboxes|connectors|imports|syncs)|\/(links|grants)/;
    const changing = operations.filter(({ method, path }) => method !== 'GET' && givesAccess.test(path));
    expect(changing.length).toBeGreaterThan(30);
    expect(changing.filter((operation) => scopeOf(operation) !== 'admin').map(({ id }) => id)).toEqual([]);
    expect(scopeOf({ id: 'new', method: 'GET', path: '/new', tag: 'New', permission: 'member' })).toBe(
      'admin',
    );
  });

  test('tus and RPC obey scopes, and a new version needs `write`', async () => {
    const [reader, uploader] = [await keyWith({ scopes: ['read'] }), await keyWith({ scopes: ['upload'] })];
    const content = note();
    const { id } = await admin.ingest('Salaries.txt', content, { query: { tags: 'secret' } });
    expect(refusal(await tusAs(reader).create(5))).toEqual(FORBIDDEN);
    expect(
      refusal(await reader.call('POST', '/rpc/document/cancelUpload', { json: { documentId: id } })),
    ).toEqual(FORBIDDEN);
    expect(refusal(await tusAs(uploader).create(5, { filename: 'a.txt', versionOf: id }))).toEqual(FORBIDDEN);

    const repeated = await uploader.upload('a.txt', content);
    expect(repeated.body).toMatchObject({ id, deduplicated: true });
    expect(repeated.bytes.toString()).not.toMatch(/Salaries|secret/);
  });

  test('a key makes no stronger one: not by leaving limits out, by a replay, or through a new member', async () => {
    const headers = { 'idempotency-key': 'once' };
    const unlimited = await admin.ok('POST', '/api-keys', { json: {}, headers });
    const expiresAt = inAnHour();
    const maker = await keyWith({ scopes: ['admin'], expiresAt });
    const made = await maker.ok('POST', '/api-keys', { json: {}, headers });
    expect(made).toMatchObject({ scopes: ['admin'], expiresAt });
    expect(made.key).not.toBe(unlimited.key);
    expect(
      refusal(await maker.call('POST', '/api-keys', { json: { expiresAt: '2999-01-01T00:00:00Z' } })),
    ).toEqual(FORBIDDEN);
    expect(
      refusal(await maker.call('POST', '/members', { json: { ...newAccount(), role: 'admin' } })),
    ).toEqual(FORBIDDEN);
    for (const json of [{ scopes: ['admin'], folder: 'A' }, { scopes: [] }, { folder: '/' }])
      expect((await admin.call('POST', '/api-keys', { json })).status).toBe(400);
  });

  test('an expiring key without scopes makes its successor, which can repeat its requests', async () => {
    const old = await keyWith({ expiresAt: inAnHour() });
    const request = {
      json: { expiresAt: '2999-01-01T00:00:00.000Z' },
      headers: { 'idempotency-key': 'next' },
    };
    const next = await old.ok('POST', '/api-keys', request);
    expect(next).toMatchObject(request.json);
    expect((await clientOf(next.key).ok('POST', '/api-keys', request)).id).toBe(next.id);
    expect((await old.post('/api-keys', {})).expiresAt).toBeNull();
  });
});

describe('a key that is limited to a folder', () => {
  const secret = randomWord();
  const invoice = (seller) =>
    `${seller} GmbH\nInvoice\nInvoice number: ${randomWord()}\nDate: 2025-03-01\nTotal: 10.00 EUR`;
  let owner, key, inside, outside;
  beforeAll(async () => {
    ({ admin: owner } = await system.createTenant());
    key = await keyWith({ folder: 'Acme' }, owner);
    outside = await owner.ingest(`${secret}.txt`, invoice(secret), {
      query: { folder: `Acme${secret}`, tags: secret },
    });
    inside = await key.ingest('a.txt', invoice('Nordwind'));
    for (const { id } of [outside, inside])
      await owner.get(`/documents/${id}`, { wait: 60, until: 'enriched' });
  });

  test('learns nothing of another folder from any GET', async () => {
    const queries = {
      searchDocuments: { q: 'invoice' },
      completeQuery: { q: secret.slice(0, 4) },
      getTotals: { groupBy: 'folder' },
    };
    const revealing = [];
    for (const { id, method, path } of operations) {
      if (method !== 'GET' || id === 'streamEvents') continue;
      const url = path.replace(':documentId', outside.id).replace(':page', '1');
      if (url.includes(':')) continue;
      const reply = await key.call('GET', url, { query: queries[id] });
      const isRefused = !path.includes(':documentId') || reply.status >= 400;
      if (!isRefused || (reply.status < 400 && new RegExp(`${secret}|${outside.id}`, 'i').test(reply.bytes)))
        revealing.push(id);
    }
    expect(revealing).toEqual([]);
    expect(inside.folder).toBe('Acme');
    expect([idsOf(await key.get('/documents')), await key.search('invoice')]).toEqual([
      [inside.id],
      [inside.id],
    ]);
    expect((await key.get('/documents/count', { series: true })).count).toBe(1);
    expect((await key.get('/reports/totals', { groupBy: 'folder' })).items).toMatchObject([{ key: 'Acme' }]);
  });

  test('puts nothing outside it', async () => {
    expect(refusal(await key.upload('a.txt', note(), { query: { folder: 'Other' } }))).toEqual(FORBIDDEN);
    for (const json of [{ folder: 'Other' }, { folder: null }, { reset: ['folder'] }])
      expect(refusal(await key.call('PATCH', `/documents/${inside.id}`, { json }))).toEqual(FORBIDDEN);
    expect(refusal(await key.call('POST', '/upload-tokens', { json: { folder: 'Other' } }))).toEqual(
      FORBIDDEN,
    );
  });

  test('has its exports, bulk edits and event streams keep to it', async () => {
    const ofOwner = await owner.post('/exports', { format: 'jsonl' });
    const { id } = await key.post('/exports', { format: 'jsonl' });
    await until('the export', async () => (await key.get(`/exports/${id}`)).status === 'done');
    expect((await key.get(`/exports/${id}`)).rowCount).toBe(1);
    expect(idsOf(await key.get('/exports'))).toEqual([id]);
    expect((await key.call('GET', `/exports/${ofOwner.id}`)).status).toBe(404);

    const batch = await key.post('/batches/edit', {
      filter: { docType: 'invoice' },
      changes: { folder: 'Other' },
    });
    await until('the batch', async () => (await key.get(`/batches/${batch.id}`)).finishedAt);
    expect((await key.get(`/batches/${batch.id}/items`)).items).toMatchObject([
      { documentId: inside.id, outcome: 'skipped' },
    ]);

    const heard = await listen(key);
    await owner.ingest('b.txt', note(), { query: { folder: 'Other' } });
    const own = await owner.ingest('c.txt', note(), { query: { folder: 'Acme/2025' } });
    await until('its event', () => heard.document.some((document) => document.id === own.id));
    heard.close();
    expect([heard.document.filter(({ folder }) => folder === 'Other'), heard.notification]).toEqual([[], []]);
  });
});

describe('an upload token', () => {
  test('uploads in every way with the values that its maker has fixed, and repeats nobody else', async () => {
    const content = note();
    const token = await tokenWith({ folder: 'Inbox', metadata: { user: 1 } });
    const query = { metadata: '{"user":2}', visibility: 'tenant', title: 'Mine' };
    const sent = (await token.upload('a.txt', content, { query })).body;
    expect(sent).toMatchObject({
      folder: 'Inbox',
      metadata: { user: 1 },
      visibility: 'private',
      title: 'Mine',
    });
    expect((await finalize(token, await stage(token, content))).body).toMatchObject({
      folder: 'Inbox',
      deduplicated: false,
    });
    const tus = tusAs(token);
    expect((await tus.patch(await tus.begin(content.length), 0, content)).status).toBe(204);
    expect((await admin.get('/documents', { 'metadata.user': 1 })).items).toHaveLength(3);
  });

  test('renews and cancels unfinished uploads only within its folder, as does a key', async () => {
    const outside = await stage(admin, note(), { folder: 'Payroll' });
    const limits = { folder: 'Inbox' };
    for (const client of [await tokenWith(limits), await keyWith({ ...limits, scopes: ['upload'] })]) {
      const renewAndCancel = async ({ id }) => [
        (await client.call('POST', `/uploads/${id}/renew`)).status,
        (await client.call('DELETE', `/uploads/${id}`)).status,
      ];
      expect(await renewAndCancel(outside)).toEqual([404, 404]);
      expect(await renewAndCancel(await stage(client, note()))).toEqual([200, 204]);
    }
    expect((await finalize(admin, outside)).body).toMatchObject({ folder: 'Payroll' });
  });

  test('ends at its time and with the key that made it, and is not listed', async () => {
    const parent = await admin.post('/api-keys', { scopes: ['upload'], expiresAt: inAnHour() });
    const [aged, orphaned] = [
      await clientOf(parent.key).post('/upload-tokens', { expiresInSeconds: 3600 }),
      await clientOf(parent.key).post('/upload-tokens', {}),
    ];
    const statusOf = async ({ token }) => (await clientOf(token).upload('a.txt', note())).status;
    expect(aged.expiresAt).toBe(parent.expiresAt);
    expect(idsOf(await admin.get('/api-keys'))).not.toContain(aged.id);
    await system.db
      .updateTable('apiKeys')
      .set({ expiresAt: ago('1 second') })
      .where('id', '=', aged.id)
      .execute();
    expect([await statusOf(aged), await statusOf(orphaned)]).toEqual([401, 202]);
    await admin.ok('DELETE', `/api-keys/${parent.id}`);
    expect(await statusOf(orphaned)).toBe(401);
  });
});

describe('a managed tenant', () => {
  const wanted = () => ({ slug: randomWord(), name: 'Acme', managed: true });

  test("comes with a service account's key, and its members see the mark", async () => {
    const { id, slug, serviceAccount } = await system.staff.post('/tenants', wanted());
    const account = newAccount();
    await clientOf(serviceAccount.key).post('/members', { ...account, role: 'member' });
    const { token } = await clientOf().post('/sessions', {
      tenant: slug,
      email: account.email,
      password: account.password,
    });
    expect((await clientOf(token).get('/me')).tenant).toMatchObject({ id, managed: true });
    expect((await admin.get('/tenant')).managed).toBe(false);
    expect((await system.staff.call('POST', '/tenants', { json: { ...wanted(), slug } })).status).toBe(409);
    expect((await system.staff.call('PATCH', `/tenants/${id}`, { json: { managed: false } })).status).toBe(
      400,
    );
  });

  test('is never custodial, and is refused until the operator allows it', async () => {
    expect(
      (await system.staff.call('POST', '/tenants', { json: { ...wanted(), policy: 'custodial' } })).status,
    ).toBe(400);
    const { handler } = tenantOperations.find(({ id }) => id === 'createTenant');
    const context = { input: wanted(), deps: { config: { DPQ_ALLOW_MANAGED_TENANTS: false } } };
    await expect(handler(context)).rejects.toThrow('DPQ_ALLOW_MANAGED_TENANTS');
  });
});
