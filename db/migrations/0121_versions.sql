-- Deleting the current version left the ones before it superseded. The newest that has text becomes current again.
with previous as (
  select distinct on (series_id) id
  from documents d
  where status = 'SUPERSEDED' and extraction_id is not null and entered_in_error_at is null
    and not exists (select from documents where series_id = d.series_id and status = 'ACTIVE')
  order by series_id, version desc
), reinstated as (
  update documents set status = 'ACTIVE', updated_at = now() where id in (select id from previous)
  returning tenant_id, id, origin_manager_id
)
insert into activity_events (tenant_id, document_id, origin_manager_id, event, actor_type, from_status, to_status)
select tenant_id, id, origin_manager_id, 'DOCUMENT_REINSTATED', 'system', 'SUPERSEDED', 'ACTIVE' from reinstated;

-- Moving a document left its earlier versions in the old folder.
update documents earlier set folder = current.folder
from documents current
where current.series_id = earlier.series_id and current.status = 'ACTIVE' and current.version > earlier.version
  and earlier.folder is distinct from current.folder;
