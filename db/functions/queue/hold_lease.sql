-- Locks the job's row until the transaction ends, and says whether `lease` may still write.
create or replace function hold_lease(job uuid, lease uuid, expected_status text default 'running')
returns boolean
language plpgsql security definer set search_path = public, pg_temp as $$
declare
  remaining_ms integer;
begin
  perform from jobs where id = job and lease_id = lease for no key update;
  select extract(epoch from lease_expires_at - clock_timestamp()) * 1000 into remaining_ms
  from jobs where id = job and lease_id = lease and status = expected_status;
  if remaining_ms is null or remaining_ms <= 0 then
    return false;
  end if;
  -- A worker that freezes between here and its COMMIT is disconnected when the lease ends.
  perform set_config('idle_in_transaction_session_timeout', remaining_ms::text, true);
  return true;
end
$$;

grant execute on function hold_lease to dpq_tenant;
