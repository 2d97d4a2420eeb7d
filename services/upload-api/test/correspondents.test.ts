import { sharedSystem, textPdf, until } from '@dpq/testing';
import { beforeAll, describe, expect, test } from '@jest/globals';
import {
  decide,
  edit,
  enrichAgain,
  enriched,
  fieldsOf,
  IBANS,
  invoicePdf,
  receive,
  receiveInvoice,
} from '../../../packages/correspondents/test/post.ts';
import { setSettings } from '../../../packages/fields/test/invoice-api.ts';

let system;
beforeAll(async () => {
  system = await sharedSystem();
});

const OTHER = { seller: 'Quayside Couriers Ltd', vatId: 'GB987654321', iban: IBANS[1] };
const MAIL =
  'From: Kim Weber <kim@harbourprint.example>\r\nTo: office@northfield.example\r\nSubject: Proofs for the brochure\r\nDate: Tue, 4 Feb 2025 10:00:00 +0000\r\n\r\nThe proofs are ready.\r\n';

const namesSeenBy = async (user, query) =>
  (await user.get('/correspondents', query)).items.map(({ name }) => name);
const memoryOf = (user, { correspondent }) => user.get(`/correspondents/${correspondent.id}/memory`);
const purge = ({ id }) => system.db.deleteFrom('documents').where('id', '=', id).execute();

describe('correspondents', () => {
  test('an invoice and a mail get their sender, their date and a suggested title', async () => {
    const { admin } = await system.createTenant();
    const invoice = await receiveInvoice(admin, { number: 'HP-0418', more: 'www.harbourprint.example' });
    expect(invoice).toMatchObject({
      title: 'SCAN_0002.pdf',
      suggestedTitle: 'Harbour Print Ltd – HP-0418 – 2025-03-18',
      documentDate: '2025-03-18',
      setBy: { title: null, correspondent: 'read', documentDate: 'read', docType: 'read' },
    });
    expect(await receive(admin, 'a.eml', MAIL)).toMatchObject({
      suggestedTitle: 'Harbour Print Ltd – Proofs for the brochure – 2025-02-04',
    });
    expect(await admin.get(`/correspondents/${invoice.correspondent.id}`)).toMatchObject({
      documentCount: 2,
      lastDocumentDate: '2025-03-18',
      vatIds: ['GB123456789'],
      ibans: [IBANS[0]],
      approvedIbans: [],
    });
    expect((await admin.get(`/documents/${invoice.id}/classification`)).suggestedFolder).toBe(
      'Invoices/2025',
    );
    expect(await edit(admin, invoice, { title: 'Flyers' })).toMatchObject({
      suggestedTitle: null,
      setBy: { title: 'person' },
    });
  });

  test('documents of a new sender that arrive together make one correspondent', async () => {
    const { admin } = await system.createTenant();
    await Promise.all([1, 2, 3, 4].map(() => receiveInvoice(admin)));
    expect((await admin.get('/correspondents')).items).toMatchObject([{ documentCount: 4 }]);
  });

  test('what a person has set stays, passes to a new version, and can be handed back', async () => {
    const { admin } = await system.createTenant();
    const first = await receiveInvoice(admin, {}, { documentDate: '2020-01-01' });
    await edit(admin, first, { correspondentName: 'The printers' });
    const byPerson = {
      documentDate: '2020-01-01',
      correspondent: { name: 'The printers' },
      setBy: { documentDate: 'person', correspondent: 'person' },
    };
    expect(await enrichAgain(admin, first)).toMatchObject(byPerson);
    expect((await receiveInvoice(admin)).correspondent.name).toBe('The printers');

    const upload = async ({ id }, date) =>
      enriched(
        admin,
        (await admin.upload('b.pdf', invoicePdf({ date }), { path: `/documents/${id}/versions` })).body.id,
      );
    const second = await upload(first, '19 March 2025');
    expect(second).toMatchObject(byPerson);
    await edit(admin, second, { documentDate: null, correspondentId: null });
    expect(await enrichAgain(admin, second)).toMatchObject({ documentDate: null, correspondent: null });
    expect(await edit(admin, second, { reset: ['documentDate', 'correspondent'] })).toMatchObject({
      documentDate: '2025-03-19',
      setBy: { documentDate: 'read', correspondent: 'read' },
    });
    const third = await upload(second, '20 March 2025');
    expect(third.documentDate).toBe('2025-03-20');
    expect((await edit(admin, third, { date: '2025-04-01' }, '/fields')).documentDate).toBe('2025-04-01');
  });

  test('a renamed or merged correspondent is still recognised, and a deleted one leaves its documents', async () => {
    const { admin } = await system.createTenant();
    const [one, other] = [await receiveInvoice(admin), await receiveInvoice(admin, OTHER)];
    const path = `/correspondents/${one.correspondent.id}`;
    const rename = (name) => admin.call('PATCH', path, { json: { name } });
    expect([
      (await rename('quayside couriers ltd')).status,
      (await rename('--')).status,
      (await rename('Müller Group')).status,
    ]).toEqual([409, 400, 200]);
    expect(await namesSeenBy(admin, { q: 'mueller' })).toEqual(['Müller Group']);

    expect(await admin.post(`${path}/merge`, { correspondentIds: [other.correspondent.id] })).toMatchObject({
      documentCount: 2,
    });
    await enrichAgain(admin, other);
    await receiveInvoice(admin, { ...OTHER, vatId: '', iban: '' });
    expect(await namesSeenBy(admin)).toEqual(['Müller Group']);
    expect((await admin.get('/documents', { correspondentId: one.correspondent.id })).items).toHaveLength(3);

    await admin.ok('DELETE', path);
    expect((await enrichAgain(admin, one)).correspondent).toBeNull();
    const events = (await admin.get('/audit')).items.map(({ event }) => event);
    expect(events).toEqual(
      expect.arrayContaining(['CORRESPONDENT_RENAMED', 'CORRESPONDENTS_MERGED', 'CORRESPONDENT_DELETED']),
    );
  });

  test('a member sees only the correspondents, identifiers and teachers of documents that they can read', async () => {
    const { admin, addMember } = await system.createTenant();
    const member = await addMember();
    const hidden = await receiveInvoice(admin, OTHER);
    await decide(admin, await receiveInvoice(admin, { iban: IBANS[2] }));
    const own = await receiveInvoice(member);
    expect((await member.get('/correspondents')).items).toMatchObject([
      { name: 'Harbour Print Ltd', documentCount: 1 },
    ]);
    expect((await member.get(`/correspondents/${own.correspondent.id}`)).ibans).toEqual([IBANS[0]]);
    expect((await admin.get(`/correspondents/${own.correspondent.id}`)).approvedIbans).toEqual([IBANS[2]]);
    expect(await memoryOf(member, own)).toMatchObject({ currency: 'EUR', taughtBy: [] });
    expect(
      (
        await member.call('PATCH', `/documents/${own.id}`, {
          json: { correspondentId: hidden.correspondent.id },
        })
      ).status,
    ).toBe(400);
  });

  test('the tenant is not its own correspondent', async () => {
    const { admin } = await system.createTenant();
    await setSettings(admin, {
      ownNames: ['Harbour Print Limited'],
      ownVatIds: ['GB 123 456 789'],
      ownIbans: [IBANS[0]],
    });
    expect((await receiveInvoice(admin)).correspondent?.name).not.toBe('Harbour Print Ltd');
  });

  test('the backfill gives stored invoices a sender, a date and warnings, and learns from their corrections', async () => {
    const { id: tenantId, admin } = await system.createTenant();
    const stored = [await receiveInvoice(admin), await receiveInvoice(admin, { iban: IBANS[1] })];
    await edit(admin, stored[0], { seller: 'Harbour Press' }, '/fields');
    const asReleased = {
      correspondentId: null,
      correspondentSource: null,
      documentDate: null,
      dateSource: null,
      subject: null,
    };
    for (const table of ['lessons', 'senderKeys', 'reviewItems'])
      await system.db.deleteFrom(table).where('tenantId', '=', tenantId).execute();
    await system.db
      .updateTable('invoices')
      .set({ ibanHash: null, sellerHash: null, numberHash: null })
      .where('tenantId', '=', tenantId)
      .execute();
    await system.db
      .updateTable('documents')
      .set({ ...asReleased, enrichmentVersion: 1 })
      .where('tenantId', '=', tenantId)
      .execute();

    await system.staff.post('/duties/enrich_outdated/run');
    for (const { id } of stored)
      await until('the backfill', async () => (await enriched(admin, id)).documentDate);
    expect((await admin.get('/correspondents')).items).toMatchObject([
      { name: 'Harbour Press', documentCount: 2 },
    ]);
    expect(await fieldsOf(admin, stored[1])).toMatchObject({
      revision: 1,
      review: null,
      warnings: [{ code: 'NEW_IBAN' }],
    });
    expect((await fieldsOf(admin, await receiveInvoice(admin))).fields.seller.value).toBe('Harbour Press');
  });

  test('a custodial tenant keeps none of this, and says so', async () => {
    const { id: tenantId, admin, addMember } = await system.createTenant('custodial');
    const [manager, member] = [await addMember('manager'), await addMember()];
    await setSettings(admin, { autoExtract: true });
    const record = await decide(member, await receiveInvoice(member, {}, { originManagerId: manager.id }));
    expect(record).toMatchObject({ correspondent: null, documentDate: null, suggestedTitle: null });
    for (const table of ['correspondents', 'senderKeys', 'lessons'])
      expect(
        await system.db.selectFrom(table).selectAll().where('tenantId', '=', tenantId).execute(),
      ).toEqual([]);
    const refusal = await manager.call('PATCH', `/documents/${record.id}`, {
      json: { correspondentName: 'A' },
    });
    expect(refusal).toMatchObject({ status: 403, body: { detail: expect.stringContaining('custodial') } });
    expect((await admin.call('PATCH', '/tenant', { json: { settings: { autoApprove: true } } })).status).toBe(
      400,
    );
  });
});

describe('memory', () => {
  test("a correction teaches the sender's name, the order of day and month, and where a value stands", async () => {
    const { admin } = await system.createTenant();
    const first = await receiveInvoice(admin, { date: '03/04/2025', more: 'Our job: J-7731' });
    const json = { seller: 'HP Bristol', date: '2025-03-04', number: 'J-7731' };
    expect(await edit(admin, first, json, '/fields')).toMatchObject({
      correspondent: { id: first.correspondent.id, name: 'HP Bristol' },
    });

    const next = await receiveInvoice(admin, { date: '05/06/2025', more: 'Our job: J-7802' });
    expect(next).toMatchObject({ documentDate: '2025-05-06', correspondent: { id: first.correspondent.id } });
    expect((await fieldsOf(admin, next)).fields).toMatchObject({
      seller: { value: 'HP Bristol', source: 'learned' },
      number: { value: 'J-7802', source: 'learned' },
    });
    expect(await memoryOf(admin, next)).toMatchObject({
      seller: 'HP Bristol',
      dayOrder: 'monthFirst',
      taughtBy: [{ documentId: first.id }],
    });
    expect((await fieldsOf(admin, await receiveInvoice(admin, OTHER))).fields.seller.value).toBe(
      OTHER.seller,
    );
    expect((await receiveInvoice((await system.createTenant()).admin)).correspondent.name).toBe(
      'Harbour Print Ltd',
    );
  });

  test('a type is learned for documents of the same kind only', async () => {
    const { admin } = await system.createTenant();
    const { correspondent } = await edit(admin, await receiveInvoice(admin), { docType: 'receipt' });
    expect(await receiveInvoice(admin)).toMatchObject({ docType: 'receipt', setBy: { docType: 'learned' } });
    const note = await receive(
      admin,
      'a.pdf',
      textPdf(
        'Harbour Print Ltd\n12 Dock Road, Bristol\n\nWe are closed in August.\n\nVAT number: GB123456789',
      ),
    );
    expect(note).toMatchObject({ correspondent, setBy: { docType: 'read' } });
    expect(note.docType).not.toBe('receipt');
  });

  test("an approval teaches until it is undone, and those of two senders teach the tenant's own name", async () => {
    const { admin } = await system.createTenant();
    const first = await receiveInvoice(admin);
    expect(await admin.get('/memory')).toEqual({ lessons: 0, correspondents: 0, ownNames: [] });
    await decide(admin, first);
    expect(await admin.get('/memory')).toEqual({ lessons: 1, correspondents: 1, ownNames: [] });
    await decide(admin, await receiveInvoice(admin, OTHER));
    expect((await admin.get('/memory')).ownNames).toEqual(['Northfield Lettings Ltd']);
    await decide(admin, first, 'reopen');
    expect(await admin.get('/memory')).toEqual({ lessons: 1, correspondents: 1, ownNames: [] });
  });

  test('a reset lasts, a lesson rests while its document is in the bin, and a purge erases all', async () => {
    const { id: tenantId, admin } = await system.createTenant();
    const first = await edit(admin, await receiveInvoice(admin), { seller: 'HP Bristol' }, '/fields');
    await admin.ok('DELETE', `/correspondents/${first.correspondent.id}/memory`);
    await enrichAgain(admin, first);
    expect(await memoryOf(admin, first)).toMatchObject({ seller: null, taughtBy: [] });

    await edit(admin, first, { seller: 'HP Bristol' }, '/fields');
    expect((await memoryOf(admin, first)).seller).toBe('HP Bristol');
    await admin.ok('DELETE', `/documents/${first.id}`);
    expect((await memoryOf(admin, first)).seller).toBeNull();
    await purge(first);
    for (const table of ['correspondents', 'senderKeys', 'lessons'])
      expect(
        await system.db.selectFrom(table).selectAll().where('tenantId', '=', tenantId).execute(),
      ).toEqual([]);
  });
});
