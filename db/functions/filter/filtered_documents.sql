-- Immutable, so that the planner sees the values of a list in a filter.
create or replace function text_array(list jsonb) returns text[]
language sql immutable strict parallel safe as $$
  select array(select jsonb_array_elements_text(list))
$$;

create or replace function uuid_array(list jsonb) returns uuid[]
language sql immutable strict parallel safe as $$
  select array(select jsonb_array_elements_text(list)::uuid)
$$;

create or replace function is_in_view(status text, stage text, next_retry_at timestamptz, name text) returns boolean
language sql immutable parallel safe as $$
  select (name = 'all' and status <> 'ARCHIVED')
    or (name = 'ready' and status = 'ACTIVE')
    or (name = 'processing' and has_activity(status, stage, next_retry_at, '{uploading, processing, retrying}'))
    or (name = 'failed' and status = 'PROCESSING_FAILED' and next_retry_at is null)
$$;

drop function if exists filtered_documents(uuid, uuid, text, text, jsonb);

-- The one document filter: what a member may read and `f` selects. packages/documents/src/listing/filter.ts
-- describes the keys. An infected document is in no list, whatever is asked for.
--
-- It is plain SQL without options, so the planner inlines it. Where `f` is known at planning, as in a list, the
-- lines for absent keys and an unused join fall away, and the rest can use indexes. Search checks one candidate
-- at a time, so keep each line cheap for a single document.
--
-- The caller applies `tag`, `tags`, `anyTags`, `metadata` and `field`. They are joins, which let the planner start
-- from a rare value, and it cannot make a join of a line that depends on a key being present.
create or replace function filtered_documents(
  p_tenant uuid, p_member uuid, p_role text, p_policy text, f jsonb, p_folders text[] default null
) returns setof documents
language sql stable parallel safe as $$
  select d.*
  from readable_documents(p_tenant, p_member, p_role, p_policy, p_folders, f ->> 'within') d
  left join invoices i on i.document_id = d.id
  where d.status <> 'INFECTED'
    and (not f ? 'status' or d.status = any (text_array(f -> 'status')))
    and (not f ? 'view' or is_in_view(d.status, d.stage, d.next_retry_at, f ->> 'view'))
    -- One version stands for those that are live, and one for those that were deleted together.
    and (f -> 'series' is distinct from 'true' or d.status = 'ACTIVE' or not exists (
      select from documents other
      where other.series_id = d.series_id and other.status <> 'INFECTED'
        and other.archived_at is not distinct from d.archived_at
        and (other.status = 'ACTIVE', other.scan_verdict is not distinct from 'clean', other.version)
          > (false, d.scan_verdict is not distinct from 'clean', d.version)))
    and (not f ? 'externalId' or d.external_id = f ->> 'externalId')
    and (not f ? 'uploaderId' or d.uploader_id = (f ->> 'uploaderId')::uuid)
    and (not f ? 'source' or d.source = f ->> 'source')
    and (not f ? 'sourceName' or d.source_name = f ->> 'sourceName')
    and (not f ? 'correspondentId' or d.correspondent_id = (f ->> 'correspondentId')::uuid)
    and (not f ? 'docType' or d.doc_type = f ->> 'docType')
    and (not f ? 'mediaType' or d.media_type = f ->> 'mediaType')
    and (not f ? 'folder' or d.folder = f ->> 'folder' or d.folder ^@ ((f ->> 'folder') || '/'))
    and (not f ? 'unfiled' or (d.folder is null) = (f ->> 'unfiled')::boolean)
    and (not f ? 'withoutTags' or not d.tags && text_array(f -> 'withoutTags'))
    -- A name that was typed into a search can stand for several values.
    and (not f ? 'anyFolders'
      or d.folder = any (text_array(f -> 'anyFolders'))
      or d.folder ^@ any (subfolder_prefixes(text_array(f -> 'anyFolders'))))
    and (not f ? 'anyDocTypes' or d.doc_type = any (text_array(f -> 'anyDocTypes')))
    and (not f ? 'anyCorrespondentIds' or d.correspondent_id = any (uuid_array(f -> 'anyCorrespondentIds')))
    and (not f ? 'batchId'
      or d.id = any (array(select document_id from batch_items where batch_id = (f ->> 'batchId')::uuid)))
    and (not f ? 'outdated' or (f ->> 'outdated')::boolean = (d.status = 'ACTIVE' and exists (
      select from extractions e
      where e.id = d.extraction_id and e.engine = 'local' and e.engine_version < (f ->> 'engineVersion')::integer)))
    and (not f ? 'splitState' or d.split_state = f ->> 'splitState')
    and (not f ? 'stackId' or d.stack_id = (f ->> 'stackId')::uuid)
    and (not f ? 'group' or is_in_group(split_part(f ->> 'group', ':', 1), substr(f ->> 'group', strpos(f ->> 'group', ':') + 1),
      d.correspondent_id, d.folder, d.tags, d.document_date))
    and (not f ? 'inTotals' or f ->> 'inTotals'
      = (select standing from standing_in_totals(p_tenant, p_member, p_role, p_policy, f ->> 'within')
        where document_id = d.id))
    and (not f ? 'createdFrom' or d.created_at >= (f ->> 'createdFrom')::timestamptz)
    and (not f ? 'createdBefore' or d.created_at < (f ->> 'createdBefore')::timestamptz)
    and (not f ? 'dateFrom' or d.document_date >= (f ->> 'dateFrom')::date)
    and (not f ? 'dateTo' or d.document_date <= (f ->> 'dateTo')::date)
    and (not f ? 'seller' or strpos(i.seller, f ->> 'seller') > 0)
    and (not f ? 'issuedFrom' or i.issue_date >= (f ->> 'issuedFrom')::date)
    and (not f ? 'issuedTo' or i.issue_date <= (f ->> 'issuedTo')::date)
    and (not f ? 'dueFrom' or i.due_date >= (f ->> 'dueFrom')::date)
    and (not f ? 'dueTo' or i.due_date <= (f ->> 'dueTo')::date)
    -- Under row-level security only the rounded total can use an index, and the exact one has the last word.
    and (not f ? 'totalMin' or (i.sort_total >= (f ->> 'totalMin')::float8 and i.total >= (f ->> 'totalMin')::numeric))
    and (not f ? 'totalMax' or (i.sort_total <= (f ->> 'totalMax')::float8 and i.total <= (f ->> 'totalMax')::numeric))
    and (not f ? 'currency' or i.currency = f ->> 'currency')
    -- With the comparison outside the subquery, the planner would take every state for a rare one.
    and (not f ? 'reviewState' or (i.document_id is not null
      and coalesce((select state = f ->> 'reviewState' from review_of(d.id)), f ->> 'reviewState' = 'none')))
$$;

grant execute on function text_array, uuid_array, is_in_view, filtered_documents to dpq_tenant;
