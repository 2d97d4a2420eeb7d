-- The mailboxes whose next check has come. The scheduler learns their ids and nothing else.
create or replace function due_mailboxes(most integer) returns table (id uuid, tenant_id uuid)
language sql stable security definer set search_path = public, pg_temp as $$
  select mailboxes.id, mailboxes.tenant_id
  from mailboxes
  join members on members.id = mailboxes.owner_id and members.disabled_at is null
  where not paused and next_check_at <= now()
    and mailboxes.tenant_id not in (select id from tenants where suspended_at is not null)
  order by next_check_at
  limit most
$$;

grant execute on function due_mailboxes to dpq_maintenance;
