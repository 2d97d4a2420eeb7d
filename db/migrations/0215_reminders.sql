create table reminders (
  id uuid primary key default gen_random_uuid(),
  tenant_id uuid not null references tenants,
  author_id uuid not null references members on delete cascade,
  -- It is about one document in whichever version is current, or about every document of a type.
  series_id uuid references document_series on delete cascade,
  doc_type text,
  -- It falls due on a fixed day, or some time before the value of a date field.
  day date,
  field text,
  lead_amount integer not null,
  lead_unit text not null check (lead_unit in ('days', 'weeks', 'months', 'years')),
  lead_time interval not null generated always as (make_interval(
    months => lead_amount * case lead_unit when 'years' then 12 when 'months' then 1 else 0 end,
    days => lead_amount * case lead_unit when 'weeks' then 7 when 'days' then 1 else 0 end)) stored,
  time_of_day time not null,
  -- Encrypted in a custodial tenant.
  note bytea,
  recipient_ids uuid[] not null,
  to_owner boolean not null,
  -- The last day on which nothing of it was left to send. A field's date before this day reminds nobody, so an old
  -- invoice that arrives today is passed over, and a date that went by while the scheduler was down is not.
  checked_on date not null,
  created_at timestamptz not null default now(),
  check ((series_id is null) <> (doc_type is null)),
  check ((day is null) <> (field is null)),
  check (day is null or series_id is not null)
);

create index reminders_by_tenant on reminders (tenant_id, created_at, id);
create index reminders_by_series on reminders (series_id) where series_id is not null;
call isolate_by_tenant('reminders');

create table sent_reminders (
  reminder_id uuid not null references reminders on delete cascade,
  series_id uuid not null references document_series on delete cascade,
  tenant_id uuid not null,
  -- By the tenant's clock.
  sent_at timestamp not null,
  primary key (reminder_id, series_id)
);

create index sent_reminders_by_series on sent_reminders (series_id);
call isolate_by_tenant('sent_reminders');
