-- The fields that a tenant has given a type of document, which can be a built-in one.
create table field_definitions (
  tenant_id uuid not null references tenants on delete cascade,
  doc_type text not null,
  key text not null,
  position integer not null,
  name text not null,
  type text not null check (type in ('text', 'number', 'money', 'date', 'boolean', 'choice')),
  labels text[] not null,
  options text[] not null,
  required boolean not null,
  primary key (tenant_id, doc_type, key)
);

call isolate_by_tenant('field_definitions');

-- `invoices` holds the fields of every document. A lease has a row there, but takes no part in totals.
alter table invoices add column is_invoice boolean not null default true;

-- One row for each field that has a value, for filters, sorting and reminders. It is a copy of what `invoices` holds.
create table field_values (
  document_id uuid not null references invoices on delete cascade,
  key text not null,
  tenant_id uuid not null,
  type text not null check (type in ('text', 'number', 'money', 'date', 'boolean', 'choice')),
  -- Both are null in a custodial tenant, where the row only lets the values of a field be counted.
  value text,
  -- Text for every type, because under row-level security PostgreSQL uses no index to compare `numeric`.
  sort_key text collate "C",
  -- Each field has a range of values of its own. Only with both in one column does the planner see how many documents
  -- a condition selects, and whether to start from them or from the newest.
  filter_key text collate "C" generated always as (key || ' ' || sort_key) stored,
  primary key (document_id, key)
);

create index field_values_in_order on field_values (tenant_id, key, sort_key, document_id);
create index field_values_by_value on field_values (tenant_id, filter_key) include (document_id);
alter table field_values alter column filter_key set statistics 1000;
call isolate_by_tenant('field_values');
