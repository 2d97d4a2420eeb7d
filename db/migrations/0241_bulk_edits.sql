alter table batches
  drop constraint batches_kind_check,
  add constraint batches_kind_check check (kind in ('upload', 'reprocess', 'edit', 'undo')),
  -- What a bulk edit sets.
  add column changes jsonb,
  -- The bulk edit that this batch takes back.
  add column undoes uuid unique references batches on delete cascade;

-- How a document was filed before and after a bulk edit. Unlike the batch's item, it is erased with the document.
create table batch_edits (
  batch_id uuid not null references batches on delete cascade,
  document_id uuid not null references documents on delete cascade,
  tenant_id uuid not null,
  before jsonb not null,
  after jsonb not null,
  -- The name of the correspondent before, which vanishes if the edit takes its last document away.
  correspondent_name text,
  primary key (document_id, batch_id)
);

create index batch_edits_of_batch on batch_edits (batch_id);
call isolate_by_tenant('batch_edits');

create table saved_views (
  id uuid primary key default gen_random_uuid(),
  tenant_id uuid not null references tenants on delete cascade,
  owner_id uuid not null references members on delete cascade,
  name text not null,
  filter jsonb not null,
  sort text,
  columns text[],
  shared boolean not null default false,
  created_at timestamptz not null default now()
);

create index saved_views_by_owner on saved_views (tenant_id, owner_id);
call isolate_by_tenant('saved_views');

-- The upload asked to be compared only with what is in its own folder.
alter table documents add column deduplicate_in_folder boolean not null default false;
create index documents_filed_again on documents (tenant_id, sha256) where deduplicate_in_folder;
