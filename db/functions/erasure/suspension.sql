-- For the ways in that carry no session or key.
create or replace function is_suspended(tenant uuid) returns boolean
language sql stable security definer set search_path = public, pg_temp as $$
  select exists (select from tenants where id = tenant and suspended_at is not null)
$$;

grant execute on function is_suspended to dpq_service;

-- Open event streams then authenticate again, and end.
create or replace function note_suspension() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  perform note_access_change(tenant_id, 'member', id) from members where tenant_id = new.id;
  return null;
end
$$;

create or replace trigger access_change after update of suspended_at on tenants for each row
  when (old.suspended_at is null and new.suspended_at is not null)
  execute function note_suspension();
