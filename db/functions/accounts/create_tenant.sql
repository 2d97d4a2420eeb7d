-- Staff add no member but the first admin, together with a new tenant.
create or replace function create_tenant(
  slug text, name text, policy text, admin_email text, admin_name text,
  password_recipe text, password_digest bytea,
  out tenant_id uuid, out admin_id uuid
) language plpgsql security definer set search_path = public, pg_temp as $$
begin
  insert into tenants (slug, name, policy) values (slug, name, policy) returning id into tenant_id;
  insert into members (tenant_id, email, name, role) values (tenant_id, admin_email, admin_name, 'admin')
  returning id into admin_id;
  if password_digest is not null then
    insert into passwords (account_id, tenant_id, recipe, digest)
    values (admin_id, tenant_id, password_recipe, password_digest);
  end if;
end
$$;

grant execute on function create_tenant to dpq_staff;
