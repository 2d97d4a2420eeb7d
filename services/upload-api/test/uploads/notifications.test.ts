import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { withTenant } from '@dpq/db';
import { deleteOldNotifications, notify } from '@dpq/notifications';
import { EICAR, sharedSystem, until } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { ago, listen, note, pause } from './support.ts';

let system, tenant;
beforeAll(async () => {
  system = await sharedSystem();
  tenant = await system.createTenant();
});

const inboxOf = async (member) => (await member.get('/notifications')).items;

async function mailTo(member) {
  const names = (await readdir(system.mailFolder).catch(() => [])).filter((name) => name.endsWith('.eml'));
  const mails = await Promise.all(names.map((name) => readFile(join(system.mailFolder, name), 'utf8')));
  return mails.filter((mail) => mail.includes(member.email));
}

test('the uploader is told how each upload ended, and keeps track of what they have read', async () => {
  const [member, content] = [await tenant.addMember(), note()];
  const { id } = await member.ingest('good.txt', content);
  await member.upload('again.txt', content);
  const failed = await member.ingest('broken.pdf', `%PDF-1.7\n${content}`);
  await member.ingest('harmful.txt', EICAR);
  const inbox = await inboxOf(member);
  expect(inbox).toMatchObject([
    { kind: 'infected', message: '“harmful.txt” was rejected as harmful.' },
    { kind: 'failed', detail: failed.error.message },
    { kind: 'duplicate', documentId: id },
    { kind: 'processed', documentId: id, readAt: null },
  ]);

  const mark = (who, read) => who.call('PATCH', `/notifications/${inbox[0].id}`, { json: { read } });
  expect((await mark(tenant.admin, true)).status).toBe(404);
  await mark(member, true);
  expect(await member.get('/notifications', { unread: false })).toMatchObject({
    items: [{ kind: 'infected' }],
    unreadCount: 3,
  });
  await member.post('/notifications/read-all');
  expect((await mark(member, false)).body.readAt).toBeNull();
  expect((await member.get('/notifications')).unreadCount).toBe(1);
});

test('nothing is said while retries go on', async () => {
  const member = await tenant.addMember();
  const resume = await pause(system, tenant);
  const { id } = (await member.upload('a.txt', note())).body;
  await rm(join(system.storageFolder, tenant.id, id), { recursive: true });
  await resume();
  expect((await member.settled(id)).error).toMatchObject({ attemptCount: 3, retrying: false });
  expect(await inboxOf(member)).toMatchObject([{ kind: 'failed' }, { kind: 'damaged' }]);
});

test('mail is sent only for the kinds that were asked for, and always for an infected file', async () => {
  const member = await tenant.addMember();
  await member.ingest('unasked.txt', note());
  await member.ingest('harmful.txt', EICAR);
  const choose = (mail) => member.call('PATCH', '/notifications/preferences', { json: { mail } });
  expect((await choose({ infected: false })).status).toBe(400);
  expect((await choose({ processed: true })).body.mail).toMatchObject({
    processed: true,
    failed: false,
    infected: true,
  });
  await member.ingest('asked.txt', note());

  await until('both mails', async () => (await mailTo(member)).length === 2);
  expect((await mailTo(member)).map((mail) => /[a-z]+\.txt/.exec(mail)[0]).sort()).toEqual([
    'asked.txt',
    'harmful.txt',
  ]);
});

test('a live stream carries what its member may read, and ends when they are disabled', async () => {
  const [uploader, colleague] = [await tenant.addMember(), await tenant.addMember()];
  const [own, other] = [await listen(uploader), await listen(colleague)];
  const secret = await uploader.ingest('private.txt', note());
  const shared = await uploader.ingest('shared.txt', note(), { query: { visibility: 'tenant' } });

  const heardReady = (heard, { id }) =>
    heard.document.some((document) => document.id === id && document.status === 'ACTIVE');
  await until(
    'the events',
    () => own.notification.length === 2 && heardReady(own, secret) && heardReady(other, shared),
  );
  expect(own.notification).toEqual((await inboxOf(uploader)).toReversed());
  expect([other.notification, other.document.filter(({ id }) => id !== shared.id)]).toEqual([[], []]);

  await tenant.admin.ok('PATCH', `/members/${colleague.id}`, { json: { disabled: true } });
  await uploader.upload('after.txt', note(), { query: { visibility: 'tenant' } });
  await other.ended;
  expect(other.document.filter(({ id }) => id !== shared.id)).toEqual([]);
  own.close();
});

test('a notification that commits after a later one is not missed', async () => {
  const member = await tenant.addMember();
  const heard = await listen(member);
  const { db } = system.database.as('upload-api');
  const tell = (tx, detail) =>
    notify(tx, { tenantId: tenant.id, memberId: member.id, kind: 'shared', detail });
  await withTenant(db, tenant.id, async (slow) => {
    await tell(slow, 'slow');
    await withTenant(db, tenant.id, (quick) => tell(quick, 'quick'));
    await until('the quick one', () => heard.notification.length === 1);
  });
  await until('the slow one', () => heard.notification.length === 2);
  expect(heard.notification.map(({ detail }) => detail)).toEqual(['quick', 'slow']);
  heard.close();
});

test('staff can notify any tenant and read nothing of it, and no tenant can notify another', async () => {
  const clinic = await system.createTenant('custodial');
  const notification = {
    tenantId: clinic.id,
    memberId: clinic.admin.id,
    kind: 'resolved',
    fileName: 'Jane Roe.pdf',
  };
  const staff = system.database.as('admin-api').db;
  await staff.transaction().execute((tx) => notify(tx, notification));
  await withTenant(system.database.as('upload-api').db, tenant.id, (tx) => notify(tx, notification));
  expect(await inboxOf(clinic.admin)).toMatchObject([
    { fileName: null, message: 'A document was closed by support.' },
  ]);
  for (const table of ['notifications', 'outgoingMail', 'webhookEndpoints', 'webhookDeliveries']) {
    await expect(staff.selectFrom(table).selectAll().execute()).rejects.toThrow('permission denied');
  }
});

test('notifications go with their document, and with age', async () => {
  const member = await tenant.addMember();
  const [purged, old, kept] = [
    await member.ingest('a.txt', EICAR),
    await member.ingest('b.txt', note()),
    await member.ingest('c.txt', note()),
  ];
  await system.db.deleteFrom('documents').where('id', '=', purged.id).execute();
  await system.db
    .updateTable('notifications')
    .set({ createdAt: ago('91 days') })
    .where('documentId', '=', old.id)
    .execute();
  await deleteOldNotifications(system.database.as('scheduler').db, 90);
  expect(await inboxOf(member)).toMatchObject([{ documentId: kept.id }]);
});
