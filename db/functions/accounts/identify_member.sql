drop function if exists identify_member(uuid, bytea);

-- Authenticates a request to upload-api in one query, before its tenant is known.
create or replace function identify_member(session_id uuid, key_digest bytea)
returns table (
  id uuid, tenant_id uuid, role text, policy text, folder_grants jsonb, folder_limit text, key jsonb, suspended boolean)
language plpgsql security definer set search_path = public, pg_temp as $$
declare
  owner record := credential_owner(session_id, key_digest);
begin
  return query
    select m.id, m.tenant_id, m.role, t.policy, folder_grants_as_json(m.id), k.folder,
      case when k.id is not null then jsonb_build_object(
        'id', k.id, 'scopes', k.scopes, 'expiresAt', k.expires_at, 'uploadOptions', k.upload_options) end,
      t.suspended_at is not null
    from members m join tenants t on t.id = m.tenant_id
    left join api_keys k on k.digest = key_digest
    where m.id = owner.account_id and m.tenant_id = owner.tenant_id and m.disabled_at is null;
end
$$;

grant execute on function identify_member to dpq_tenant;
