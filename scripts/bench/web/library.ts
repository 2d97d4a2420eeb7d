import { type ApiClient, createTenantThrough, type Member, queryOnce } from '@dpq/testing';
import { NOTHING_LEFT_TO_DO } from '../harness/seeding.ts';

export interface Installation {
  uploadUrl: string;
  staff: ApiClient;
  database: { ownerUrl: string };
}

export interface Library {
  /** Reads every document. */
  admin: Member;
  /** Reads only the oldest 100, which are their own. */
  member: Member;
}

/**
 * Makes a tenant with `count` private documents, in 200 folders and with two of 50 tags each.
 * The oldest 100 have a folder, a tag and a type of their own, and the next 100 are in the bin.
 */
export async function createLibrary(
  { uploadUrl, staff, database }: Installation,
  count: number,
  isRelease: boolean,
): Promise<Library> {
  const { id: tenantId, admin, addMember } = await createTenantThrough(staff, uploadUrl);
  const member = await addMember();
  const { columns, values, afterwards } = isRelease
    ? { columns: '', values: '', afterwards: '' }
    : NOTHING_LEFT_TO_DO;
  const insert = `
    with numbered as (
      select gen_random_uuid() as id, n, n <= 100 as is_rare, n between 101 and 200 as is_deleted,
             case when n <= 100 then $1::uuid else $2::uuid end as uploader_id
      from generate_series(1, $3::integer) n),
    series as (insert into document_series (id, tenant_id) select id, $4::uuid from numbered)
    insert into documents (id, series_id, tenant_id, uploader_id, owner_id, file_name, title, folder, tags, doc_type,
                           media_type, size, sha256, storage_key, scan_verdict, status, archived_at, created_at${columns})
    select id, id, $4::uuid, uploader_id, uploader_id, 'letter-' || n || '.txt', 'Letter ' || n,
           case when is_rare then 'Attic' else 'Clients/' || n % 200 end,
           case when is_rare then array['antique'] else array['year-' || n % 10, 'topic-' || n % 40] end,
           case when is_rare then 'contract' else 'invoice' end,
           'text/plain', 1000, encode(sha256(id::text::bytea), 'hex'), $4::uuid || '/' || id, 'clean',
           case when is_deleted then 'ARCHIVED' else 'ACTIVE' end, case when is_deleted then now() end,
           now() - ($3 - n) * interval '10 minutes'${values}
    from numbered`;
  await queryOnce(database.ownerUrl, insert, [member.id, admin.id, count, tenantId]);
  if (afterwards) await queryOnce(database.ownerUrl, afterwards);
  await queryOnce(database.ownerUrl, 'vacuum analyze');
  return { admin, member };
}
