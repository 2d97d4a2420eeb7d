create or replace function granted_series(p_member uuid) returns setof uuid
language sql stable parallel safe as $$
  select series_id from grants
  where subject_id = any (array(select * from subjects_of(p_member))) and revoked_at is null
$$;

-- What the paths of the subfolders of some folders begin with.
create or replace function subfolder_prefixes(folders text[]) returns text[]
language sql immutable strict parallel safe as $$
  select array(select folder || '/' from unnest(folders) folder)
$$;

drop function if exists readable_documents(uuid, uuid, text, text), readable_documents(uuid, uuid, text, text, text[]);

-- Who may read what, in one place. Plain SQL without options, so that the planner inlines it.
--
-- Every alternative has an index. A list may pass the folders that are granted to the member, as it passes their
-- role. The planner then knows whether they read much of the tenant, and it takes the newest documents in order, or
-- little, and it collects that from the indexes. Without them, each line is cheap for one document at a time.
--
-- `p_within` is the folder that the caller's key is limited to.
create or replace function readable_documents(
  p_tenant uuid, p_member uuid, p_role text, p_policy text, p_folders text[] default null, p_within text default null
) returns setof documents
language sql stable parallel safe as $$
  select d.*
  from documents d
  where d.tenant_id = p_tenant
    and (p_policy = 'standard' or p_role <> 'admin')
    and (p_within is null or d.folder = p_within or d.folder ^@ (p_within || '/'))
    and d.entered_in_error_at is null
    and (d.status <> 'INFECTED' or d.uploader_id = p_member)
    -- What is in the bin exists only for those who may restore it.
    and (d.status <> 'ARCHIVED' or p_role = 'admin' or p_member in (d.uploader_id, d.owner_id, d.custodian_id))
    and (
      (p_policy = 'standard' and (
        p_role in ('admin', 'manager') or d.uploader_id = p_member or d.owner_id = p_member or d.visibility = 'tenant'
        or d.folder = any (coalesce(p_folders, array(select folder from folder_grants_of(p_member))))
        or d.folder ^@ any (coalesce(
          subfolder_prefixes(p_folders), array(select folder || '/' from folder_grants_of(p_member))))))
      or (p_policy = 'custodial' and p_role = 'manager' and d.custodian_id = p_member)
      -- The same test twice: PostgreSQL can hash the first form, and look up the second in an index.
      or case
        when p_folders is null then d.series_id in (select * from granted_series(p_member))
        else d.series_id = any (array(select * from granted_series(p_member)))
      end
    )
$$;

grant execute on function granted_series, subfolder_prefixes, readable_documents to dpq_tenant;
