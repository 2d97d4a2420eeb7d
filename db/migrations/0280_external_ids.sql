-- The caller's own name for a document, which all its versions share, and their own facts about it.
alter table documents
  add column external_id text,
  add column metadata jsonb not null default '{}' check (jsonb_typeof(metadata) = 'object');

-- The intake keeps an id to one series, and this stops a second first version. An upload whose bytes are still to
-- come holds no id yet.
create unique index documents_one_per_external_id on documents (tenant_id, external_id, version)
  where external_id is not null and status <> 'PENDING_UPLOAD';
create index documents_by_external_id on documents (tenant_id, external_id) where external_id is not null;

-- One row for each value in a document's metadata. Under row-level security PostgreSQL uses no GIN index on the
-- column itself. db/functions/filter/document_metadata.sql keeps it up to date.
create table document_metadata (
  document_id uuid not null references documents on delete cascade,
  entry uuid not null,
  tenant_id uuid not null,
  primary key (document_id, entry)
);

create index document_metadata_by_entry on document_metadata (tenant_id, entry, document_id);
call isolate_by_tenant('document_metadata', 'select');
