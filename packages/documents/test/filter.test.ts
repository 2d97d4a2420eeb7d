import { randomUUID } from 'node:crypto';
import { withTenant } from '@dpq/db';
import { createDatabase } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import {
  ACTIVITIES,
  activityOf,
  DOCUMENT_STATUSES,
  documentFilterSchema,
  documentsToList,
  filteredDocuments,
  hasActivity,
} from '../src/index.ts';

const [tenantId, memberId, batchId, correspondentId] = [
  randomUUID(),
  randomUUID(),
  randomUUID(),
  randomUUID(),
];
const viewer = { id: memberId, tenantId, role: 'admin', policy: 'standard' };
let database, wanted;

const asViewer = (work) => withTenant(database.as('upload-api').db, tenantId, work);

beforeAll(async () => {
  database = await createDatabase();
  const { db } = database.owner;
  await db
    .insertInto('tenants')
    .values({ id: tenantId, slug: 'filter', name: 'Test', policy: 'standard' })
    .execute();
  await db
    .insertInto('members')
    .values({ id: memberId, tenantId, email: 'a@example.test', name: 'A', role: 'admin' })
    .execute();
  await db
    .insertInto('batches')
    .values({ id: batchId, tenantId, createdBy: memberId, kind: 'upload' })
    .execute();
  await sql`
    with series as (
      insert into document_series (id, tenant_id)
      select gen_random_uuid(), ${tenantId} from generate_series(1, 3000) returning id)
    insert into documents (id, series_id, tenant_id, uploader_id, owner_id, file_name, title, size, sha256,
      storage_key, status, scan_verdict, folder, doc_type)
    select id, id, ${tenantId}, ${memberId}, ${memberId}, 'a', 'a', 1, id, id, 'ACTIVE', 'clean', id, 'letter'
    from series`.execute(db);
  await sql`insert into correspondents values (${correspondentId}, ${tenantId}, 'A', 'read', 1, 'a', 'a')`.execute(
    db,
  );
  ({ id: wanted } = await db.selectFrom('documents').select('id').limit(1).executeTakeFirstOrThrow());
  await db
    .updateTable('documents')
    .set({
      folder: 'Tax/2025',
      correspondentId,
      docType: 'invoice',
      mediaType: 'text/xml',
      splitState: 'declined',
      stackId: wanted,
      tags: ['paid'],
      source: 'mailbox',
      sourceName: 'Office',
      externalId: 'crm-7',
      metadata: { user: { id: 7 }, roles: ['a', 'b'] },
      documentDate: '2025-03-01',
    })
    .where('id', '=', wanted)
    .execute();
  await db.insertInto('batchItems').values({ tenantId, batchId, documentId: wanted }).execute();
  await sql`
    insert into invoices (document_id, tenant_id, content, sha256, reader, seller, issue_date, due_date, currency, total)
    select id, tenant_id, '', id, '', 'other', '2020-01-01', '2030-01-01', 'USD', 1 from documents`.execute(
    db,
  );
  await db
    .updateTable('invoices')
    .set({
      seller: 'muller kg',
      issueDate: '2025-03-01',
      dueDate: '2025-04-01',
      currency: 'EUR',
      total: '50',
    })
    .where('documentId', '=', wanted)
    .execute();
  await sql`
    insert into field_values (document_id, tenant_id, key, type, sort_key)
    select id, tenant_id, 'end', 'date', case when id = ${wanted} then 'd2027-03-31' else 'd2020-01-01' end
    from documents`.execute(db);
  await sql`analyze`.execute(db);
});

/** For each key, a value that selects the document and one that does not. */
const CASES = {
  status: [['ACTIVE', 'STORED'], ['STORED']],
  view: ['ready', 'failed'],
  source: ['mailbox', 'upload'],
  sourceName: ['Office', 'Home'],
  externalId: ['crm-7', 'CRM-7'],
  metadata: [
    { 'user.id': '7', roles: 'b' },
    { 'user.id': 7, roles: 'c' },
  ],
  uploaderId: [memberId, randomUUID()],
  correspondentId: [correspondentId, randomUUID()],
  docType: ['invoice', 'letter'],
  mediaType: ['text/xml', 'text/plain'],
  folder: ['/Tax/', 'Ta'],
  tag: ['paid', 'pai'],
  tags: [['paid'], ['paid', 'late']],
  anyTags: [['paid', 'late'], ['late']],
  withoutTags: [['late'], ['paid', 'late']],
  unfiled: [false, true],
  batchId: [batchId, randomUUID()],
  outdated: [false, true],
  splitState: ['declined', 'split'],
  get stackId() {
    return [wanted, randomUUID()];
  },
  group: ['folder:Tax/2025', 'folder:Tax'],
  inTotals: ['counted', 'duplicate'],
  createdFrom: ['2000-01-01', '9000-01-01'],
  createdBefore: ['9000-01-01', '2000-01-01'],
  dateFrom: ['2025-03-01', '2025-03-02'],
  dateTo: ['2025-03-01', '2025-02-28'],
  seller: ['MÜLLER', 'Meier'],
  issuedFrom: ['2025-03-01', '2025-03-02'],
  issuedTo: ['2025-03-01', '2025-02-28'],
  dueFrom: ['2025-04-01', '2025-04-02'],
  dueTo: ['2025-04-01', '2025-03-31'],
  totalMin: ['50.00', '50.01'],
  totalMax: ['50', '49.99'],
  currency: ['EUR', 'USD'],
  field: [{ 'end.from': '31.03.2027' }, { 'end.to': '2027-03-30' }],
  reviewState: ['none', 'approved'],
};

// The tests of versions cover `series`.
test.each(Object.keys(documentFilterSchema.omit({ series: true }).shape))(
  'the filter %s selects by its value',
  async (key) => {
    const counts = [];
    for (const value of CASES[key]) {
      const filter = documentFilterSchema.parse({ [key]: value });
      const found = await asViewer((tx) =>
        filteredDocuments(tx, viewer, filter).select('id').where('id', '=', wanted).execute(),
      );
      counts.push(found.length);
    }
    expect(counts).toEqual([1, 0]);
  },
);

test.each([
  ['month:2025-03', 1],
  ['month:2025-02', 0],
  ['month:', 2999],
  ['year:2025', 1],
  ['year:2024', 0],
  ['year:', 2999],
  ['tag:paid', 1],
  ['tag:', 2999],
  ['folder:', 0],
  [`correspondent:${correspondentId}`, 1],
  ['correspondent:', 2999],
  ...['month:2025-13', 'month:0000-01', 'month:2025', 'year:0000', 'year:x', 'correspondent:x'].map(
    (group) => [group, 0],
  ),
])('the group %s has %i documents', async (group, count) => {
  const found = await asViewer((tx) => filteredDocuments(tx, viewer, { group }).select('id').execute());
  expect(found).toHaveLength(count);
});

test.each([
  [{}, 'documents_newest'],
  [{ group: 'month:2025-03' }, 'documents_by_date'],
  [{ group: 'year:2025' }, 'documents_by_date'],
  [{ group: 'folder:Tax' }, 'documents_by_folder'],
  [{ group: 'tag:late' }, 'document_tags'],
  [{ group: `correspondent:${correspondentId}` }, 'documents_by_correspondent'],
  [{ series: true }, 'documents_newest'],
  [{ docType: 'invoice' }, 'documents_by_type'],
  [{ correspondentId }, 'documents_by_correspondent'],
  [{ folder: 'Tax' }, 'documents_by_folder'],
  [{ tag: 'late' }, 'document_tags'],
  [{ externalId: 'crm-7' }, 'external_id'],
  [{ metadata: { 'user.id': 7 } }, 'document_metadata'],
  [{ unfiled: true }, 'documents_unfiled'],
  [{ view: 'processing' }, 'documents_unsettled'],
  [{ status: ['PROCESSING_FAILED'] }, 'documents_unsettled'],
  [{ field: { 'end.from': '2027-01-01' } }, 'field_values_by_value'],
  [{ source: 'mailbox' }, 'documents_by_source'],
  [{ sourceName: 'Office' }, 'documents_by_source_name'],
  [{ mediaType: 'text/xml' }, 'documents_by_media_type'],
  [{ splitState: 'suggested' }, 'documents_by_split_state'],
  [{ batchId }, 'documents_pkey'],
  [{ dueTo: '2025-12-31' }, 'invoices_by_due_date'],
  [{ issuedFrom: '2025-01-01' }, 'invoices_by_issue_date'],
  [{ currency: 'EUR' }, 'invoices_by_currency'],
  [{ totalMin: '40' }, 'invoices_by_total'],
])('a list filtered by %j reads the index %s', async (filter, index) => {
  const plan = await asViewer((tx) =>
    filteredDocuments(tx, viewer, filter)
      .selectAll()
      .orderBy('createdAt', 'desc')
      .orderBy('id', 'desc')
      .limit(50)
      .explain(),
  );
  expect(JSON.stringify(plan)).toContain(index);
  expect(JSON.stringify(plan).includes('invoices')).toBe(index.startsWith('invoices'));
});

test.each([
  ['MÜLLER K', 1],
  ['kg', 1],
  ['k', 1],
  ['r', 3000],
  ['zz', 0],
  ['the', 2999],
  ['nobody', 0],
])(
  'a list of the seller %s has %i documents, whether its name is rare, short or common',
  async (seller, count) => {
    const found = await asViewer(async (tx) =>
      (await documentsToList(tx, viewer, { seller })).select('id').execute(),
    );
    expect(found).toHaveLength(count);
  },
);

test('SQL and TypeScript agree on what is in progress', async () => {
  const { rows } = await sql`
    select *, array_remove(array[${sql.join(ACTIVITIES.map((name) => sql`case when ${hasActivity(name)} then ${name} end`))}], null) as activities
    from (
      select * from unnest(${DOCUMENT_STATUSES}::text[]) status, unnest(array[null, 'extract']) stage,
        unnest(array[null, now()]) next_retry_at
    ) documents`.execute(database.owner.db);
  expect(rows).toHaveLength(32);
  expect(rows.map((row) => row.activities)).toEqual(rows.map((row) => [activityOf(row)].filter(Boolean)));
});
