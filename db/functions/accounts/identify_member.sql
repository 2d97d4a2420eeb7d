drop function if exists identify_member(uuid, bytea);

-- Authenticates a request to upload-api in one query, before its tenant is known.
create or replace function identify_member(session_id uuid, key_digest bytea)
returns table (id uuid, tenant_id uuid, role text, policy text, folder_grants jsonb)
language plpgsql security definer set search_path = public, pg_temp as $$
declare
  owner record := credential_owner(session_id, key_digest);
begin
  return query
    select m.id, m.tenant_id, m.role, t.policy, folder_grants_as_json(m.id)
    from members m join tenants t on t.id = m.tenant_id
    where m.id = owner.account_id and m.tenant_id = owner.tenant_id and m.disabled_at is null;
end
$$;

grant execute on function identify_member to dpq_tenant;
