import type { System, TestTenant } from '@dpq/testing';
import { sql } from 'kysely';
import { addColleagues } from './members.ts';

const FIELDS = [
  { key: 'rent', name: 'Rent', type: 'money' },
  { key: 'end', name: 'End', type: 'date' },
  { key: 'unit', name: 'Unit', type: 'text' },
  { key: 'pets', name: 'Pets', type: 'boolean' },
];

/** One document a minute, every other one a lease. A document's number is its `size`, for the steps that follow. */
async function addDocuments(system: System, { id, admin }: TestTenant, size: number): Promise<void> {
  await sql`
    with numbered as (select gen_random_uuid() as id, n from generate_series(1, ${size}::int) n),
    series as (insert into document_series (id, tenant_id) select id, ${id} from numbered)
    insert into documents (id, series_id, tenant_id, uploader_id, owner_id, file_name, title, size, sha256, storage_key,
      status, scan_verdict, doc_type, created_at)
    select id, id, ${id}, ${admin.id}, ${admin.id}, n || '.pdf', n || '.pdf', n, id, id,
      'ACTIVE', 'clean', case when n % 2 = 0 then 'lease' else 'letter' end, now() - n * interval '1 minute'
    from numbered`.execute(system.db);
}

/** Rents from 300 to 2,299 and ends on 3,650 days, spread evenly, and a unit that no other lease has. */
async function addValues(system: System, { admin }: TestTenant): Promise<void> {
  await admin.ok('PUT', '/document-types/lease', { json: { name: 'Lease', fields: FIELDS } });
  await sql`
    with leases as (
      select id, tenant_id, size, 300 + abs(hashtext('r' || size)) % 2000 as rent, hashtext('p' || size) % 4 = 0 as pets,
        to_char(date '2025-01-01' + abs(hashtext('e' || size)) % 3650, 'YYYY-MM-DD') as last_day
      from documents where doc_type = 'lease'
    ), stored as (
      insert into invoices (document_id, tenant_id, content, sha256, reader, is_invoice)
      select id, tenant_id, '', id, '', false from leases
    )
    insert into field_values (document_id, tenant_id, key, type, value, sort_key)
    select id, tenant_id, field.* from leases, lateral (values
      ('rent', 'money', rent || '.00', 'n' || (rent + 100000000000000)),
      ('end', 'date', last_day, 'd' || last_day),
      ('unit', 'text', 'U' || size, 'tu' || size),
      ('pets', 'boolean', pets::text, 'b' || pets)
    ) field`.execute(system.db);
}

/**
 * 40 tags, ten years of dates, and a correspondent for every 100 documents. Every fourth document
 * is an invoice with a total, and every tenth has no date and no sender. Only the 20 oldest are antique.
 */
async function addFiling(system: System, { id }: TestTenant, size: number): Promise<void> {
  await sql`
    with senders as (
      insert into correspondents (tenant_id, name, name_source, name_confidence, name_key, reversed_key)
      select ${id}, md5(n::text), 'person', 1, md5(n::text), n from generate_series(0, ${size / 100 - 1}::int) n
      returning id, reversed_key::int as n
    )
    update documents set
      tags = case when size > ${size - 20} then '{antique}' else array['t' || size % 20, 'u' || size / 20 % 20] end,
      document_date = case when size % 10 > 0 then date '2016-01-01' + abs(hashtext('d' || size)) % 3650 end,
      correspondent_id = case when size % 10 > 0 then senders.id end
    from senders where senders.n = abs(hashtext('c' || size)) % ${size / 100}`.execute(system.db);
  await sql`
    insert into invoices (document_id, tenant_id, content, sha256, reader, currency, total)
    select id, tenant_id, '', id, '', 'EUR', abs(hashtext('t' || size)) % 500000 / 100.0
    from documents where size % 4 = 1`.execute(system.db);
}

/** A tenant whose rows are written straight into the database. */
export async function seed(system: System, size: number): Promise<TestTenant> {
  const tenant = await system.createTenant();
  await addDocuments(system, tenant, size);
  await addFiling(system, tenant, size);
  await addValues(system, tenant);
  await addColleagues(system, tenant, size);
  await sql`vacuum analyze`.execute(system.db);
  return tenant;
}
