import type { Db } from '@dpq/db';
import { sql } from 'kysely';
import { NOTHING_LEFT_TO_DO } from '../harness/seeding.ts';

const TENANTS = 100;

/**
 * Fills a database with documents that arrived evenly over 90 days, each with its history. Of every 1,000,
 * 2 are processing, 1 is retrying, 5 need attention, 2 are infected and 10 were resolved: the open lists grow
 * with the platform, as if nobody tended them.
 */
export async function fillPlatform(db: Db, documents: number): Promise<void> {
  const { columns, values, afterwards } = NOTHING_LEFT_TO_DO;
  await sql
    .raw(
      `
    insert into tenants (id, slug, name)
    select (lpad(to_hex(n), 12, '0') || '40009000000000000000')::uuid, 'tenant-' || n, 'Tenant ' || n from generate_series(0, ${TENANTS - 1}) as n;
    insert into members (id, tenant_id, email, name, role)
    select id, id, slug || '@example.test', name, 'admin' from tenants where slug like 'tenant-%';

    create temporary view drawn as
    select n, (lpad(to_hex(n), 12, '0') || '40008000000000000000')::uuid as id,
           (lpad(to_hex(n / 7 % ${TENANTS}), 12, '0') || '40009000000000000000')::uuid as tenant_id,
           now() - interval '90 days' * (1 - n::float8 / ${documents}) - interval '5 seconds' as at,
           n % 1000 = 2 as retrying,
           case when n % 1000 < 2 then 'PROCESSING' when n % 1000 < 8 then 'PROCESSING_FAILED'
                when n % 1000 < 10 then 'INFECTED' when n % 1000 < 20 then 'ARCHIVED' else 'ACTIVE' end as status,
           case when n % 1000 in (2, 3) then 'TRANSIENT' when n % 1000 between 4 and 19 then 'PERMANENT' end as error_type
    from generate_series(1, ${documents}) as n;

    insert into document_series (id, tenant_id) select id, tenant_id from drawn;
    insert into documents (id, tenant_id, series_id, uploader_id, owner_id, file_name, title, size, sha256,
      storage_key, status, stage, scan_verdict, scanned_at, error_type, error_code, failed_at, next_retry_at,
      processing_started_at, created_at, updated_at${columns})
    select id, tenant_id, id, tenant_id, tenant_id, n || '.pdf', n::text, 50000, md5(n::text), id::text, status,
           case when status like 'PROCESSING%' then 'extract' end,
           case when status = 'INFECTED' then 'infected' else 'clean' end, at, error_type,
           case error_type when 'TRANSIENT' then 'TIMEOUT' when 'PERMANENT' then 'CORRUPT_FILE' end,
           case when error_type is not null then at end, case when retrying then now() + interval '1 day' end, at, at,
           now() + interval '1 day' -- or the scheduler would repair those under way, which have no jobs
           ${values}
    from drawn;
    ${afterwards};
    insert into processing_outcomes (tenant_id, document_id, uploader_id, outcome, error_type, attempts, size,
      started_at, completed_at)
    select tenant_id, id, tenant_id,
           case status when 'ACTIVE' then 'active' when 'ARCHIVED' then 'resolved' when 'INFECTED' then 'infected'
                else 'rejected' end,
           error_type, 1, 50000, at, at + interval '3 seconds'
    from drawn where status <> 'PROCESSING' and not retrying;
    drop view drawn`,
    )
    .execute(db);
  await sql`vacuum analyze documents, processing_outcomes, tenants, members`.execute(db);
}
