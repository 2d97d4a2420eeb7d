-- Has the files of a finished export removed. Its row stays until it expires, so that a download can say why it fails.
create or replace function discard_export_files(export exports) returns void
language plpgsql as $$
begin
  perform enqueue_job(jsonb_build_object(
    'tenant_id', export.tenant_id, 'type', 'expire_export', 'lane', 'extract', 'priority', 'standard',
    'payload', jsonb_build_object('exportId', export.id, 'filesOnly', true), 'unique_key', export.id));
end
$$;

-- An export does not outlive a document that it holds. The lock on the exports that are being written orders this
-- with their end, so that one of the two triggers below sees both.
create or replace function discard_exports_of_purged() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  perform from exports where tenant_id = old.tenant_id and status = 'queued' order by id for share;
  perform discard_export_files(exports) from exports
  where tenant_id = old.tenant_id and status <> 'queued'
    and exists (select from export_batches where export_id = exports.id and old.id = any (document_ids));
  return null;
end
$$;

create or replace trigger discard_exports after delete on documents for each row
  when (old.status <> 'PENDING_UPLOAD')
  execute function discard_exports_of_purged();

create or replace function discard_export_if_outlived() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  perform discard_export_files(new) where exists (
    select from export_batches, unnest(document_ids) as held (id)
    where export_id = new.id and (new.storage_key is null or storage_key = new.storage_key)
      and not exists (select from documents where documents.id = held.id));
  return null;
end
$$;

create or replace trigger discard_if_outlived after update of status on exports for each row
  when (old.status = 'queued' and new.status <> 'queued')
  execute function discard_export_if_outlived();
