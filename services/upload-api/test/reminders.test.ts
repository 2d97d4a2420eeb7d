import { globSync, readFileSync } from 'node:fs';
import { localTime, sendDueReminders } from '@dpq/reminders';
import { sharedSystem, startReceiver, until } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { addInvoice, setSettings } from '../../../packages/fields/test/invoice-api.ts';

let system;
beforeAll(async () => {
  system = await sharedSystem();
});

/** A tick of the scheduler at a time of our choice. Other test files keep their reminders beyond 2095. */
async function tick(time) {
  const errors = [];
  const deps = { db: system.database.as('scheduler').db, log: { error: ({ err }) => errors.push(err) } };
  await sendDueReminders(deps, new AbortController().signal, new Date(time));
  expect(errors).toEqual([]);
}

const received = async (member) =>
  (await member.get('/notifications')).items.filter(({ kind }) => kind === 'reminder');
const coming = async (member) => (await member.get('/reminders/upcoming')).items.map(({ dueOn }) => dueOn);
const correct = (member, id, json) => member.ok('PATCH', `/documents/${id}/fields`, { json });

async function invoiceDue(member, dueDate) {
  const { documentId } = await addInvoice(member, { number: `R-${dueDate}` });
  await correct(member, documentId, { dueDate });
  return documentId;
}

test('local time counts midnight as 00 and knows summer time', () => {
  expect(localTime('Europe/Berlin', new Date('2027-06-30T22:05:00Z'))).toBe('2027-07-01T00:05:00');
  expect(localTime('Europe/Berlin', new Date('2027-01-30T22:05:00Z'))).toBe('2027-01-30T23:05:00');
});

test("a reminder arrives once, by the tenant's clock, for those who can still read the document", async () => {
  const { admin, addMember } = await system.createTenant();
  const [owner, colleague] = await Promise.all([addMember(), addMember()]);
  await setSettings(admin, { timeZone: 'Asia/Tokyo' });
  const receiver = await startReceiver();
  await admin.post('/webhooks', { url: receiver.url, eventTypes: ['reminder.due'] });
  const { id: documentId } = await owner.ingest('boiler.txt', 'The boiler was serviced.');
  const json = { documentId, date: '2091-05-02', note: 'Call them', recipientIds: [owner.id, colleague.id] };
  expect((await owner.call('POST', '/reminders', { json })).body.detail).toMatch(/cannot read this document/);
  const grant = await owner.post(`/documents/${documentId}/grants`, { subjectId: colleague.id });
  const { id: reminderId } = await owner.post('/reminders', json);
  expect(await coming(colleague)).toEqual(['2091-05-02']);
  await owner.ok('DELETE', `/documents/${documentId}/grants/${grant.id}`);
  expect([await coming(colleague), (await colleague.get('/reminders')).items]).toEqual([[], []]);

  await tick('2091-05-01T22:59:00Z');
  expect(await received(owner)).toEqual([]);
  await Promise.all([tick('2091-05-01T23:00:00Z'), tick('2091-05-01T23:00:10Z')]);
  await tick('2091-05-03T00:00:00Z');
  expect(await received(owner)).toMatchObject([{ documentId, subjectId: reminderId, detail: 'Call them' }]);
  expect([await received(colleague), await coming(owner)]).toEqual([[], []]);
  expect(JSON.parse((await until('the webhook', () => receiver.requests[0])).body)).toMatchObject({
    type: 'reminder.due',
    data: { reminderId, documentId, dueOn: '2091-05-02', note: 'Call them', recipientIds: [owner.id] },
  });
  const mails = () => globSync(`${system.mailFolder}/*.eml`).map((path) => readFileSync(path, 'utf8'));
  await until('the mail', () =>
    mails().some((mail) => mail.includes(owner.email) && mail.includes('Call them')),
  );

  await owner.ok('PATCH', `/reminders/${reminderId}`, { json: { date: '2091-06-01' } });
  await tick('2091-06-02T00:00:00Z');
  expect(await received(owner)).toHaveLength(2);
});

test('a reminder on a type follows corrections, outlasts a downtime and passes over old dates', async () => {
  const { admin } = await system.createTenant();
  await invoiceDue(admin, '2020-01-31');
  const documentId = await invoiceDue(admin, '2091-03-10');
  await admin.post('/reminders', {
    docType: 'invoice',
    field: 'dueDate',
    before: { amount: 1, unit: 'months' },
  });
  expect(await coming(admin)).toEqual(['2091-02-10']);

  await correct(admin, documentId, { dueDate: '2091-03-31' });
  await tick('2091-02-27T12:00:00Z');
  expect([await received(admin), await coming(admin)]).toEqual([[], ['2091-02-28']]);
  await tick('2091-02-28T08:00:00Z');
  expect(await received(admin)).toMatchObject([{ documentId, detail: 'Due date: 2091-03-31' }]);

  await correct(admin, documentId, { dueDate: '2091-03-20' });
  await tick('2091-03-01T08:00:00Z');
  expect(await received(admin)).toHaveLength(1);
  await correct(admin, documentId, { dueDate: '2091-08-20' });
  await tick('2091-12-01T08:00:00Z');
  expect(await received(admin)).toHaveLength(2);
});

test("an own date field reminds the document's owner", async () => {
  const { admin, addMember } = await system.createTenant();
  const owner = await addMember();
  const fields = [{ key: 'end', name: 'Lease end', type: 'date' }];
  await admin.ok('PUT', '/document-types/lease', { json: { name: 'Lease', fields } });
  const { id } = await owner.ingest('lease.txt', 'A lease of the shop.');
  await owner.ok('PATCH', `/documents/${id}`, { json: { docType: 'lease' } });
  await owner.get(`/documents/${id}`, { wait: 60, until: 'enriched' });
  await correct(owner, id, { end: '2091-03-31' });
  const before = { amount: 2, unit: 'weeks' };
  const json = { docType: 'lease', field: 'end', before, recipientIds: [], toOwner: true };
  expect((await owner.call('POST', '/reminders', { json })).status).toBe(403);
  await admin.post('/reminders', json);
  await tick('2091-03-17T08:00:00Z');
  expect([await received(owner), await received(admin)]).toMatchObject([
    [{ detail: 'Lease end: 2091-03-31' }],
    [],
  ]);

  for (const [wrong, message] of [
    [{ docType: 'lease', field: 'dueDate' }, /date fields of this type are: end/],
    [{ docType: 'lease', date: '2099-01-01' }, /not a fixed day/],
    [{ documentId: id, date: '2020-01-01' }, /has passed/],
    [{ documentId: id, date: '2099-01-01', field: 'end' }, /either `date`/],
    [{ documentId: id, date: '2099-01-01', recipientIds: [] }, /somebody/],
    [{ date: '2099-01-01' }, /either `documentId`/],
  ]) {
    const reply = await admin.call('POST', '/reminders', { json: wrong });
    expect([reply.status, reply.body.detail]).toEqual([400, expect.stringMatching(message)]);
  }
  const { body } = await admin.call('PATCH', '/tenant', { json: { settings: { timeZone: 'Berlin' } } });
  expect(body.detail).toMatch(/timeZone.*Europe\/Berlin/);
});

test('a custodial tenant keeps the note encrypted, and refuses a reminder on a field', async () => {
  const { id: tenantId, addMember } = await system.createTenant('custodial');
  const manager = await addMember('manager');
  const { id: documentId } = await manager.ingest('record.txt', 'A record.');
  const refused = await manager.call('POST', '/reminders', { json: { documentId, field: 'dueDate' } });
  expect(refused.body.detail).toMatch(/custodial/);
  await manager.post('/reminders', { documentId, date: '2091-01-01', note: 'A diagnosis' });
  await tick('2091-01-02T00:00:00Z');
  expect(await received(manager)).toMatchObject([{ documentId, detail: null, fileName: null }]);
  expect((await manager.get('/reminders')).items).toMatchObject([{ note: 'A diagnosis' }]);
  const [{ note }] = await system.db
    .selectFrom('reminders')
    .select('note')
    .where('tenantId', '=', tenantId)
    .execute();
  expect(note.includes('diagnosis')).toBe(false);
});
