-- The tables from which a tenant's rows must be deleted: all that have a `tenant_id`, so that a new table is never
-- missed. Left out are the audit trail, which stays, and those whose rows vanish with the rows of another such table.
create or replace function tables_to_erase() returns setof regclass
language sql stable as $$
  with owned as (
    select c.oid from pg_class c join pg_attribute a on a.attrelid = c.oid
    where c.relnamespace = 'public'::regnamespace and c.relkind = 'r' and a.attname = 'tenant_id'
      and c.relname <> 'activity_events'
  )
  select oid::regclass from owned
  where not exists (
    select from pg_constraint k
    where k.conrelid = owned.oid and k.confdeltype = 'c' and k.confrelid <> owned.oid
      and k.confrelid in (select oid from owned)
      and not exists (select from pg_attribute where attrelid = k.conrelid and attnum = any (k.conkey) and not attnotnull))
$$;

-- Passes the point of no return, or has passed it already. The caller has locked the tenant and checked that no record
-- must be kept; the trigger `kept` on documents would refuse such a record all the same.
create or replace function start_tenant_erasure(tenant uuid) returns boolean
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  update tenant_erasures
  set started_at = now(),
      members = (select count(*) from members where tenant_id = tenant),
      (documents, bytes) = (select count(*), coalesce(sum(size), 0) from documents where tenant_id = tenant)
  where id = tenant and started_at is null and erase_at <= now()
    and exists (select from tenants where id = tenant and suspended_at is not null);
  return exists (select from tenant_erasures where id = tenant and started_at is not null);
end
$$;

-- Deletes some rows of a tenant whose erasure has started, and gives their number. Call it until that is 0. A table
-- that others still refer to is left to a later call, and so are the rows that triggers add meanwhile.
create or replace function erase_tenant_rows(tenant uuid) returns bigint
language plpgsql security definer set search_path = public, pg_temp as $$
declare
  target regclass;
  blocked regclass;
  deleted bigint;
  total bigint := 0;
begin
  perform from tenant_erasures where id = tenant and started_at is not null for update;
  if not found then
    raise insufficient_privilege using message = 'The erasure of this tenant has not started.';
  end if;

  -- Most rows go with their documents, so those come first and in small batches.
  delete from documents where id = any (array(select id from documents where tenant_id = tenant limit 100));
  get diagnostics total = row_count;
  if total > 0 then
    return total;
  end if;

  -- Only its job tells whose a mail is.
  delete from outgoing_mail
  where id in (select (payload ->> 'mailId')::uuid from jobs where tenant_id = tenant and type = 'send_mail');

  for target in select * from tables_to_erase() loop
    begin
      execute format(
        'delete from %1$s where ctid = any (array(select ctid from %1$s where tenant_id = $1 limit 20000))', target)
      using tenant;
      get diagnostics deleted = row_count;
      total := total + deleted;
    exception when foreign_key_violation then
      blocked := target;
    end;
  end loop;
  if total = 0 and blocked is not null then
    raise foreign_key_violation using message = format('Rows of %s are still referred to.', blocked);
  end if;
  return total;
end
$$;

-- Deletes the emptied tenant and writes the receipt, once.
create or replace function finish_tenant_erasure(tenant uuid) returns void
language sql security definer set search_path = public, pg_temp as $$
  with erasure as (
    update tenant_erasures set finished_at = now()
    where id = tenant and started_at is not null and finished_at is null
    returning *
  ), erased as (
    delete from tenants where id in (select id from erasure) returning policy
  )
  insert into activity_events (tenant_id, event, actor_type, actor_id, facts)
  select tenant, 'TENANT_ERASED', 'staff', requested_by, jsonb_build_object(
    'policy', policy, 'documents', documents, 'members', members, 'bytes', bytes,
    'requestedAt', requested_at, 'startedAt', started_at)
  from erasure, erased
$$;

grant execute on function start_tenant_erasure, erase_tenant_rows, finish_tenant_erasure to dpq_maintenance;
