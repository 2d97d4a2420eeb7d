-- Who may read what, in one place. Plain SQL without options, so that the planner inlines it.
create or replace function readable_documents(p_tenant uuid, p_member uuid, p_role text, p_policy text)
returns setof documents
language sql stable parallel safe as $$
  select d.*
  from documents d
  where d.tenant_id = p_tenant
    and (p_policy = 'standard' or p_role <> 'admin')
    and d.entered_in_error_at is null
    and (d.status <> 'INFECTED' or d.uploader_id = p_member)
    -- What is in the bin exists only for those who may restore it.
    and (d.status <> 'ARCHIVED' or p_role = 'admin' or p_member in (d.uploader_id, d.owner_id, d.custodian_id))
    and (
      (p_policy = 'standard' and (
        p_role in ('admin', 'manager') or d.uploader_id = p_member or d.owner_id = p_member or d.visibility = 'tenant'))
      or (p_policy = 'custodial' and p_role = 'manager' and d.custodian_id = p_member)
      or d.series_id in (select g.series_id from grants g where g.subject_id = p_member and g.revoked_at is null)
    )
$$;

grant execute on function readable_documents to dpq_tenant;
