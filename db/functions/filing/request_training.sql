-- Whether a person has chosen a document's folder, a tag or its type. packages/filing/src/learning/examples.ts says which.
create or replace function teaches_filing(d documents) returns boolean
language sql immutable parallel safe as $$
  select d.status = 'ACTIVE' and d.origin_manager_id is null and (
    d.doc_type_locked
    or (d.folder is not null and coalesce(d.folder_source, 'person') = 'person')
    or not d.tags <@ (d.rule_tags || d.learned_tags)
    or d.removed_tags <> '{}')
$$;

grant execute on function teaches_filing to dpq_service;

-- Has the tenant's classifier trained again, whichever way one of its examples has changed or gone. It runs as the
-- owner, because staff and the scheduler purge documents too.
--
-- The changes of one period share a job, which starts just after it. The trigger waits for the commit, so that job
-- sees them all. A period is twenty times as long as the last training, which bounds its share of a core.
--
-- A migration that updates the watched columns must `set constraints all immediate` before it alters `documents`.
create or replace function request_training() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
declare
  period_ms bigint;
  period_end bigint;
begin
  if current_setting('dpq.training_requested', true) = old.tenant_id::text
    or not exists (select from tenants where id = old.tenant_id) then
    return null;
  end if;
  perform set_config('dpq.training_requested', old.tenant_id::text, true);

  period_ms := greatest(2000, 20 * (select training_ms from filing_models where tenant_id = old.tenant_id));
  period_end := ceil(extract(epoch from clock_timestamp()) * 1000 / period_ms) * period_ms;
  perform enqueue_job(jsonb_build_object(
    'tenant_id', old.tenant_id, 'type', 'train_filing', 'lane', 'deliver', 'payload', '{}'::jsonb, 'priority', 'bulk',
    'unique_key', period_end::text, 'run_at', to_timestamp((period_end + 500) / 1000.0),
    'group_id', old.tenant_id, 'group_limit', 1));
  return null;
end
$$;

drop trigger if exists example_changed on documents;
create constraint trigger example_changed after update on documents initially deferred for each row
  when ((teaches_filing(old) or teaches_filing(new))
    and (old.status, old.folder, old.tags, old.filed_at, old.document_date, old.extraction_id, old.enrichment_version)
      is distinct from
      (new.status, new.folder, new.tags, new.filed_at, new.document_date, new.extraction_id, new.enrichment_version))
  execute function request_training();

drop trigger if exists example_purged on documents;
create constraint trigger example_purged after delete on documents initially deferred for each row
  when (teaches_filing(old))
  execute function request_training();

-- What a document has taught is erased with it, without waiting for the next training.
create or replace function erase_taught_labels() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  delete from filing_labels where tenant_id = old.tenant_id and old.id = any (example_ids);
  return null;
end
$$;

create or replace trigger erase_taught_labels after delete on documents for each row
  execute function erase_taught_labels();
