alter table review_items
  -- The revision of the fields and the type of the document that the decision was made on.
  add column revision integer,
  add column decided_type text,
  -- Not null while an item waits again after a decision: what has changed since the approval, if anything.
  add column changed_fields text[],
  -- What those fields held when they were approved, as JSON. Encrypted in a custodial tenant.
  add column approved_values bytea;

-- The audit event of an old decision may have been pruned. Every event that is left then came after it.
create temporary table decisions on commit drop as
select distinct on (item.id) item.id, item.document_id, coalesce(event.id, 0) as event_id,
  (event.facts ->> 'revision')::integer as revision
from review_items item
left join activity_events event on event.document_id = item.document_id and event.facts ->> 'reviewId' = item.id::text
where item.state <> 'pending'
order by item.id, event.id desc;

update review_items item set revision = decisions.revision, decided_type = documents.doc_type
from decisions join documents on documents.id = decisions.document_id
where decisions.id = item.id;

-- Fields could be corrected after an approval without ending it. Nobody has approved those values.
with corrected as (
  select decisions.id, array_agg(distinct field) as fields
  from decisions
  join activity_events event on event.document_id = decisions.document_id and event.id > decisions.event_id,
  jsonb_array_elements_text(event.facts -> 'fields') field
  where event.event = 'DOCUMENT_FIELDS_CORRECTED'
  group by decisions.id
), reopened as (
  update review_items item
  set state = 'pending', decided_by = null, decided_at = null, revision = null, changed_fields = corrected.fields,
    due_at = now() + (item.due_at - item.created_at)
  from corrected
  where corrected.id = item.id and item.state = 'approved'
    -- A later approval of a repeated upload covers the corrections.
    and not exists (
      select from review_items later
      where later.document_id = item.document_id and later.state = 'approved'
        and later.id not in (select id from corrected))
  returning item.id, item.document_id, item.changed_fields
)
insert into activity_events (tenant_id, document_id, origin_manager_id, event, actor_type, facts)
select d.tenant_id, d.id, d.origin_manager_id, 'REVIEW_REOPENED', 'system',
  jsonb_build_object('reviewId', reopened.id, 'changedFields', reopened.changed_fields)
from reopened join documents d on d.id = reopened.document_id;

-- A person has removed a document's fields.
create table removed_fields (
  document_id uuid primary key references documents on delete cascade,
  tenant_id uuid not null,
  -- The last revision. Later fields count on from it, so that no ETag is given out twice.
  revision integer not null,
  -- The document's type when the removal was last checked.
  doc_type text,
  -- Keeps enrichment from extracting them again, until a person asks for that or sets a type that has fields.
  in_force boolean not null
);

call isolate_by_tenant('removed_fields');

alter table exports add column duplicates text not null default 'mark' check (duplicates in ('mark', 'omit'));
