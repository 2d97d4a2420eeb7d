import { dpq, EICAR, randomWord, sharedSystem } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';

let system, tenant;
const admin = (...args) => dpq(['admin', ...args], { env: { DPQ_HOME: system.home.root } });
const result = async (...args) => (await admin(...args, '--json')).json();

beforeAll(async () => {
  system = await sharedSystem();
  tenant = await system.createTenant();
});

test('stats says that there is no real protection', async () => {
  expect((await admin('stats')).stdout).toMatch(/^successRate24h +\d[^]*^warning +\S/m);
});

test('a corrupt file is listed, retried only when asked for, and resolved', async () => {
  const { id } = await tenant.admin.ingest('broken.pdf', `%PDF-1.4 ${randomWord()}`);
  const ofTenant = ['--tenant-id', tenant.slug];
  expect(await admin('failed', '--tenant-id', tenant.slug.slice(1))).toMatchObject({ status: 5 });
  expect((await admin('failed', ...ofTenant)).stdout).toMatch(
    new RegExp(`${id} +${tenant.slug} +broken.pdf .*CORRUPT_FILE`),
  );

  expect(await result('retry', '--all', ...ofTenant)).toEqual([]);
  expect(await result('retry', '--all', '--include-permanent', ...ofTenant)).toMatchObject([
    { documentId: id, outcome: 'retried' },
  ]);
  await tenant.admin.settled(id);

  expect(await result('resolve', id, '--reason', 'Not a PDF')).toEqual([{ id, result: 'ARCHIVED' }]);
  expect(await admin('retry', id)).toMatchObject({ status: 6, stdout: expect.stringContaining('skipped') });
});

test('an infected file is listed, kept longer and deleted', async () => {
  const { id } = await tenant.admin.ingest('eicar.com', EICAR);
  const [listed] = await result('quarantine', '--tenant-id', tenant.id);
  expect(listed).toMatchObject({ id, signature: expect.stringContaining('Eicar') });

  const [{ result: kept }] = await result('quarantine', 'extend', id);
  expect(Date.parse(kept.replace('kept until ', ''))).toBeGreaterThan(Date.parse(listed.deletionAt));
  expect(await result('quarantine', 'delete', id)).toEqual([{ id, result: 'deleted' }]);
  expect((await tenant.admin.call('GET', `/documents/${id}`)).status).toBe(404);
});

test('a false positive is released', async () => {
  const { id } = await tenant.admin.ingest('lesson.txt', `${EICAR} ${randomWord()}`);
  await admin('quarantine', 'override', id, '--reason', 'Training material');
  expect(await tenant.admin.settled(id)).toMatchObject({ status: 'ACTIVE' });
});

test('a setting is changed and reset', async () => {
  // One that no other test of the shared system depends on.
  expect(await result('settings', 'alertEmailRecipients=a@example.test, b@example.test')).toMatchObject({
    alertEmailRecipients: ['a@example.test', 'b@example.test'],
  });
  expect(await result('settings', '--reset', 'alertEmailRecipients')).toMatchObject({
    alertEmailRecipients: [],
  });
});

test('a tenant is created with its policy', async () => {
  const slug = randomWord();
  const { id } = await result(
    'tenants',
    'create',
    slug,
    '--admin-email',
    'boss@example.test',
    '--policy',
    'custodial',
  );
  expect(await result('tenants', '--limit', '1000')).toContainEqual(
    expect.objectContaining({ id, slug, policy: 'custodial' }),
  );
});

test.each([
  [['settings', 'maxRetryAttempts=many'], 'maxRetryAttempts'],
  [['settings', 'colour=red'], 'no setting colour'],
  [['retry'], 'Give either'],
])('dpq admin %j is bad usage: %s', async (args, words) => {
  expect(await admin(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});
