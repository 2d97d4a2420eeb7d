-- Gives the next positions to a tenant's committed changes, and says whether more are waiting.
--
-- A number that is drawn while writing would not do as a cursor, because transactions do not commit in that order: a
-- reader could pass a number whose row appears later. Here one caller at a time numbers what it can see, so a late
-- commit lands after every cursor that has been given out, and writers never wait for each other.
create or replace function number_changes(tenant uuid) returns boolean
language plpgsql as $$
declare
  most constant integer := 5000;
  last bigint;
  numbered integer;
begin
  if not exists (select from document_changes where tenant_id = tenant and position is null) then return false; end if;
  insert into change_feeds (tenant_id) values (tenant) on conflict do nothing;
  select last_position into last from change_feeds where tenant_id = tenant for no key update;

  update document_changes c set position = last + next.place
  from (
    select id, row_number() over (order by written) as place from document_changes
    where tenant_id = tenant and position is null order by written limit most) next
  where c.id = next.id;
  get diagnostics numbered = row_count;
  update change_feeds set last_position = last + numbered where tenant_id = tenant;
  return numbered = most;
end
$$;

create or replace function number_own_changes() returns boolean
language sql security definer set search_path = public, pg_temp as $$
  select number_changes(current_tenant_id())
$$;

grant execute on function number_own_changes to dpq_tenant;

-- Deletes some old changes of one tenant, and gives their number. They are numbered first, so that a cursor from
-- before them is known to have missed something.
create or replace function prune_changes(keep_days integer) returns bigint
language plpgsql security definer set search_path = public, pg_temp as $$
declare
  cutoff constant timestamptz := now() - make_interval(days => keep_days);
  tenant constant uuid := (select tenant_id from document_changes where created_at < cutoff limit 1);
  through bigint;
  pruned bigint;
begin
  perform number_changes(tenant);
  select max(position) into through from (
    select position from document_changes
    where tenant_id = tenant and position is not null and created_at < cutoff order by position limit 5000) old;
  update change_feeds set pruned_through = through where tenant_id = tenant and pruned_through < through;
  delete from document_changes where tenant_id = tenant and position <= through;
  get diagnostics pruned = row_count;
  return pruned;
end
$$;

grant execute on function prune_changes to dpq_maintenance;
