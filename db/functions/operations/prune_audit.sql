-- The only way in which audit events are deleted. Looks at the `most` events that follow `after_id`, and deletes
-- those past the retention, unless their document still exists. A custodial tenant's are kept at least six years.
-- The receipt of a tenant's erasure is kept for good.
-- `last_id` is where to go on; it is null once no event of the batch is old enough.
create or replace function prune_audit(keep_days integer, after_id bigint, most integer,
                                       out deleted bigint, out last_id bigint)
language plpgsql security definer set search_path = public, pg_temp as $$
declare
  cutoff constant timestamptz := now() - greatest(keep_days, 30) * interval '1 day';
  custodial_cutoff constant timestamptz := least(cutoff, now() - interval '6 years');
begin
  select max(id) into last_id
  from (select id, created_at from activity_events where id > after_id order by id limit most) as batch
  where created_at < cutoff;

  perform set_config('dpq.pruning_audit', 'on', true);
  delete from activity_events as event
  where id > after_id and id <= last_id and event.event <> 'TENANT_ERASED'
    and created_at < case
      when origin_manager_id is not null or tenant_id in (select id from tenants where policy = 'custodial')
        then custodial_cutoff
      else cutoff
    end
    and not exists (select from documents where documents.id = event.document_id);
  get diagnostics deleted = row_count;
  perform set_config('dpq.pruning_audit', 'off', true);
end
$$;

grant execute on function prune_audit to dpq_maintenance;
