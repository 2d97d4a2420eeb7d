drop function if exists find_member(text, text);

-- The enabled member whom a sign-in, a reset request or an outside token names.
create or replace function find_member(tenant_slug text, address text)
returns table (id uuid, tenant_id uuid, role text, policy text, folder_grants jsonb)
language sql stable security definer set search_path = public, pg_temp as $$
  select m.id, m.tenant_id, m.role, t.policy, folder_grants_as_json(m.id)
  from tenants t join members m on m.tenant_id = t.id
  where t.slug = tenant_slug and m.email = address and m.disabled_at is null
$$;

grant execute on function find_member to dpq_tenant;
