-- The tallies that an ACTIVE document counts in. Nobody reads all records of a custodial tenant, so their folders
-- and tags have none.
create or replace function tallies_of(folder text, tags text[], origin_manager_id uuid)
returns table (kind text, name text)
language sql immutable as $$
  select 'all', ''
  union all
  select 'folder', folder where folder is not null and origin_manager_id is null
  union all
  select 'tag', unnest(tags) where origin_manager_id is null
$$;

-- Replaces the rows of a tally with their new sum. Rows that another transaction is replacing are left to the next
-- change, so documents never wait for each other here. A name goes with the last document that has it.
create or replace function add_to_tally(p_tenant uuid, p_kind text, p_name text, p_change bigint) returns void
language plpgsql as $$
begin
  with replaced as (
    delete from document_tallies
    where id = any (array(
      select id from document_tallies
      where tenant_id = p_tenant and kind = p_kind and md5(name) = md5(p_name) and name = p_name
      for update skip locked))
    returning count
  )
  insert into document_tallies (tenant_id, kind, name, count)
  select p_tenant, p_kind, p_name, coalesce(sum(count), 0) + p_change from replaced
  having coalesce(sum(count), 0) + p_change <> 0;
end
$$;

-- It runs once for a statement, so that renaming a folder changes each tally once. It runs as the owner, because
-- staff and the scheduler change documents too.
create or replace function tally_documents() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  if tg_op = 'UPDATE' then
    perform add_to_tally(tenant_id, kind, name, sum(change))
    from (
      select tenant_id, folder, tags, origin_manager_id, 1 as change from new_rows where status = 'ACTIVE'
      union all
      select tenant_id, folder, tags, origin_manager_id, -1 from old_rows where status = 'ACTIVE'
    ) changed, tallies_of(folder, tags, origin_manager_id)
    group by tenant_id, kind, name
    having sum(change) <> 0;
  else
    perform add_to_tally(tenant_id, kind, name, case tg_op when 'INSERT' then count(*) else -count(*) end)
    from changed_rows, tallies_of(folder, tags, origin_manager_id)
    where status = 'ACTIVE'
    group by tenant_id, kind, name;
  end if;
  return null;
end
$$;

create or replace trigger tally_inserts after insert on documents
  referencing new table as changed_rows
  for each statement execute function tally_documents();

create or replace trigger tally_updates after update on documents
  referencing old table as old_rows new table as new_rows
  for each statement execute function tally_documents();

create or replace trigger tally_deletes after delete on documents
  referencing old table as changed_rows
  for each statement execute function tally_documents();
