-- Gives one version of a document to whoever has the token. A link that is revoked is deleted.
create table share_links (
  id uuid primary key default gen_random_uuid(),
  tenant_id uuid not null,
  document_id uuid not null references documents on delete cascade,
  token_digest bytea not null unique,
  password_recipe text,
  password_digest bytea,
  expires_at timestamptz not null,
  download_count integer not null default 0,
  last_downloaded_at timestamptz,
  created_by uuid not null,
  created_at timestamptz not null default now(),
  foreign key (tenant_id, created_by) references members (tenant_id, id) on delete cascade
);

create index share_links_by_document on share_links (document_id);
create index share_links_newest on share_links (tenant_id, created_at, id);
call isolate_by_tenant('share_links', 'select, insert, update (download_count, last_downloaded_at), delete');

-- Staff see no folder of a document, and so none in the notes on folder grants either.
create policy staff_no_folders on activity_notes as restrictive for select to dpq_staff using (not exists (
  select from activity_events e where e.id = activity_notes.event_id and e.event ^@ 'FOLDER_'));
