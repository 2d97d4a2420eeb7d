import { sharedSystem, startReceiver, until } from '@dpq/testing';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { addInvoice, fieldsOf, idle } from '../../../packages/fields/test/invoice-api.ts';
import { ublInvoice } from '../../../packages/invoices/test/e-invoices.ts';
import { pause } from './uploads/support.ts';

let system;
beforeAll(async () => {
  system = await sharedSystem();
});

const OTHER_IBAN = 'DE02120300000000202051';

const decide = (user, id, verb) =>
  user.post(`/reviews/${id}/${verb}`, verb === 'reject' ? { reason: 'No' } : {});
const correct = (user, id, json) => user.ok('PATCH', `/documents/${id}/fields`, { json });
const enriched = (user, id) => user.get(`/documents/${id}`, { wait: 60, until: 'enriched' });
const hasFields = async (user, id) => (await user.call('GET', `/documents/${id}/fields`)).status === 200;

async function retype(user, id, docType) {
  await user.ok('PATCH', `/documents/${id}`, { json: { docType } });
  await enriched(user, id);
}

async function exported(user, filter = {}, options = {}) {
  const { id } = await user.post('/exports', { format: 'jsonl', filter, ...options });
  await until('the export', async () => (await user.get(`/exports/${id}`)).status === 'done');
  const { bytes } = await user.call('GET', `/exports/${id}/content`);
  return bytes
    .toString()
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

async function listen(admin, type) {
  const receiver = await startReceiver();
  await admin.post('/webhooks', { url: receiver.url, eventTypes: [type] });
  return async () => JSON.parse((await until(type, () => receiver.requests[0])).body).data;
}

/** An invoice that was uploaded twice, with the review items of both uploads. */
async function uploadedTwice({ id: tenantId, admin }) {
  const { documentId, review } = await addInvoice(admin);
  await admin.upload('again.xml', ublInvoice());
  await idle(system, tenantId);
  const second = (await admin.get('/reviews', { documentId })).items.find(({ duplicate }) => duplicate);
  return { documentId, first: review.id, second: second.id };
}

describe('an approval is of one revision', () => {
  test('a later correction reopens the review, names what changed and tells the webhook', async () => {
    const { admin, addMember } = await system.createTenant();
    const member = await addMember();
    const reopened = await listen(admin, 'review.reopened');
    const { documentId, review, fields } = await addInvoice(member);
    expect(await decide(admin, review.id, 'approve')).toMatchObject({ revision: 1 });
    expect((await correct(member, documentId, { total: '119' })).review.state).toBe('approved');

    expect((await correct(member, documentId, { iban: OTHER_IBAN, total: '9000' })).review).toEqual({
      id: review.id,
      state: 'pending',
      changedFields: ['iban', 'total'],
      approvedValues: { iban: fields.iban.value, total: '119.00' },
    });
    expect(await exported(admin, { reviewState: 'approved' })).toEqual([]);
    expect(await reopened()).toMatchObject({
      documentId,
      reviewerId: member.id,
      invoiceState: 'pending',
      changedFields: ['iban', 'total'],
    });

    await correct(member, documentId, { lines: [] });
    expect((await admin.get('/reviews')).items).toMatchObject([
      { changedFields: ['iban', 'total', 'lines'], decidedBy: null },
    ]);
    expect(await decide(admin, review.id, 'approve')).toMatchObject({ revision: 4, changedFields: [] });
    expect(await exported(admin, { reviewState: 'approved' })).toMatchObject([{ iban: OTHER_IBAN }]);
  });

  test('so does another type, and one that is not reviewed withdraws the approval', async () => {
    const { admin } = await system.createTenant();
    const withdrawn = await listen(admin, 'review.withdrawn');
    const { documentId, review } = await addInvoice(admin);
    await decide(admin, review.id, 'approve');
    await retype(admin, documentId, 'invoice');
    expect((await fieldsOf(admin, documentId)).review.state).toBe('approved');
    await retype(admin, documentId, 'credit_note');
    expect((await fieldsOf(admin, documentId)).review).toMatchObject({
      state: 'pending',
      approvedValues: { docType: 'invoice' },
    });

    await decide(admin, review.id, 'approve');
    await retype(admin, documentId, 'letter');
    expect((await fieldsOf(admin, documentId)).review).toBeNull();
    expect(await withdrawn()).toMatchObject({ documentId, invoiceState: null });
  });

  test('another type ends it at once, before enrichment has run', async () => {
    const tenant = await system.createTenant();
    const { admin } = tenant;
    const { documentId, review } = await addInvoice(admin);
    await decide(admin, review.id, 'approve');
    await idle(system, tenant.id);
    const resume = await pause(system, tenant, 'extract');
    const edited = await admin.ok('PATCH', `/documents/${documentId}`, { json: { docType: 'credit_note' } });
    const approved = await admin.get('/documents', { reviewState: 'approved' });
    const { changedFields } = await admin.get(`/reviews/${review.id}`);
    await resume();
    expect([edited.enrichment, approved.items, changedFields]).toEqual(['pending', [], ['docType']]);
  });

  test('in a custodial tenant the approved values are encrypted, and the webhook gets only names', async () => {
    const { admin, addMember } = await system.createTenant('custodial');
    const [manager, member] = [await addMember('manager'), await addMember()];
    const reopened = await listen(admin, 'review.reopened');
    const { id } = await member.ingest('bill.xml', ublInvoice(), { query: { originManagerId: manager.id } });
    await manager.post(`/documents/${id}/extractions`, {});
    await decide(member, (await fieldsOf(member, id)).review.id, 'approve');

    expect((await correct(member, id, { total: '1' })).review.approvedValues).toEqual({ total: '119.00' });
    const stored = await system.db
      .selectFrom('reviewItems')
      .select('approvedValues')
      .where('documentId', '=', id)
      .executeTakeFirstOrThrow();
    expect(stored.approvedValues.includes('119.00')).toBe(false);
    const data = await reopened();
    expect(data.changedFields).toEqual(['total']);
    expect(data).not.toHaveProperty('fileName');
  });
});

describe('an invoice has one state', () => {
  test.each([
    ['reject', 'approve', 'approved'],
    ['approve', 'reject', 'approved'],
    ['approve', 'approve', 'approved'],
    ['reject', 'reject', 'rejected'],
  ])('to %s its first upload and %s its second leaves it %s', async (ofFirst, ofSecond, state) => {
    const tenant = await system.createTenant();
    const { admin } = tenant;
    const { documentId, first, second } = await uploadedTwice(tenant);
    await decide(admin, first, ofFirst);
    expect((await decide(admin, second, ofSecond)).invoiceState).toBe(state);
    expect((await fieldsOf(admin, documentId)).review.state).toBe(state);
    expect(await exported(admin, { reviewState: state })).toMatchObject([{ documentId, reviewState: state }]);
  });

  test('a change ends the approvals of all its uploads, and one decision settles them again', async () => {
    const tenant = await system.createTenant();
    const { admin } = tenant;
    const { documentId, first, second } = await uploadedTwice(tenant);
    for (const id of [first, second]) await decide(admin, id, 'approve');
    expect((await correct(admin, documentId, { total: '1' })).review.state).toBe('pending');
    expect((await decide(admin, second, 'reject')).invoiceState).toBe('rejected');
    expect((await admin.get('/reviews')).items).toEqual([]);
  });

  test('a rejection can be undone, and so can an approval', async () => {
    const { admin } = await system.createTenant();
    const { review } = await addInvoice(admin);
    expect((await admin.call('POST', `/reviews/${review.id}/reopen`)).status).toBe(409);
    for (const verb of ['reject', 'approve']) {
      await decide(admin, review.id, verb);
      expect(await decide(admin, review.id, 'reopen')).toMatchObject({
        state: 'pending',
        invoiceState: 'pending',
        reason: null,
        decidedAt: null,
      });
    }
  });
});

test("a member can undo their own decision, and not a manager's", async () => {
  const { id: tenantId, addMember } = await system.createTenant();
  const [manager, member] = [await addMember('manager'), await addMember()];
  const { documentId, first, second } = await uploadedTwice({ id: tenantId, admin: member });
  const statusOf = async (...request) => (await member.call(...request)).status;
  await decide(member, first, 'reject');
  await decide(member, first, 'reopen');

  await decide(manager, first, 'reject');
  expect(await statusOf('POST', `/reviews/${first}/reopen`)).toBe(403);
  expect(await statusOf('POST', `/reviews/${second}/approve`, { json: {} })).toBe(403);
  expect(await statusOf('DELETE', `/documents/${documentId}/fields`)).toBe(403);

  // Undoing one approval of an invoice undoes them all.
  await decide(manager, first, 'reopen');
  await decide(manager, first, 'approve');
  await decide(member, second, 'approve');
  expect(await statusOf('POST', `/reviews/${second}/reopen`)).toBe(403);
  expect((await fieldsOf(member, documentId)).review.state).toBe('approved');
});

test('an export marks or leaves out copies and second scans, and keeps the approved one', async () => {
  const { admin, addMember } = await system.createTenant();
  const member = await addMember();
  const oldest = await addInvoice(admin);
  const copy = await addInvoice(member);
  const rescan = await fieldsOf(admin, (await admin.ingest('rescan.xml', `${ublInvoice()}\n`)).id);
  const otherTotal = await addInvoice(admin, { total: '500' });
  await decide(admin, copy.review.id, 'approve');

  const marks = (await exported(admin)).map(({ documentId, duplicateOf }) => [documentId, duplicateOf]);
  expect(Object.fromEntries(marks)).toEqual({
    [oldest.documentId]: copy.documentId,
    [copy.documentId]: null,
    [rescan.documentId]: copy.documentId,
    [otherTotal.documentId]: null,
  });

  await decide(admin, oldest.review.id, 'approve');
  expect(await exported(admin, { reviewState: 'approved' }, { duplicates: 'omit' })).toMatchObject([
    { documentId: oldest.documentId },
  ]);
  // The member cannot read the admin's copy, so their export neither names it nor loses their own.
  expect(await exported(member, {}, { duplicates: 'omit' })).toMatchObject([
    { documentId: copy.documentId, duplicateOf: null },
  ]);
});

describe('removed fields', () => {
  test('leave the export and the review, and come back only when somebody asks', async () => {
    const { admin } = await system.createTenant();
    const { documentId, review } = await addInvoice(admin);
    const path = `/documents/${documentId}/fields`;
    await decide(admin, review.id, 'reject');
    expect((await admin.call('DELETE', path, { headers: { 'if-match': '"7"' } })).status).toBe(412);
    expect((await admin.call('DELETE', path)).status).toBe(204);
    expect((await admin.call('DELETE', path)).status).toBe(404);

    await retype(admin, documentId, 'letter');
    await admin.post(`/documents/${documentId}/extractions`, {});
    await enriched(admin, documentId);
    expect(await hasFields(admin, documentId)).toBe(false);
    expect(await exported(admin)).toEqual([]);
    expect((await admin.get('/reviews', { state: 'rejected' })).items).toEqual([]);

    await admin.post(`${path}/extractions`, {});
    expect((await fieldsOf(admin, documentId)).revision).toBe(2);
  });

  test('come back with another type that has fields, and stay under a legal hold', async () => {
    const { admin } = await system.createTenant();
    const { documentId } = await addInvoice(admin);
    await admin.ok('DELETE', `/documents/${documentId}/fields`);
    await retype(admin, documentId, 'credit_note');
    expect(await hasFields(admin, documentId)).toBe(true);

    await admin.post(`/records/${documentId}/holds`, { reason: 'A dispute' });
    expect((await admin.call('DELETE', `/documents/${documentId}/fields`)).body.code).toBe('LEGAL_HOLD');
  });
});
