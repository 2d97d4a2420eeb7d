-- The feed of changes. A row says that a document has changed and not how, so it holds no content and outlives the
-- document. db/functions/changes has the triggers that write it.
create table document_changes (
  id uuid primary key default gen_random_uuid(),
  tenant_id uuid not null references tenants on delete cascade,
  written bigint generated always as identity,
  -- Its place in the tenant's feed, which it gets only after it has been committed.
  position bigint,
  type text not null check (type in ('document.enriched', 'document.updated', 'document.deleted')),
  document_id uuid not null,
  series_id uuid not null,
  -- Whether the document's row is gone. Only then is its external id kept here.
  permanent boolean not null,
  external_id text,
  -- Digests of the document's folder and those above it, after and before the change.
  folders uuid[] not null,
  former_folders uuid[] not null,
  sends_webhook boolean not null,
  created_in xid8 not null default pg_current_xact_id(),
  created_at timestamptz not null default now(),
  -- Transaction ids start anew on a server that is restored from a dump, so the time belongs to the key.
  constraint once_per_transaction unique (document_id, created_in, created_at, type, permanent)
);

create unique index document_changes_in_order on document_changes (tenant_id, position) where position is not null;
create index document_changes_unnumbered on document_changes (tenant_id, written) where position is null;
create index document_changes_by_age on document_changes (created_at);
call isolate_by_tenant('document_changes', 'select');

create table change_feeds (
  tenant_id uuid primary key references tenants on delete cascade,
  last_position bigint not null default 0,
  pruned_through bigint not null default 0
);

call isolate_by_tenant('change_feeds', 'select');
