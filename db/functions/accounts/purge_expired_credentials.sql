-- Removes rows that no longer have any effect, and returns their number.
create or replace function purge_expired_credentials() returns bigint
language sql security definer set search_path = public, pg_temp as $$
  delete from access_changes where created_at < now() - interval '10 minutes';
  delete from api_keys where upload_options is not null and expires_at < now();
  with
    sessions as (delete from sessions where expires_at < now() returning 1),
    links as (delete from account_links where expires_at < now() returning 1),
    attempts as (delete from attempt_counts where expires_at < now() returning 1),
    replies as (delete from idempotency_keys where expires_at < now() returning 1)
  select count(*) from (table sessions union all table links union all table attempts union all table replies) purged
$$;

grant execute on function purge_expired_credentials to dpq_maintenance;
