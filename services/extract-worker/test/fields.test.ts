import { mapFields } from '@dpq/invoices';
import { type ApiClient, type Json, startSystem, type System, textPdf, until } from '@dpq/testing';
import { beforeAll, describe, expect, test } from '@jest/globals';
import {
  answer,
  completion,
  failure,
  startGemini,
  startOpenAi,
} from '../../../packages/field-readers/test/model-stand-ins.ts';
import { addInvoice, fieldsOf, idle, setSettings } from '../../../packages/fields/test/invoice-api.ts';
import { ublInvoice } from '../../../packages/invoices/test/e-invoices.ts';
import { limitQueue, pause } from '../../upload-api/test/uploads/support.ts';

let system: System;
let gemini: Awaited<ReturnType<typeof startGemini>>;
let openAi: Awaited<ReturnType<typeof startOpenAi>>;

beforeAll(async () => {
  gemini = await startGemini();
  openAi = await startOpenAi();
  system = await startSystem({ env: { ...gemini.env, ...openAi.env } });
});

const INVOICE = textPdf(
  'Acme Tools Ltd\nInvoice number: AT-2041\nInvoice date: 14 March 2025\nSubtotal: 100.00\nVAT: 20.00\nTotal: GBP 120.00',
);

/** A tenant whose uploads are followed until their last job has ended. */
async function newTenant(settings: object = {}) {
  const tenant = await system.createTenant();
  await setSettings(tenant.admin, settings);
  const rest = () => idle(system, tenant.id);
  const add = async (
    name: string,
    content: string | Uint8Array,
    user: ApiClient = tenant.admin,
  ): Promise<string> => {
    const { id } = await user.ingest(name, content);
    await rest();
    return id;
  };
  return { ...tenant, rest, add };
}

/** Makes a tenant's jobs that wait for their retry due now. */
const hasten = (tenantId: string) =>
  system.db
    .updateTable('jobs')
    .set({ runAt: new Date() })
    .where('tenantId', '=', tenantId)
    .where('status', '=', 'failed')
    .execute();

const factsOf = async (documentId: string, event: string) => {
  const events = system.db
    .selectFrom('activityEvents')
    .select(['facts', 'actorId'])
    .where('documentId', '=', documentId);
  return events.where('event', '=', event).orderBy('id').execute();
};

describe('classification', () => {
  test('an invoice gets a type, a folder and fields with their place; a note gets none', async () => {
    const { admin, add } = await newTenant();
    const [invoice, note] = [await add('a.pdf', INVOICE), await add('b.txt', 'Buy milk.')];

    expect(await admin.get(`/documents/${invoice}/classification`)).toMatchObject({
      docType: 'invoice',
      suggestedFolder: expect.stringMatching(/^Invoices\/\d{4}$/),
    });
    expect((await fieldsOf(admin, invoice)).fields).toMatchObject({
      number: { value: 'AT-2041' },
      total: {
        value: '120.00',
        confidence: expect.closeTo(0.97, 1),
        source: 'builtin',
        page: 1,
        box: expect.any(Array),
      },
    });
    expect((await admin.get(`/documents/${note}`)).docType).toBe('other');
    expect((await admin.call('GET', `/documents/${note}/fields`)).status).toBe(404);
  });

  test('a type set by a person brings fields and outlasts reprocessing, until it is handed back', async () => {
    const { admin, add, rest } = await newTenant();
    const path = `/documents/${await add('a.txt', 'Total: 9.50')}`;
    await admin.ok('PATCH', path, { json: { docType: 'invoice' } });
    await admin.post(`${path}/extractions`, {});
    await rest();
    expect(await admin.get(`${path}/classification`)).toMatchObject({
      docType: 'invoice',
      locked: true,
      detectedType: 'other',
    });
    expect(await admin.get(`${path}/fields`)).toMatchObject({ review: { state: 'pending' } });

    await admin.ok('PATCH', path, { json: { docType: null } });
    await rest();
    expect((await admin.get(path)).docType).toBe('other');
    expect((await admin.get('/reviews')).items).toEqual([]);
  });

  test.each([
    ['archived and restored', 'DELETE', '', 'restore'],
    ['reprocessed and that was cancelled', 'POST', '/extractions', 'cancel'],
  ])('follows for a document that was %s before its turn', async (_, method, first, second) => {
    const tenant = await newTenant();
    const id = await tenant.add('a.pdf', INVOICE);
    // As it was before the classifier came to it.
    for (const table of ['classifications', 'invoices', 'reviewItems'] as const)
      await system.db.deleteFrom(table).where('documentId', '=', id).execute();
    const path = `/documents/${id}`;
    const resume = await pause(system, tenant, 'extract');
    await tenant.admin.ok(method, path + first, method === 'POST' ? { json: {} } : {});
    await tenant.admin.post(`${path}/${second}`);
    await resume();
    await tenant.rest();
    expect(await tenant.admin.get(`${path}/fields`)).toMatchObject({ review: { state: 'pending' } });
  });

  test("a tenant's rule gives its own type, and goes with that type", async () => {
    const { admin, add, addMember } = await newTenant();
    const rule = { docType: 'waybill', phrases: ['bill of lading'], folder: 'Freight' };
    expect((await admin.call('POST', '/classification-rules', { json: rule })).status).toBe(400);
    await admin.ok('PUT', '/document-types/waybill', { json: { name: 'Waybill' } });
    expect((await (await addMember()).call('POST', '/classification-rules', { json: rule })).status).toBe(
      403,
    );
    const { id: ruleId } = await admin.post('/classification-rules', rule);

    const id = await add('a.txt', 'Bill of Lading\nTwo pallets');
    expect(await admin.get(`/documents/${id}/classification`)).toMatchObject({
      docType: 'waybill',
      ruleId,
      suggestedFolder: 'Freight',
      suggestedYear: null,
    });
    await admin.ok('DELETE', '/document-types/waybill');
    expect((await admin.get('/classification-rules')).items).toEqual([]);
    expect((await admin.call('DELETE', '/document-types/invoice')).status).toBe(409);
  });

  test("a quote is no invoice, and a tenant's own type with its key replaces the built-in one", async () => {
    const { admin, add } = await newTenant();
    const quote = (number: number) =>
      `Angebot Nr. ${number}\nNetto   100,00 €\nMwSt   19,00 €\nGesamtbetrag   119,00 €`;
    const typesOf = async () =>
      (await admin.get('/document-types')).items.filter(({ key }) => key === 'quote');
    const first = await add('a.txt', quote(1));
    expect((await admin.get(`/documents/${first}`)).docType).toBe('quote');
    expect((await admin.call('GET', `/documents/${first}/fields`)).status).toBe(404);

    await admin.ok('PUT', '/document-types/quote', { json: { name: 'Offer', hasFields: true } });
    expect(await typesOf()).toMatchObject([{ name: 'Offer', builtIn: false }]);
    expect((await admin.get(`/documents/${await add('b.txt', quote(2))}/fields`)).fields.total.value).toBe(
      '119.00',
    );

    await admin.ok('DELETE', '/document-types/quote');
    expect(await typesOf()).toMatchObject([{ name: 'Quote', builtIn: true }]);
  });

  test('an XML invoice reads as a page, and its taxes and amount due can be corrected', async () => {
    const { admin, add } = await newTenant();
    const path = `/documents/${await add('a.xml', ublInvoice())}`;
    expect(await admin.get(`${path}/text`)).toMatch(/Seller\s+Müller & Söhne GmbH/);
    const read = [{ rate: '19', net: '100.00', amount: '19.00' }];
    expect(await admin.get(`${path}/fields`)).toMatchObject({
      taxes: read,
      fields: { amountDue: { value: '19.00' } },
    });

    await admin.ok('PATCH', `${path}/fields`, {
      json: { amountDue: '0', taxes: [{ rate: '7.0', amount: '7' }] },
    });
    expect(await admin.get(`${path}/fields`)).toMatchObject({
      fields: { amountDue: { value: '0.00', original: '19.00', locked: true } },
      taxes: [{ rate: '7', net: null, amount: '7.00' }],
      taxesCorrection: { original: read },
    });
    const refused = await admin.call('PATCH', `${path}/fields`, {
      json: { taxes: [{ rate: '119', amount: '7' }] },
    });
    expect(refused.status).toBe(400);
  });
});

describe('Gemini', () => {
  const standing = { consentedEngines: ['gemini'] };

  test('is sent nothing without consent, and a document on record once someone has agreed', async () => {
    const { admin, add, rest } = await newTenant();
    const sent = gemini.requests.length;
    const id = await add('a.pdf', INVOICE);
    const path = `/documents/${id}/fields`;
    expect((await admin.call('POST', `${path}/extractions`, { json: { engine: 'gemini' } })).body.code).toBe(
      'CONSENT_REQUIRED',
    );
    expect(await admin.get(`${path}/estimate`)).toMatchObject({
      available: true,
      pages: 1,
      costCents: 1,
      needsConsent: true,
    });
    expect(gemini.requests).toHaveLength(sent);

    gemini.replies.push(answer({ number: 'AT-2041' }));
    await admin.post(`${path}/extractions`, { engine: 'gemini', consent: true });
    await rest();
    expect((await admin.get(path)).fields.number).toMatchObject({
      source: 'gemini',
      confidence: expect.closeTo(0.97, 1),
    });
    expect(await factsOf(id, 'DOCUMENT_SENT_FOR_FIELDS')).toMatchObject([
      { actorId: admin.id, facts: { consent: 'run' } },
    ]);

    for (const docType of ['receipt', 'invoice']) {
      await admin.ok('PATCH', `/documents/${id}`, { json: { docType } });
      await rest();
      const review = docType === 'invoice' ? { state: 'pending' } : null;
      expect(await admin.get(path)).toMatchObject({ source: 'gemini', review });
    }
  });

  test('is asked once about a document that a rule has made an invoice', async () => {
    const { admin, add, rest } = await newTenant(standing);
    await admin.post('/classification-rules', { docType: 'letter', phrases: ['invoice'] });
    await admin.post('/rules', { name: 'Retype', when: { docType: 'letter' }, then: { docType: 'invoice' } });
    const sent = gemini.requests.length;
    gemini.replies.push(answer({ total: '120' }));
    const id = await add('a.pdf', INVOICE);
    await rest();
    expect(await fieldsOf(admin, id)).toMatchObject({ source: 'gemini', review: { state: 'pending' } });
    expect(gemini.requests).toHaveLength(sent + 1);
  });

  test('is tried again after 429, and is asked neither about the same bytes nor about an e-invoice', async () => {
    const { id: tenantId, admin, add, addMember } = await newTenant(standing);
    const sent = gemini.requests.length;
    gemini.replies.push(failure(429), answer({ total: '120' }));
    const id = await add('a.pdf', INVOICE);
    await hasten(tenantId);
    expect((await fieldsOf(admin, id)).source).toBe('gemini');
    await admin.ok('PATCH', `/documents/${id}/fields`, { json: { total: '1' } });

    const copy = await add('copy.pdf', INVOICE, await addMember());
    expect((await fieldsOf(admin, copy)).fields.total).toMatchObject({
      value: '120.00',
      source: 'gemini',
      locked: false,
    });
    expect((await addInvoice(admin)).source).toBe('xml');
    expect(gemini.requests).toHaveLength(sent + 2);
  });

  test('gives way to the built-in reader after its fourth failure', async () => {
    const { id: tenantId, admin, add, rest } = await newTenant(standing);
    const sent = gemini.requests.length;
    gemini.replies.push(...Array.from({ length: 4 }, () => failure(503)));
    const id = await add('a.pdf', INVOICE);
    await until('the last attempt', async () => {
      await hasten(tenantId);
      return gemini.requests.length === sent + 4;
    });
    await rest();
    expect(await fieldsOf(admin, id)).toMatchObject({
      source: 'builtin',
      fallbackReason: expect.stringContaining('503'),
      fallbackCode: 'UPSTREAM_FAILED',
      fields: { total: { value: '120.00' } },
    });
  });

  test('gives way to the built-in reader when its answer is cut off', async () => {
    const { admin, add } = await newTenant(standing);
    gemini.replies.push(answer({ total: '1' }, 'MAX_TOKENS'));
    expect(await fieldsOf(admin, await add('a.pdf', INVOICE))).toMatchObject({
      source: 'builtin',
      fallbackReason: "Gemini's answer was cut off at its length limit.",
      fields: { total: { value: '120.00' } },
    });
  });
});

const lease = (end: string): Uint8Array =>
  textPdf(
    `Mietvertrag für Wohnraum\nzwischen Vermieter und Mieter über die Mietsache\nDas Mietverhältnis beginnt am 01.04.2022 und endet am ${end}.\nKaltmiete: 780,00 EUR\nKaution: 2.340,00 EUR`,
  );

const LEASE_FIELDS = [
  { key: 'rent', name: 'Kaltmiete', type: 'money' },
  { key: 'end', name: 'Lease end', type: 'date' },
];

const defineLease = (admin: ApiClient, fields = LEASE_FIELDS) =>
  admin.ok('PUT', '/document-types/lease', { json: { name: 'Lease', fields } });

describe('own fields', () => {
  const EXAMPLES = '/document-types/lease/examples';

  test('a typed value teaches the next lease of anybody, until it is reset, in the bin or removed', async () => {
    const { id: tenantId, admin, add, addMember, rest } = await newTenant();
    const member = await addMember();
    await defineLease(admin);
    let year = 2030;
    const nextEnd = async () => {
      const id = await add('b.pdf', lease(`31.03.${++year}`), member);
      return (await fieldsOf(member, id)).fields.end;
    };
    const first = await add('a.pdf', lease('31.03.2027'));
    const change = async (method: string, path: string, json?: object) => {
      await admin.ok(method, `/documents/${first}${path}`, { json });
      await rest();
    };
    expect((await admin.get(EXAMPLES)).items).toEqual([]);

    await change('PATCH', '/fields', { end: '31.03.2027' });
    expect(await nextEnd()).toMatchObject({ value: '2031-03-31', source: 'learned', page: 1 });
    expect((await admin.get(EXAMPLES)).items).toMatchObject([
      { field: 'end', documentId: first, places: [{ before: expect.stringMatching(/und endet am$/) }] },
    ]);
    expect((await member.get(EXAMPLES)).items).toEqual([]);

    await admin.ok('DELETE', `${EXAMPLES}?field=end`);
    await change('PATCH', '/fields', { rent: '780' });
    expect((await nextEnd()).value).toBeNull();
    await admin.ok('DELETE', '/memory');
    expect((await admin.get(EXAMPLES)).items).toEqual([]);

    await change('PATCH', '/fields', { end: '2027-03-31' });
    expect((await admin.get(EXAMPLES)).items).toMatchObject([{ field: 'end' }]);
    await change('DELETE', '');
    expect((await nextEnd()).value).toBeNull();
    await change('POST', '/restore');
    await change('DELETE', '/fields');
    const rows = system.db.selectFrom('fieldExamples').select('key').where('tenantId', '=', tenantId);
    expect(await rows.execute()).toEqual([]);
  });

  test('a custodial tenant reads by label and stores no example', async () => {
    const tenant = await system.createTenant('custodial');
    await setSettings(tenant.admin, { autoExtract: true });
    await defineLease(tenant.admin);
    const [manager, member] = [await tenant.addMember('manager'), await tenant.addMember()];
    const { id } = await member.ingest('a.pdf', lease('31.03.2027'), {
      query: { originManagerId: manager.id },
    });
    await idle(system, tenant.id);
    const { fields } = await member.ok('PATCH', `/documents/${id}/fields`, { json: { end: '2027-03-31' } });
    await idle(system, tenant.id);
    expect(fields.rent.value).toBe('780.00');
    expect(
      await system.db.selectFrom('fieldExamples').select('key').where('documentId', '=', id).execute(),
    ).toEqual([]);
  });

  test('a lease that is read as an invoice on request gets no seller', async () => {
    const { admin, add, rest } = await newTenant();
    const id = await add('a.pdf', lease('31.03.2027'));
    await admin.post(`/documents/${id}/fields/extractions`, {});
    await rest();
    expect((await fieldsOf(admin, id)).fields.seller.value).toBeNull();
  });

  test('a standing consent covers no type with only own fields that it does not name', async () => {
    const { admin, add, rest } = await newTenant({
      consentedEngines: ['openai'],
      consentedTypes: ['resume'],
    });
    await defineLease(admin);
    const id = await add('a.pdf', lease('31.03.2027'));
    const path = `/documents/${id}/fields`;
    await admin.post(`${path}/extractions`, {});
    await rest();
    expect((await fieldsOf(admin, id)).fields.rent).toMatchObject({ value: '780.00', source: 'builtin' });
    expect(await factsOf(id, 'DOCUMENT_SENT_FOR_FIELDS')).toEqual([]);
    expect((await admin.get(`${path}/estimate?engine=openai`)).needsConsent).toBe(true);
    const refused = await admin.call('POST', `${path}/extractions`, { json: { engine: 'openai' } });
    expect(refused.body.code).toBe('CONSENT_REQUIRED');

    openAi.replies.push(completion({ rent: '780', end: '2027-03-31' }));
    await admin.post(`${path}/extractions`, { engine: 'openai', consent: true });
    await rest();
    expect((await fieldsOf(admin, id)).fields.end.source).toBe('openai');
  });

  test('a typed value is marked where it stands, and not where another was read', async () => {
    const { admin, add, rest } = await newTenant();
    await defineLease(admin);
    const id = await add('a.pdf', lease('31.03.2027'));
    const boxOf = async (rent: string) => {
      await admin.ok('PATCH', `/documents/${id}/fields`, { json: { rent } });
      await rest();
      return (await fieldsOf(admin, id)).fields.rent.box;
    };
    const { box } = (await fieldsOf(admin, id)).fields.rent;
    expect((await boxOf('2340'))[1]).toBeGreaterThan(box[1]);
    expect(await boxOf('999')).toBeNull();
    expect(await boxOf('780')).toEqual(box);
  });

  test("a model gets the type's schema on record, and is asked again about the same bytes only under another", async () => {
    const { admin, add, addMember } = await newTenant({
      consentedEngines: ['openai'],
      consentedTypes: ['lease'],
    });
    await defineLease(admin);
    const [file, sent] = [lease('31.03.2027'), openAi.requests.length];
    openAi.replies.push(completion({ rent: '780', end: '2027-03-31' }));
    const id = await add('a.pdf', file);
    const copy = await add('copy.pdf', file, await addMember());
    const end = { value: '2027-03-31', source: 'openai', page: 1, doubt: null };
    for (const each of [id, copy]) expect((await fieldsOf(admin, each)).fields).toMatchObject({ end });
    expect(openAi.requests).toHaveLength(sent + 1);
    expect(await factsOf(id, 'DOCUMENT_SENT_FOR_FIELDS')).toMatchObject([
      { facts: { engine: 'openai', consent: 'standing' } },
    ]);

    await defineLease(admin, [...LEASE_FIELDS, { key: 'floor', name: 'Floor', type: 'number' }]);
    openAi.replies.push(completion({ rent: '780', end: '2027-03-31', floor: '9' }));
    const third = await fieldsOf(admin, await add('third.pdf', file, await addMember()));
    expect(third).toMatchObject({
      confidence: 0.5,
      fields: { floor: { value: '9', doubt: expect.any(String) } },
    });
  });

  test("an invoice's invented values are doubted, and its invented lines are not used", async () => {
    const { admin, add } = await newTenant({ consentedEngines: ['openai'] });
    const lines = [{ description: 'Ink', quantity: null, unitPrice: null, amount: '77.00' }];
    openAi.replies.push(completion({ ...mapFields(() => null), total: '120', orderNumber: 'X-9', lines }));
    expect(await fieldsOf(admin, await add('a.pdf', INVOICE))).toMatchObject({
      source: 'openai',
      fields: { total: { source: 'openai', doubt: null }, orderNumber: { doubt: expect.any(String) } },
      lines: [],
    });
  });
});

function mailWith(files: Record<string, string>): string {
  const attachments = Object.entries(files).map(([name, content]) =>
    [
      '--part',
      `Content-Type: application/octet-stream\r\nContent-Disposition: attachment; filename="${name}"`,
      `Content-Transfer-Encoding: base64\r\n\r\n${Buffer.from(content).toString('base64')}`,
    ].join('\r\n'),
  );
  return [
    'From: a@example.test\r\nTo: b@example.test\r\nSubject: Invoice no. A-1\r\nMIME-Version: 1.0',
    'Content-Type: multipart/mixed; boundary=part\r\n',
    '--part\r\nContent-Type: text/plain\r\n\r\nAmount due: $357.00',
    ...attachments,
    '--part--',
  ].join('\r\n');
}

test('a mail with three invoices gives three linked results, and no more when it is read again', async () => {
  const { admin, add, rest } = await newTenant({ splitMailAttachments: true });
  const fields = [{ key: 'costCentre', name: 'Cost centre', type: 'text' }];
  await admin.ok('PUT', '/document-types/invoice', { json: { name: 'Invoice', fields } });
  const files = ['A-1', 'A-2', 'A-3'].map((number) => [`${number}.xml`, ublInvoice({ number })]);
  const mailId = await add('mail.eml', mailWith(Object.fromEntries(files)));
  await admin.post(`/documents/${mailId}/extractions`, {});
  await rest();

  const { items } = await admin.get('/reviews');
  expect(items.map((item: Json) => item.summary.number).sort()).toEqual(['A-1', 'A-2', 'A-3']);
  expect((await admin.get('/documents', { source: 'attachment' })).items).toHaveLength(3);
  const links = await admin.get(`/documents/${mailId}/attachments`);
  expect(links.attachments.map((link: Json) => link.fileName)).toEqual(['A-1.xml', 'A-2.xml', 'A-3.xml']);
  expect((await admin.get(`/documents/${items[0].documentId}/attachments`)).mails).toEqual([
    { documentId: mailId, fileName: 'mail.eml' },
  ]);
});

test('an attachment waits for room in the queue, and a refused one says why', async () => {
  const tenant = await newTenant();
  const { admin, add, rest } = tenant;
  const mail = mailWith({ 'a.html': '<!doctype html><html><body>Hello</body></html>', 'b.txt': 'Buy milk.' });
  const mailId = await add('mail.eml', mail);
  await setSettings(admin, { splitMailAttachments: true, allowedMediaTypes: ['text/plain'] });
  await limitQueue(system, tenant, 1);
  const blocker = await admin.post('/uploads', { fileName: 'c.txt', size: 1 });
  await admin.ok('PATCH', `/documents/${mailId}`, { json: { docType: null } });
  await until('the split to wait', () =>
    system.db
      .selectFrom('jobAttempts')
      .select('jobId')
      .where('tenantId', '=', tenant.id)
      .where('outcome', '=', 'snoozed')
      .executeTakeFirst(),
  );
  const links = async () => (await admin.get(`/documents/${mailId}/attachments`)).attachments;
  expect(await links()).toEqual([]);

  await admin.ok('DELETE', `/uploads/${blocker.id}`);
  await rest();
  expect(await links()).toMatchObject([
    { documentId: null, refusal: expect.stringContaining('text/html') },
    { fileName: 'b.txt', refusal: null },
  ]);
});

test('a mail with more than 100 attachments says which were left in it', async () => {
  const { admin, add } = await newTenant({ splitMailAttachments: true });
  // Empty files are refused at once, which keeps this quick.
  const files = Array.from({ length: 103 }, (_, n) => [`${n}.txt`, n === 99 || n === 101 ? `Note ${n}` : '']);
  const mailId = await add('mail.eml', mailWith(Object.fromEntries(files)));
  const { attachments } = await admin.get(`/documents/${mailId}/attachments`);
  expect(attachments.slice(99)).toMatchObject([
    { fileName: '99.txt', refusal: null },
    { documentId: null, refusal: expect.stringContaining('first 100 of 103') },
  ]);
});

test('a mail that was entered in error takes its attachments along, but not what is filed otherwise too', async () => {
  const { id: tenantId, admin, addMember } = await system.createTenant('custodial');
  await setSettings(admin, { autoExtract: true, splitMailAttachments: true });
  const [origin, member] = await Promise.all([addMember('manager'), addMember()]);
  const file = async (name: string, content: string): Promise<string> => {
    const { id } = await member.ingest(name, content, { query: { originManagerId: origin.id } });
    await idle(system, tenantId);
    return id;
  };
  await file('leaflet.txt', 'Opening hours');
  const forwarded = mailWith({ 'inner.txt': 'Blood count' })
    .replaceAll('--part', '--inner')
    .replace('=part', '=inner');
  const mailId = await file(
    'mail.eml',
    mailWith({ 'leaflet.txt': 'Opening hours', 'forwarded.eml': forwarded }),
  );
  const otherId = await file('other.eml', mailWith({ 'same.txt': 'Blood count' }));
  const seenBy = async (user: ApiClient) =>
    (await user.get('/documents')).items.map(({ fileName }: Json) => fileName).sort();
  const markInError = (id: string) =>
    origin.post(`/documents/${id}/entered-in-error`, { reason: 'Another patient' });
  expect(await seenBy(member)).toHaveLength(5);

  await markInError(mailId);
  expect(await seenBy(member)).toEqual(['inner.txt', 'leaflet.txt', 'other.eml']);
  await markInError(otherId);
  expect([await seenBy(member), await seenBy(origin)]).toEqual([['leaflet.txt'], ['leaflet.txt']]);
  expect((await origin.get('/records', { enteredInError: true })).items).toHaveLength(4);
});

test('an export whose member was disabled fails with the cause, and serves nothing', async () => {
  const tenant = await newTenant();
  const member = await tenant.addMember();
  const setDisabled = (disabledAt: Date | null) =>
    system.db.updateTable('members').set({ disabledAt }).where('id', '=', member.id).execute();
  const resume = await pause(system, tenant, 'extract');
  const { id } = await member.post('/exports', { format: 'csv' });
  await setDisabled(new Date());
  await resume();
  await tenant.rest();
  await setDisabled(null);

  expect(await member.get(`/exports/${id}`)).toMatchObject({
    status: 'failed',
    errorMessage: 'The member who asked for this export has been disabled.',
  });
  expect((await member.call('GET', `/exports/${id}/content`)).body.code).toBe('NOT_READY');
});

test('the review queues of all tenants are in the metrics', async () => {
  await addInvoice((await newTenant()).admin);
  const scrape = async () => (await fetch(`${system.opsUrls.scheduler}/metrics`)).text();
  expect(await until('metrics', scrape)).toMatch(/^dpq_review_pending [1-9]/m);
});
