-- The syncs whose time has come and that can run. The scheduler learns their ids and nothing else.
create or replace function due_syncs(most integer) returns table (id uuid, tenant_id uuid)
language sql stable security definer set search_path = public, pg_temp as $$
  select syncs.id, syncs.tenant_id
  from syncs
  join connectors on connectors.id = syncs.connector_id and connectors.tokens is not null
  join members on members.id = connectors.owner_id and members.disabled_at is null
  where next_run_at <= now() and syncs.tenant_id not in (select id from tenants where suspended_at is not null)
  order by next_run_at
  limit most
$$;

grant execute on function due_syncs to dpq_maintenance;
