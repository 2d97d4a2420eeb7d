-- The only way in which staff get a member's key: that of a service account, together with a new tenant that is marked
-- for it. The account has no password, and no mail reaches an address under .invalid.
create or replace function create_managed_tenant(
  slug text, name text, key_prefix text, key_digest bytea, out tenant_id uuid, out account_id uuid
) language plpgsql security definer set search_path = public, pg_temp as $$
begin
  insert into tenants (slug, name, managed) values (slug, name, true) returning id into tenant_id;
  insert into members (tenant_id, email, name, role)
  values (tenant_id, 'service-account@managed.invalid', 'Service account', 'admin')
  returning id into account_id;
  insert into api_keys (account_id, tenant_id, name, prefix, digest)
  values (account_id, tenant_id, 'Provisioning', key_prefix, key_digest);
end
$$;

grant execute on function create_managed_tenant to dpq_staff;
