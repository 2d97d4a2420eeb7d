alter table documents
  -- Null while the document has no text.
  add column enrichment text default 'done' check (enrichment in ('pending', 'done', 'failed')),
  -- The version of the steps that were last asked to run on it. The scheduler brings older ones up to date.
  add column enrichment_version smallint not null default 1;
alter table documents alter column enrichment drop default, alter column enrichment_version set default 0;

update documents set enrichment = null where extraction_id is null;
update documents set enrichment = 'failed'
where extraction_id is not null and not exists (select from classifications where document_id = documents.id);
update documents set enrichment = 'pending'
where status = 'ACTIVE' and id in (
  select subject_id from jobs
  where type in ('classify_document', 'extract_fields', 'split_attachments') and finished_at is null);

create index documents_enriching on documents (updated_at) where enrichment = 'pending';
create index documents_by_enrichment_version on documents (enrichment_version) where status = 'ACTIVE';

drop trigger stamp_change on documents;
create trigger stamp_change before update on documents for each row
  when (
    (old.status, old.stage, old.progress, old.next_retry_at, old.doc_type, old.enrichment)
      is distinct from (new.status, new.stage, new.progress, new.next_retry_at, new.doc_type, new.enrichment))
  execute function stamp_change();

alter table batches add column enrichment_only boolean not null default false;

-- An endpoint that takes "every type" was written for the types that existed. It gets newer ones once it asks.
update webhook_endpoints
set event_types = array[
  'document.processed', 'document.stored', 'document.failed', 'document.infected', 'document.resolved',
  'batch.finished', 'import.finished', 'review.approved', 'review.rejected']
where event_types is null;
