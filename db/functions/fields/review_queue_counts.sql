-- The review queues of all tenants together, for metrics.
create or replace function review_queue_counts()
returns table (pending bigint, overdue bigint, oldest_age_seconds integer, decided bigint, in_time bigint)
language sql stable security definer set search_path = public, pg_temp as $$
  select waiting.*, recent.*
  from (
    select count(*), count(*) filter (where r.due_at < now()), extract(epoch from now() - min(r.created_at))::int
    from review_items r
    join documents d on d.id = r.document_id
    where r.state = 'pending' and d.status = 'ACTIVE'
  ) waiting, (
    select count(*), count(*) filter (where decided_at <= due_at)
    from review_items
    where state <> 'pending' and decided_by is not null and decided_at > now() - interval '30 days'
  ) recent
$$;

grant execute on function review_queue_counts to dpq_maintenance;
