import { randomUUID } from 'node:crypto';
import { connect, createEmptyDatabase } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { readSqlFiles } from './migrate.ts';

const [tenant, member] = [randomUUID(), randomUUID()];
const ids = {};
let pool;

const query = async (text, ...values) => (await pool.query(text, values)).rows;

/** Adds a series with one version for each of `statuses`, each in a folder that is named after its number. */
async function addSeries(...statuses) {
  const [{ id }] = await query(
    'insert into document_series values (gen_random_uuid(), $1) returning id',
    tenant,
  );
  await query(
    `insert into documents (id, tenant_id, series_id, version, uploader_id, owner_id, file_name, title, folder, size,
       sha256, storage_key, status, scan_verdict, extraction_id, doc_type)
     select case version when 1 then $1 else gen_random_uuid() end, $2, $1, version, $3, $3, 'a', 'a', version, 1,
       'a', 'a', status, 'clean', gen_random_uuid(), 'invoice'
     from unnest($4::text[]) with ordinality as versions (status, version)`,
    id,
    tenant,
    member,
    statuses,
  );
  return id;
}

/** Adds an invoice with a history. Each approval is of an upload of its own. */
async function addInvoice(...history) {
  const id = await addSeries('ACTIVE');
  const record = (event, facts) =>
    query(
      "insert into activity_events (tenant_id, document_id, actor_type, event, facts) values ($1, $2, 'member', $3, $4)",
      tenant,
      id,
      event,
      facts,
    );
  for (const step of history) {
    if (!step.endsWith('approval')) {
      await record('DOCUMENT_FIELDS_CORRECTED', { fields: [step] });
      continue;
    }
    const [item] = await query(
      `insert into review_items (tenant_id, document_id, upload_id, uploader_id, duplicate, state, base_priority, due_at, decided_at)
       values ($1, $2, gen_random_uuid(), $3, false, 'approved', 0, now(), now()) returning id`,
      tenant,
      id,
      member,
    );
    if (step === 'approval') await record('REVIEW_APPROVED', { reviewId: item.id, revision: 2 });
  }
  return id;
}

beforeAll(async () => {
  ({ pool } = connect(await createEmptyDatabase()));
  const migrations = (await readSqlFiles()).filter(({ name }) => name.startsWith('migrations/'));
  const isReleased = ({ name }) => name < 'migrations/0110';
  for (const { text } of migrations.filter(isReleased)) await pool.query(text);

  await query("insert into tenants (id, slug, name, policy) values ($1, 'a', 'A', 'standard')", tenant);
  await query(
    "insert into members (id, tenant_id, email, name, role) values ($1, $2, 'a@example.test', 'A', 'admin')",
    member,
    tenant,
  );
  ids.moved = await addSeries('SUPERSEDED', 'ACTIVE');
  ids.deleted = await addSeries('SUPERSEDED', 'SUPERSEDED', 'ARCHIVED');
  ids.correctedBefore = await addInvoice('total', 'approval');
  ids.correctedAfter = await addInvoice('number', 'approval', 'total', 'iban');
  ids.approvedAgain = await addInvoice('approval', 'total', 'approval');
  ids.pruned = await addInvoice('unaudited approval');
  ids.prunedAndCorrected = await addInvoice('unaudited approval', 'iban');

  await query("insert into platform_settings (key, value) values ('globalMaxConcurrent', '8')");
  await query(
    `insert into job_lanes (lane, max_running, max_running_per_tenant)
     values ('deliver', null, null), ('extract', 8, 2), ('scan', 3, null)`,
  );

  for (const { name, text } of migrations) if (/^migrations\/0(11|12|470)/.test(name)) await pool.query(text);
});

test('earlier versions follow a document that was moved, and replace one that was deleted', async () => {
  const versionsOf = async (id) =>
    (await query('select status, folder from documents where series_id = $1 order by version', id)).map(
      Object.values,
    );
  expect(await versionsOf(ids.moved)).toEqual([
    ['SUPERSEDED', '2'],
    ['ACTIVE', '2'],
  ]);
  expect(await versionsOf(ids.deleted)).toEqual([
    ['SUPERSEDED', '2'],
    ['ACTIVE', '2'],
    ['ARCHIVED', '3'],
  ]);
});

test('an approval is reopened only if nobody has approved the corrections that followed it', async () => {
  const itemsOf = (id) =>
    query('select state, revision, changed_fields from review_items where document_id = $1', id);
  const approved = { state: 'approved', revision: 2, changed_fields: null };
  expect(await itemsOf(ids.correctedBefore)).toEqual([approved]);
  expect(await itemsOf(ids.approvedAgain)).toEqual([approved, approved]);
  expect(await itemsOf(ids.correctedAfter)).toEqual([
    { state: 'pending', revision: null, changed_fields: ['iban', 'total'] },
  ]);
});

test('an approval whose audit event was pruned holds for its type, and is reopened after a correction', async () => {
  const itemsOf = (id) => query('select state, decided_type from review_items where document_id = $1', id);
  expect(await itemsOf(ids.pruned)).toEqual([{ state: 'approved', decided_type: 'invoice' }]);
  expect(await itemsOf(ids.prunedAndCorrected)).toMatchObject([{ state: 'pending' }]);
});

test("a lane's cap is its own unless it equals the stored setting", async () => {
  const lanes = await query(
    'select lane, has_own_max_running, has_own_max_running_per_tenant from job_lanes order by lane',
  );
  expect(lanes.map(Object.values)).toEqual([
    ['deliver', false, false],
    ['extract', false, true],
    ['scan', true, false],
  ]);
});
