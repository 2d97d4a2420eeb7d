-- Adds to today's usage. A row that another transaction holds is passed over, so documents never wait for each other
-- here, and a day has only as many rows as transactions overlapped.
create or replace function add_usage(
  p_tenant uuid, p_outside_engine text default null,
  p_documents bigint default 0, p_bytes bigint default 0, p_storage_change bigint default 0,
  p_pages integer default 0, p_ocr_pages integer default 0, p_outside_pages integer default 0,
  p_cost_cents integer default 0
) returns void
language plpgsql as $$
declare
  today constant date := (now() at time zone 'UTC')::date;
  row_id uuid;
begin
  select id into row_id from daily_usage
  where tenant_id = p_tenant and day = today and outside_engine is not distinct from p_outside_engine
  limit 1 for no key update skip locked;
  if not found then
    insert into daily_usage (tenant_id, day, outside_engine) values (p_tenant, today, p_outside_engine)
    returning id into row_id;
  end if;
  update daily_usage
  set documents = documents + p_documents, bytes = bytes + p_bytes, storage_change = storage_change + p_storage_change,
      pages = pages + p_pages, ocr_pages = ocr_pages + p_ocr_pages, outside_pages = outside_pages + p_outside_pages,
      cost_cents = cost_cents + p_cost_cents
  where id = row_id;
end
$$;

grant execute on function add_usage to dpq_tenant;

-- An upload takes storage from its start, and counts as a document once its bytes have arrived. These triggers run
-- as the owner, because staff and the scheduler purge documents too.
create or replace function count_document_usage() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  if tg_op = 'INSERT' then
    perform add_usage(tenant_id,
      p_documents => count(*) filter (where status <> 'PENDING_UPLOAD'),
      p_bytes => coalesce(sum(size) filter (where status <> 'PENDING_UPLOAD'), 0)::bigint,
      p_storage_change => sum(size)::bigint)
    from changed_rows group by tenant_id;
  elsif tg_op = 'DELETE' then
    perform add_usage(tenant_id, p_storage_change => -sum(size)::bigint) from changed_rows group by tenant_id;
  elsif old.status = 'PENDING_UPLOAD' and new.status <> 'PENDING_UPLOAD' then
    perform add_usage(new.tenant_id, p_documents => 1, p_bytes => new.size, p_storage_change => new.size - old.size);
  else
    perform add_usage(new.tenant_id, p_storage_change => new.size - old.size);
  end if;
  return null;
end
$$;

create or replace trigger usage_inserts after insert on documents
  referencing new table as changed_rows
  for each statement execute function count_document_usage();

create or replace trigger usage_deletes after delete on documents
  referencing old table as changed_rows
  for each statement execute function count_document_usage();

create or replace trigger usage_arrival after update of status, size on documents for each row
  when ((old.status = 'PENDING_UPLOAD' and new.status <> 'PENDING_UPLOAD') or old.size <> new.size)
  execute function count_document_usage();

create or replace function count_run_usage() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  perform add_usage(new.tenant_id, nullif(new.engine, 'local'),
    p_pages => coalesce(new.pages, 0),
    p_ocr_pages => coalesce(new.ocr_pages, 0),
    p_outside_pages => case when new.engine = 'local' then 0 else coalesce(new.pages, 0) end,
    p_cost_cents => coalesce(new.cost_cents, 0));
  return null;
end
$$;

-- A run that takes over an earlier result has read nothing.
create or replace trigger usage after update of status on extractions for each row
  when (new.status = 'succeeded' and old.status <> 'succeeded' and not new.cached)
  execute function count_run_usage();
