import { withTenant } from '@dpq/db';
import { createDatabase } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { sql } from 'kysely';

const [OWN, OTHER] = [crypto.randomUUID(), crypto.randomUUID()];
const TENANT_SERVICES = ['upload-api', 'scan-worker', 'extract-worker'];

/** The tables in which admin-api reads tenants' rows. None of them may hold what is inside a document. */
const OPEN_TO_STAFF = [
  'activity_events',
  'admissions',
  'batches',
  'daily_usage',
  'document_series',
  'documents',
  'extractions',
  'job_attempts',
  'job_tenant_limits',
  'jobs',
  'members',
  'processing_outcomes',
  'standing_consents',
  'upload_sessions',
];

let database, tables;
const serviceRoles = () => Object.values(database.urls).map((url) => new URL(url).username);
const asOwner = async (query) => (await query.execute(database.owner.db)).rows;

/**
 * Gives every table with a `tenant_id` one row for each of two tenants, whatever its other columns are. To that
 * end this database loses its constraints and triggers. Its policies and privileges stay as they were migrated.
 */
beforeAll(async () => {
  database = await createDatabase();
  tables = (
    await asOwner(sql`
      select c.relname as name from pg_class c join pg_attribute a on a.attrelid = c.oid
      where c.relnamespace = 'public'::regnamespace and c.relkind in ('r', 'p') and a.attname = 'tenant_id'
      order by 1`)
  ).map(({ name }) => name);
  const loosenings = await asOwner(sql`
    select format('alter table %s drop constraint if exists %I cascade', conrelid::regclass, conname) as statement
    from pg_constraint where connamespace = 'public'::regnamespace and conrelid <> 0 and contype <> 't'
    union all
    select format('alter table %I disable trigger user', name) from unnest(${tables}::text[]) name
    union all
    select format('alter table %I alter %I drop not null', table_name, column_name) from information_schema.columns
    where table_schema = 'public' and table_name = any (${tables}) and is_nullable = 'NO' and is_identity = 'NO'`);
  const inserts = tables.map((name) => `insert into "${name}" (tenant_id) values ('${OWN}'), ('${OTHER}')`);
  await asOwner(sql.raw([...loosenings.map(({ statement }) => statement), ...inserts].join(';')));
});

/** The rows that a statement gives, and none if the role may not run it. */
async function rowsOf(service, tenantId, query) {
  const { db } = database.as(service);
  try {
    return (await (tenantId ? withTenant(db, tenantId, (tx) => query.execute(tx)) : query.execute(db))).rows;
  } catch (error) {
    if (error.code !== '42501') throw error;
    return [];
  }
}

async function tablesWhere(holds) {
  const found = [];
  for (const name of tables) if (await holds(sql.table(name))) found.push(name);
  return found;
}

const tablesShowing = (shown, service, tenantId) =>
  tablesWhere(async (table) => {
    const rows = await rowsOf(service, tenantId, sql`select tenant_id from ${table}`);
    return rows.some((row) => row.tenantId === shown);
  });

test('every table that names a tenant has row-level security, or is closed to all services', async () => {
  expect(tables).toEqual(expect.arrayContaining(['documents', 'chunks', 'grants', 'jobs', 'invoices']));
  const unguarded = sql`
    select relname from pg_class
    where relnamespace = 'public'::regnamespace and relname = any (${tables}) and not relrowsecurity
      and exists (select from unnest(${serviceRoles()}::text[]) role where has_any_column_privilege(role, oid, 'select, insert, update'))`;
  expect(await asOwner(unguarded)).toEqual([]);
});

test.each(TENANT_SERVICES)(
  "a query of %s without a filter shows one tenant's rows, and none without a tenant",
  async (service) => {
    expect(await tablesShowing(OWN, service, OWN)).toEqual(
      expect.arrayContaining(['documents', 'chunks', 'invoices']),
    );
    expect(await tablesShowing(OTHER, service, OWN)).toEqual([]);
    expect(await tablesShowing(OWN, service, undefined)).toEqual([]);
  },
);

test.each(TENANT_SERVICES)("%s cannot add, take over or delete another tenant's rows", async (service) => {
  const tampered = await tablesWhere(async (table) => {
    await rowsOf(service, OWN, sql`insert into ${table} (tenant_id) values (${OTHER})`);
    await rowsOf(service, OWN, sql`update ${table} set tenant_id = ${OTHER}`);
    const afterWrites = await asOwner(sql`select from ${table} where tenant_id = ${OTHER}`);
    await rowsOf(service, crypto.randomUUID(), sql`delete from ${table}`);
    const afterDeletes = await asOwner(sql`select from ${table} where tenant_id = ${OTHER}`);
    return afterWrites.length !== 1 || afterDeletes.length !== 1;
  });
  expect(tampered).toEqual([]);
});

test('staff read only the tables of processing state, also when they claim to act for a tenant', async () => {
  expect(await tablesShowing(OWN, 'admin-api', OWN)).toEqual(OPEN_TO_STAFF);
});

test('staff cannot call the functions that read content past row-level security', async () => {
  const role = new URL(database.urls['admin-api']).username;
  const callable = await asOwner(sql`
    select proname from pg_proc
    where pronamespace = 'public'::regnamespace and prosecdef and has_function_privilege(${role}, oid, 'execute')
      and prosrc ~ '\\m(chunks|document_terms|invoices|derived_files|tenant_keys|extraction_ranges)\\M'`);
  expect(callable).toEqual([]);
});

test('no service role is the owner or bypasses row-level security, and no view does it for them', async () => {
  const privileged = sql`
    select rolname from pg_roles
    where rolname = any (${serviceRoles()})
      and (rolsuper or rolbypassrls or pg_has_role(oid, (select relowner from pg_class where oid = 'public.documents'::regclass), 'member'))
    union all
    select relname from pg_class
    where relnamespace = 'public'::regnamespace and relkind in ('v', 'm')
      and 'security_invoker=true' <> all (coalesce(reloptions, '{}'))`;
  expect(await asOwner(privileged)).toEqual([]);
});
