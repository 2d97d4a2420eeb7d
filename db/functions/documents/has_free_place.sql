-- Whether the tenant has a free admission slot. The answer holds until the transaction ends.
create or replace function has_free_place(p_tenant uuid, p_limit integer, p_bulk boolean) returns boolean
language plpgsql as $$
declare
  taken integer;
  taken_by_bulk integer;
begin
  perform pg_advisory_xact_lock(hashtext('dpq.admission'), hashtext(p_tenant::text));

  -- A statement of its own, so that its snapshot is newer than the lock.
  select count(*), count(*) filter (where bulk) into taken, taken_by_bulk
  from (
    select bulk from admissions where tenant_id = p_tenant and expires_at > clock_timestamp()
    union all
    select priority = 'bulk' from documents
    where tenant_id = p_tenant
      and has_activity(status, stage, next_retry_at, '{processing, retrying}')
  ) pending;

  -- Bulk work leaves a fifth of the slots to daily work.
  return taken < p_limit and (not p_bulk or taken_by_bulk < greatest(1, p_limit * 4 / 5));
end
$$;

grant execute on function has_free_place to dpq_tenant;
