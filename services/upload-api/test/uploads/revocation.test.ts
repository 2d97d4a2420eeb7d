import { ApiClient, sharedSystem, until } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { listen, note, pause } from './support.ts';

let system;
beforeAll(async () => {
  system = await sharedSystem();
});

/** A document that waits for its extraction for ever, and a reader who has it open and waits for it. */
async function watch(policy, query = {}, through = async (member) => member) {
  const tenant = await system.createTenant(policy);
  const owner = policy === 'standard' ? tenant.admin : await tenant.addMember('manager');
  const member = await tenant.addMember();
  const { id } = await owner.ingest('a.txt', note(), { query });
  const grant = !query.visibility && (await owner.post(`/documents/${id}/grants`, { subjectId: member.id }));
  await pause(system, tenant, 'extract');
  await owner.post(`/documents/${id}/extractions`, {});
  const reader = await through(member, owner);
  const waiting = reader.call('GET', `/documents/${id}?wait=60`);
  return { id, owner, member, grant, reader, waiting, stream: await listen(reader) };
}

async function expectClosed({ waiting, stream }, status) {
  const late = new Promise((resolve) => setTimeout(resolve, 30_000, { status: 'still waiting' }).unref());
  expect((await Promise.race([waiting, late])).status).toBe(status);
  if (status === 401) await stream.ended;
  else await until('a second `ready`', () => stream.ready.length > 1);
  stream.close();
}

test.each(['standard', 'custodial'])(
  'revoking a grant in a %s tenant ends the wait and has open pages reload',
  async (policy) => {
    const watched = await watch(policy);
    await watched.owner.ok('DELETE', `/documents/${watched.id}/grants/${watched.grant.id}`);
    await expectClosed(watched, 404);
  },
);

test('so does making a document private', async () => {
  const watched = await watch('standard', { visibility: 'tenant' });
  await watched.owner.ok('PATCH', `/documents/${watched.id}`, { json: { visibility: 'private' } });
  await expectClosed(watched, 404);
});

test('so does losing the role that gave access', async () => {
  const promote = async (member, admin) => {
    await admin.ok('PATCH', `/members/${member.id}`, { json: { role: 'manager' } });
    return member;
  };
  const watched = await watch('standard', { visibility: 'private' }, promote);
  await watched.owner.ok('PATCH', `/members/${watched.member.id}`, { json: { role: 'member' } });
  await expectClosed(watched, 404);
});

test("revoking a key ends its wait and its stream, and not those of the member's session", async () => {
  let key;
  const watched = await watch('standard', {}, async (member) => {
    key = await member.post('/api-keys', {});
    return new ApiClient(member.url, key.key);
  });
  const ofSession = await listen(watched.member);
  await watched.member.ok('DELETE', `/api-keys/${key.id}`);
  const { id } = (await watched.member.upload('after.txt', note())).body;
  await expectClosed(watched, 401);
  await until('the event', () => ofSession.document.some((document) => document.id === id));
  expect(watched.stream.document.filter((document) => document.id === id)).toEqual([]);
  ofSession.close();
});

test('signing out ends the wait and the stream', async () => {
  const watched = await watch('standard');
  await watched.member.ok('DELETE', '/sessions');
  await expectClosed(watched, 401);
});
