-- Each reminder with each of its documents, if it falls due by `until` and was not sent at or after that time. It is
-- worked out from the fields as they are now, so a corrected date moves it. Times are by the tenant's clock.
create or replace function unsent_reminders(p_tenant uuid, until timestamp)
returns table (reminder_id uuid, document_id uuid, series_id uuid, field_date date, due_at timestamp)
language sql stable as $$
  with field_dates as not materialized (
    select document_id, key, sort_key, case when type = 'date' then value::date end as day
    from field_values where tenant_id = p_tenant and type = 'date'
  )
  select o.* from (
    select r.id as reminder_id, d.id as document_id, r.series_id, v.day,
      coalesce(r.day, (v.day - r.lead_time)::date) + r.time_of_day as due_at
    from reminders r
    cross join lateral (
      select id from documents
      where series_id = r.series_id and status not in ('SUPERSEDED', 'ARCHIVED', 'INFECTED')
      order by status = 'ACTIVE' desc, version desc
      limit 1
    ) d
    left join field_dates v on v.document_id = d.id and v.key = r.field and v.day >= r.checked_on
    where r.tenant_id = p_tenant and r.series_id is not null and (r.day is null or r.day <= until::date)
    union all
    select r.id, d.id, d.series_id, v.day, (v.day - r.lead_time)::date + r.time_of_day
    from reminders r
    -- A month before 31 March is 28 February, so the range reaches three days further.
    join field_dates v on v.key = r.field and
      v.sort_key between 'd' || r.checked_on::text and 'd' || ((until + r.lead_time)::date + 3)::text
    join documents d on d.id = v.document_id and d.doc_type = r.doc_type and d.status = 'ACTIVE'
    where r.tenant_id = p_tenant and not exists (select from review_of(d.id) where state = 'rejected')
  ) o
  where o.due_at <= until and not exists (
    select from sent_reminders s
    where s.reminder_id = o.reminder_id and s.series_id = o.series_id and s.sent_at >= o.due_at)
$$;

grant execute on function unsent_reminders to dpq_tenant;

-- The tenants in a time zone that have reminders to send. The scheduler learns their ids and nothing else.
-- The reminders of the others are marked as checked today.
create or replace function check_reminders(zone text, local_time timestamp) returns table (tenant_id uuid)
language sql security definer set search_path = public, pg_temp as $$
  with checked as materialized (
    select t.id, exists (select from unsent_reminders(t.id, local_time)) as has_due
    from tenants t
    where coalesce(t.settings ->> 'timeZone', 'UTC') = zone and exists (select from reminders r where r.tenant_id = t.id)
      and t.suspended_at is null
  ), advanced as (
    update reminders r set checked_on = local_time::date
    from checked
    where r.tenant_id = checked.id and not has_due and r.field is not null and r.checked_on < local_time::date
  )
  select id from checked where has_due
$$;

grant execute on function check_reminders to dpq_maintenance;
