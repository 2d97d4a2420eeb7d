-- What was committed for some tenants after the snapshot `since`, and the snapshot to pass next time. Times could
-- not do this, because transactions do not commit in their order. The documents in `document_ids` are given whether
-- or not they have changed. It is STABLE, so that all of it reads under the one snapshot that it returns.
create or replace function read_changes(tenant_ids uuid[], since pg_snapshot, document_ids uuid[])
returns table (snapshot pg_snapshot, documents jsonb, notifications jsonb, access jsonb)
language sql stable security definer set search_path = public, pg_temp as $$
  with span as (
    select pg_snapshot_xmax(since) as first_new, pg_snapshot_xmax(pg_current_snapshot()) as first_future,
      array(select pg_snapshot_xip(since)) as were_running
  )
  select
    pg_current_snapshot(),
    (select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'tenantId', tenant_id, 'changed', changed, 'enrichment', enrichment,
        'isBusy', has_activity(status, stage, next_retry_at, '{uploading, processing, retrying, reprocessing}'))), '[]')
      from (
        select *, true as changed from documents
        where tenant_id = any (tenant_ids) and changed_in >= first_new and changed_in < first_future
        union all
        select *, true from documents where tenant_id = any (tenant_ids) and changed_in = any (were_running)
        union all
        select *, false from documents where id = any (document_ids)
      ) found),
    (select coalesce(jsonb_agg(jsonb_build_object('id', id, 'tenantId', tenant_id, 'memberId', member_id)), '[]')
      from notifications
      where tenant_id = any (tenant_ids)
        and ((created_in >= first_new and created_in < first_future) or created_in = any (were_running))
        -- Rows restored from a dump carry the transaction ids of another server.
        and created_at > now() - interval '1 hour'),
    (select coalesce(jsonb_agg(jsonb_build_object('id', subject_id, 'tenantId', tenant_id, 'type', subject_type)), '[]')
      from access_changes
      where tenant_id = any (tenant_ids)
        and ((created_in >= first_new and created_in < first_future) or created_in = any (were_running)))
  from span
$$;

grant execute on function read_changes to dpq_tenant;
