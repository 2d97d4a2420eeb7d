-- Set by staff; null means no quota.
alter table tenants
  add column max_storage_bytes bigint check (max_storage_bytes > 0),
  add column max_pages_per_month integer check (max_pages_per_month > 0);
grant update (max_storage_bytes, max_pages_per_month) on tenants to dpq_staff;

-- What a tenant used on a UTC day. A day may have several rows, which add up: see add_usage.
create table daily_usage (
  id uuid primary key default gen_random_uuid(),
  tenant_id uuid not null references tenants on delete cascade,
  day date not null,
  outside_engine text,
  documents integer not null default 0,
  bytes bigint not null default 0,
  -- By how much the originals in the store grew or shrank. Its sum over all days is what is stored now.
  storage_change bigint not null default 0,
  pages integer not null default 0,
  ocr_pages integer not null default 0,
  outside_pages integer not null default 0,
  cost_cents integer not null default 0
);

create index daily_usage_by_day on daily_usage (tenant_id, day);
call isolate_by_tenant('daily_usage', 'select, insert, update');
call open_to_staff('daily_usage');

-- Of earlier days, only the documents that still exist are known.
insert into daily_usage (tenant_id, day, documents, bytes, storage_change)
select tenant_id, (created_at at time zone 'UTC')::date, count(*) filter (where status <> 'PENDING_UPLOAD'),
  coalesce(sum(size) filter (where status <> 'PENDING_UPLOAD'), 0), sum(size)
from documents group by 1, 2;

insert into daily_usage (tenant_id, day, outside_engine, pages, ocr_pages, outside_pages, cost_cents)
select tenant_id, (coalesce(finished_at, created_at) at time zone 'UTC')::date, nullif(engine, 'local'),
  coalesce(sum(pages), 0), coalesce(sum(ocr_pages), 0), coalesce(sum(pages) filter (where engine <> 'local'), 0),
  coalesce(sum(cost_cents), 0)
from extractions where status = 'succeeded' and not cached group by 1, 2, 3;
