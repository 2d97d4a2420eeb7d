-- Deletes up to `most` finished jobs with their attempts, and the workers that are long gone.
create or replace function prune_jobs(keep_days double precision, keep_dead_days double precision, most integer)
returns integer
language plpgsql security definer set search_path = public, pg_temp as $$
declare
  cutoff constant timestamptz := now() - keep_days * interval '1 day';
  -- Ids are ordered by time, so the primary key finds old jobs and the search ends where they do.
  first_young_id constant uuid := job_id_at(cutoff);
  expired_ids uuid[];
begin
  expired_ids := array(
    select id from jobs
    where id < first_young_id and finished_at < cutoff and status <> 'dead' and lease_id is null
    order by id limit most for update skip locked);
  expired_ids := expired_ids || array(
    select id from jobs
    where status = 'dead' and finished_at < now() - keep_dead_days * interval '1 day'
    limit most - cardinality(expired_ids) for update skip locked);

  delete from job_attempts where job_id = any (expired_ids);
  delete from jobs where id = any (expired_ids);
  delete from job_workers where expires_at < now() - interval '1 day';
  return cardinality(expired_ids);
end
$$;

grant execute on function prune_jobs to dpq_maintenance;
