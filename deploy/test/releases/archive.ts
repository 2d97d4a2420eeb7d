// What the released version is given to keep. All names and documents are made up.
import { ApiClient, createTenantThrough, EICAR, textPdf, until } from '@dpq/testing';
import { compoundFile, mail, zip } from '../../../packages/extraction/src/formats/test/samples.ts';
import { lockedPdf, scannedPdf } from '../../../packages/extraction/test/scans.ts';
import { fieldsOf, setSettings } from '../../../packages/fields/test/invoice-api.ts';
import { answerOf } from './answers.ts';
import { dueJobs } from './fixture.ts';

export const invoicePdf = (number: string, item: string) =>
  textPdf(
    [
      'Walross Aufzüge GmbH',
      'Invoice',
      `Invoice number: ${number}`,
      'Invoice date: 2025-03-14',
      `Maintenance of the ${item}`,
      'Net 100.00 EUR',
      'VAT 19% 19.00 EUR',
      'Total 119.00 EUR',
    ].join('\n'),
  );

export const idle = (system) => until('an idle queue', async () => (await dueJobs(system)).length === 0);

/** Sessions end, so the fixture keeps an API key for everyone. */
export async function withKey(member) {
  const { key } = await member.post('/api-keys', { name: 'Fixture' });
  return Object.assign(new ApiClient(member.url, key), { id: member.id });
}

const below = (document, ...suffixes: string[]) =>
  suffixes.map((suffix) => `/documents/${document.id}${suffix}`);
const READ = [
  '',
  '/content',
  '/text',
  '/elements',
  '/chunks',
  '/extractions',
  '/thumbnail',
  '/pages/1/preview',
];
const FIELDS = ['/classification', '/fields', '/fields/file?format=json', '/fields/file?format=parquet'];

/** An invoice that is corrected, shared, approved and exported, and a PDF that was unlocked with its password. */
async function addCommonDocuments(system, { holder, reader, corrector }) {
  const query = { title: 'March', folder: 'Bills/2025', tags: 'lift', documentDate: '2025-03-20' };
  const invoice = await holder.ingest('invoice.pdf', invoicePdf('W-1001', 'paternoster'), { query });
  await holder.post(`/documents/${invoice.id}/grants`, { subjectId: reader.id });
  await fieldsOf(holder, invoice.id);
  await corrector.ok('PATCH', `/documents/${invoice.id}/fields`, { json: { total: '1.23' } });
  const review = await until('a review', async () => (await corrector.get('/reviews')).items[0]);
  await corrector.post(`/reviews/${review.id}/approve`, {});
  const exported = await holder.post('/exports', { format: 'csv' });

  const locked = await holder.ingest(
    'locked.pdf',
    lockedPdf(textPdf('The combination is marmalade'), 'sesame'),
  );
  await holder.post(`/documents/${locked.id}/extractions`, { password: 'sesame' });
  await idle(system);
  const paths = [
    ...below(invoice, ...READ, ...FIELDS, '/grants', '/events'),
    ...below(locked, ...READ),
    `/exports/${exported.id}`,
    `/exports/${exported.id}/content`,
    '/documents',
    '/notifications',
  ];
  return { invoice, locked, paths };
}

async function fillStandard(system) {
  const tenant = await createTenantThrough(system.staff, system.uploadUrl);
  const [admin, member, outsider] = await Promise.all(
    [tenant.admin, await tenant.addMember(), await tenant.addMember()].map(withKey),
  );
  await setSettings(admin, { splitMailAttachments: true, supportContact: 'The front desk' });
  await admin.ok('PUT', '/document-types/minutes', { json: { name: 'Minutes', folder: 'Board' } });
  await admin.post('/classification-rules', { docType: 'minutes', phrases: ['quorum'] });
  const { invoice, locked, paths } = await addCommonDocuments(system, {
    holder: admin,
    reader: member,
    corrector: admin,
  });

  const first = await admin.ingest('minutes.txt', 'A quorum of four discussed the gutter.');
  const second = await admin.ingest('minutes.txt', 'A quorum of five discussed the chimney.', {
    path: `/documents/${first.id}/versions`,
  });
  await admin.post(`/records/${second.id}/holds`, { reason: 'A dispute over the roof' });
  const scan = await admin.ingest('scan.pdf', await scannedPdf('The lighthouse is painted'));
  await idle(system);
  await admin.ok('PATCH', `/documents/${scan.id}`, { json: { docType: 'contract' } });
  const letter = await admin.ingest('letter.eml', mail('See the list.', { 'list.txt': 'Turnips and leeks' }));
  const infected = await admin.ingest('eicar.txt', EICAR);
  const failed = await admin.ingest('damaged.pdf', textPdf('Cut short').subarray(0, 40));
  const deleted = await admin.ingest('deleted.txt', 'A draft about the greenhouse');
  await idle(system);
  await admin.ok('DELETE', `/documents/${deleted.id}`);

  return {
    kept: {
      key: admin.token,
      invoice: invoice.id,
      locked: locked.id,
      held: second.id,
      scan: scan.id,
      deleted: deleted.id,
    },
    login: { tenant: tenant.slug, email: tenant.admin.email, password: tenant.admin.password },
    words: { paternoster: invoice.id, marmalade: locked.id, chimney: second.id, lighthouse: scan.id },
    reads: [
      [admin, ...paths, ...below(scan, ...READ), ...below(letter, '/attachments'), ...below(deleted, '')],
      [
        admin,
        ...below(first, '', '/content'),
        ...below(second, '', '/versions'),
        `/records/${second.id}/holds`,
      ],
      [admin, ...below(infected, '', '/content'), ...below(failed, ''), '/documents?totalMax=2'],
      [admin, '/tenant', '/members', '/folders', '/tags', '/document-types', '/classification-rules'],
      [member, ...below(invoice, '/content'), '/me'],
      [outsider, ...below(invoice, '')],
      [system.staff, `/processing/documents/${infected.id}`, `/processing/documents/${failed.id}`],
    ],
  };
}

async function fillCustodial(system) {
  const tenant = await createTenantThrough(system.staff, system.uploadUrl, 'custodial');
  const [admin, manager, member] = await Promise.all(
    [tenant.admin, await tenant.addMember('manager'), await tenant.addMember()].map(withKey),
  );
  await setSettings(admin, { autoExtract: true });
  const { invoice, locked, paths } = await addCommonDocuments(system, {
    holder: manager,
    reader: member,
    corrector: member,
  });
  await admin.post(`/records/${invoice.id}/holds`, { reason: 'An audit' });
  return {
    tenant,
    kept: { key: manager.token, invoice: invoice.id, locked: locked.id, held: invoice.id },
    words: { paternoster: invoice.id, marmalade: locked.id },
    reads: [
      [manager, ...paths, `/records/${invoice.id}`, `/records/${invoice.id}/readers`],
      [member, ...below(invoice, '/text')],
      [
        admin,
        ...below(invoice, ''),
        `/records/${invoice.id}/holds`,
        '/tenant/retention',
        `/audit?documentId=${invoice.id}&limit=200`,
      ],
    ],
  };
}

/** What a release may have stored in a way that a later one corrects. No answers are noted about these. */
async function addOddities(system) {
  const admin = await withKey((await createTenantThrough(system.staff, system.uploadUrl)).admin);
  const add = async (...upload) => (await admin.ingest(...upload)).id;
  const decomposed = 'März'.normalize('NFD');
  const locked = compoundFile({ EncryptionInfo: 'x', EncryptedPackage: 'x' });
  return {
    key: admin.token,
    decomposed: await add(`${decomposed}.txt`, 'From macOS', {
      query: { folder: decomposed, tags: `${decomposed},tax,März` },
    }),
    composed: await add('März.txt', 'From Linux', { query: { folder: 'März' } }),
    cut: await add(`${'x'.repeat(250)}😀.txt`, 'A long name'),
    lockedOffice: [
      await add('locked.docx', locked),
      await add('locked.zip', zip({ 'a.txt': 'Open', 'b.docx': locked })),
    ],
    openArchive: await add('open.zip', zip({ 'a.txt': 'Open' })),
  };
}

/** Fills a standard and a custodial tenant, and notes what the APIs answer about them. */
export async function fillArchive(system) {
  const [standard, custodial] = [await fillStandard(system), await fillCustodial(system)];
  const oddities = await addOddities(system);
  await idle(system);
  const answers = [];
  for (const [client, ...paths] of [...standard.reads, ...custodial.reads]) {
    const api = client === system.staff ? 'adminUrl' : 'uploadUrl';
    for (const path of paths)
      answers.push({ api, key: client.token, path, ...(await answerOf(client, path)) });
  }
  const tenants = {
    standard: { ...standard.kept, words: standard.words },
    custodial: { ...custodial.kept, words: custodial.words },
  };
  return {
    custodialTenant: custodial.tenant,
    archive: { answers, oddities, login: standard.login, tenants },
  };
}
