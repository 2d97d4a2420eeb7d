alter table documents
  add column source text not null default 'upload'
    check (source in ('upload', 'watched_folder', 'mailbox', 'drive', 'split', 'attachment', 'archive')),
  -- What the watched folder, the mailbox or the drive was called at the time.
  add column source_name text;

update documents set source = 'split' where stack_pages is not null;

update documents set source = 'attachment'
where id in (select document_id from mail_attachments where not deduplicated);

update documents set source = 'drive', source_name = connectors.name
from import_entries
  join imports on imports.id = import_entries.import_id
  left join connectors on connectors.id = imports.connector_id
where import_entries.document_id = documents.id and import_entries.status = 'imported';

-- A file that a watched folder or a mailbox has delivered. The receipt outlives the document, so that a deleted
-- document does not come back when the delivery is repeated. It holds only a digest.
create table intake_receipts (
  tenant_id uuid not null references tenants on delete cascade,
  uploader_id uuid not null references members on delete cascade,
  digest bytea not null,
  document_id uuid references documents on delete set null,
  primary key (uploader_id, digest)
);

create index intake_receipts_by_document on intake_receipts (document_id) where document_id is not null;
call isolate_by_tenant('intake_receipts');
