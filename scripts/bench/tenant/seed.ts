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

/** A tenant whose rows are written straight into the database. */
export async function seed(system: System, size: number): Promise<TestTenant> {
  const tenant = await system.createTenant();
  await addDocuments(system, tenant, size);
  await addValues(system, tenant);
  await addColleagues(system, tenant, size);
  await sql`vacuum analyze`.execute(system.db);
  return tenant;
}
