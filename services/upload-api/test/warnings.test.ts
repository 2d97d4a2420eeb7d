import { sharedSystem, startReceiver, until } from '@dpq/testing';
import { beforeAll, describe, expect, test } from '@jest/globals';
import {
  decide,
  edit,
  enriched,
  fieldsOf,
  IBANS,
  invoicePdf,
  receive,
  receiveInvoice,
} from '../../../packages/correspondents/test/post.ts';
import { setSettings } from '../../../packages/fields/test/invoice-api.ts';
import { ublInvoice } from '../../../packages/invoices/test/e-invoices.ts';

let system;
beforeAll(async () => {
  system = await sharedSystem();
});

const warningsOf = async (user, document) => (await fieldsOf(user, document)).warnings;
const codesOf = async (user, document) => (await warningsOf(user, document)).map(({ code }) => code);
const stateOf = async (user, document) => (await fieldsOf(user, document)).review?.state;

describe('warnings', () => {
  test('another IBAN is warned of however often it comes, also under another VAT id, until a person approves it', async () => {
    const { admin } = await system.createTenant();
    const first = await receiveInvoice(admin);
    await receiveInvoice(admin, { iban: IBANS[1] });
    const repeated = await receiveInvoice(admin, { iban: IBANS[1] });
    const disguised = await receiveInvoice(admin, { iban: IBANS[2], vatId: 'GB987654321' });
    expect(await codesOf(admin, first)).toEqual([]);
    expect(await warningsOf(admin, repeated)).toMatchObject([
      { code: 'NEW_IBAN', field: 'iban', expected: IBANS[0], documents: [{ documentId: first.id }] },
    ]);
    await decide(admin, repeated);
    expect([await codesOf(admin, repeated), await codesOf(admin, disguised)]).toEqual([[], ['NEW_IBAN']]);
  });

  test('the IBAN of a rejected first invoice is not given as the known one, and is new once another is approved', async () => {
    const { admin } = await system.createTenant();
    await decide(admin, await receiveInvoice(admin, { iban: IBANS[1] }), 'reject');
    const genuine = await receiveInvoice(admin);
    expect(await warningsOf(admin, genuine)).toMatchObject([{ code: 'NEW_IBAN', expected: null }]);
    await decide(admin, genuine);
    expect(await warningsOf(admin, await receiveInvoice(admin, { iban: IBANS[1] }))).toMatchObject([
      { code: 'NEW_IBAN', expected: IBANS[0] },
    ]);
  });

  test("a member is warned by colleagues' invoices without seeing them, and only managers of a duplicate", async () => {
    const { admin, addMember } = await system.createTenant();
    const member = await addMember();
    await Promise.all([receiveInvoice(admin, { number: 'HP-0418' }), receiveInvoice(admin)]);
    const own = await receiveInvoice(member, { number: 'HP-0418', iban: IBANS[1], net: 1000 });
    expect(await warningsOf(member, own)).toEqual([
      { code: 'NEW_IBAN', field: 'iban', expected: null, documents: [] },
      { code: 'UNUSUAL_AMOUNT', field: 'total', expected: null, documents: [] },
    ]);
    expect(await warningsOf(admin, own)).toMatchObject([
      { code: 'NEW_IBAN' },
      { code: 'DUPLICATE', field: 'number' },
      { expected: '120.00' },
    ]);
  });

  test('the later of two copies is the duplicate, unless it is of another type or the earlier is deleted', async () => {
    const { admin, addMember } = await system.createTenant();
    const bytes = invoicePdf({ number: 'HP-0418' });
    const first = await receive(admin, 'a.pdf', bytes);
    const copy = await receive(await addMember(), 'b.pdf', bytes);
    const respelt = await receiveInvoice(admin, { number: 'HP-0418', seller: 'Harbour Printing Works Ltd' });
    expect(await codesOf(admin, first)).toEqual([]);
    expect(await warningsOf(admin, copy)).toMatchObject([{ code: 'DUPLICATE', field: null }]);
    expect(await codesOf(admin, respelt)).toEqual(['DUPLICATE']);
    await edit(admin, respelt, { docType: 'credit_note' });
    await admin.ok('DELETE', `/documents/${first.id}`);
    expect([await codesOf(admin, copy), await codesOf(admin, respelt)]).toEqual([[], []]);
  });

  test('a correction that breaks the sums is pointed out before and after it is saved', async () => {
    const { admin } = await system.createTenant();
    const invoice = await receiveInvoice(admin);
    const path = `/documents/${invoice.id}/fields`;
    const warnings = [{ code: 'SUMS_DIFFER', field: 'total', expected: '21.00' }];
    expect(await admin.post(`${path}/warnings`, { net: '1.00' })).toMatchObject({ warnings });
    expect(await admin.get(path)).toMatchObject({ revision: 1, warnings: [] });
    expect(await admin.ok('PATCH', path, { json: { net: '1.00' } })).toMatchObject({ warnings });
  });

  test('where only doubtful invoices are reviewed, a warning is a doubt', async () => {
    const { admin } = await system.createTenant();
    await setSettings(admin, { reviewMode: 'doubtful', reviewThreshold: 0 });
    const invoices = [await receiveInvoice(admin), await receiveInvoice(admin, { iban: IBANS[1] })];
    expect([await stateOf(admin, invoices[0]), await stateOf(admin, invoices[1])]).toEqual([
      undefined,
      'pending',
    ]);
  });

  test('in a custodial tenant they compare only with what the viewer may read, and quote nothing', async () => {
    const { admin, addMember } = await system.createTenant('custodial');
    const [manager, member] = [await addMember('manager'), await addMember()];
    await setSettings(admin, { autoExtract: true });
    await receiveInvoice(manager);
    const record = await receiveInvoice(member, { iban: IBANS[1] }, { originManagerId: manager.id });
    expect(await warningsOf(member, record)).toEqual([]);
    expect(await warningsOf(manager, record)).toMatchObject([{ code: 'NEW_IBAN', expected: null }]);
  });
});

describe('automatic approval', () => {
  const ON = {
    autoApprove: true,
    autoApproveLimits: [{ currency: 'EUR', amount: '200' }],
    autoApproveSampleRate: 0,
  };

  test('takes only routine invoices, is audited and announced, and teaches nothing', async () => {
    const { admin } = await system.createTenant();
    const precedent = await decide(admin, await receiveInvoice(admin));
    expect(await stateOf(admin, await receiveInvoice(admin))).toBe('pending');
    await setSettings(admin, ON);
    const receiver = await startReceiver();
    await admin.post('/webhooks', { url: receiver.url, eventTypes: ['review.approved'] });

    const routine = await receiveInvoice(admin, { number: 'HP-0418' });
    expect((await admin.get('/reviews', { state: 'approved', documentId: routine.id })).items).toMatchObject([
      { decidedBy: null, revision: 1 },
    ]);
    const { items } = await admin.get(`/documents/${routine.id}/events`);
    expect(items.find(({ event }) => event === 'REVIEW_APPROVED')).toMatchObject({
      actorType: 'system',
      facts: { automatic: true, precedentId: precedent.id },
    });
    expect(JSON.parse((await until('the webhook', () => receiver.requests[0])).body).data).toMatchObject({
      automatic: true,
      fields: { total: '120.00' },
    });
    expect((await admin.get('/memory')).lessons).toBe(1);
    expect(await admin.get('/reviews/stats')).toMatchObject({ approved: 1, approvedAutomatically: 1 });

    const stranger = { seller: 'Quayside Couriers Ltd', vatId: 'GB987654321', iban: IBANS[2] };
    const others = await Promise.all(
      [{ net: 200 }, { iban: IBANS[1] }, { iban: '' }, { number: 'HP-0418', net: 101 }, stranger].map(
        (values) => receiveInvoice(admin, values),
      ),
    );
    for (const other of others) expect(await stateOf(admin, other)).toBe('pending');
    await edit(admin, routine, { iban: IBANS[1] }, '/fields');
    expect(await stateOf(admin, routine)).toBe('pending');
  });

  test("leaves to people another seller's invoice with an approved account, and fields that were read anew", async () => {
    const { admin } = await system.createTenant();
    const send = (values) => receive(admin, 'invoice.xml', ublInvoice(values));
    const { correspondent } = await decide(admin, await send({ number: 'U-1' }));
    const rejected = await decide(admin, await send({ number: 'U-2' }), 'reject');
    await setSettings(admin, ON);
    expect(await stateOf(admin, await send({ number: 'U-3' }))).toBe('approved');

    await admin.ok('DELETE', `/documents/${rejected.id}/fields`);
    await enriched(admin, rejected.id);
    await admin.post(`/documents/${rejected.id}/fields/extractions`, {});
    expect(await stateOf(admin, await enriched(admin, rejected.id))).toBe('pending');

    const other = await send({ number: 'U-4', seller: 'Kern Elektro GmbH' });
    expect([other.correspondent.id, await stateOf(admin, other)]).toEqual([correspondent.id, 'pending']);
  });

  test('of copies that arrive together at most one is approved, and a sample goes to a person', async () => {
    const { admin } = await system.createTenant();
    await decide(admin, await receiveInvoice(admin));
    await setSettings(admin, ON);
    const copies = await Promise.all(
      [100, 101, 102].map((net) => receiveInvoice(admin, { number: 'HP-0418', net })),
    );
    expect((await Promise.all(copies.map((copy) => stateOf(admin, copy)))).sort()).toEqual([
      'approved',
      'pending',
      'pending',
    ]);

    await setSettings(admin, { autoApproveSampleRate: 1 });
    const { id } = await receiveInvoice(admin);
    expect((await admin.get('/reviews', { documentId: id })).items).toMatchObject([
      { state: 'pending', sampled: true },
    ]);
  });
});
