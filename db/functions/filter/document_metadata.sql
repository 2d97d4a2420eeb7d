-- A digest of each path and value in some metadata. Values count as text, since a URL cannot tell 7 from "7", and
-- each item of a list counts under the list's path. So {"user": {"id": 7}} and {"user.id": "7"} give the same entry.
create or replace function metadata_entries(metadata jsonb) returns uuid[]
language sql immutable strict parallel safe as $$
  with recursive nodes (path, value) as (
    select * from jsonb_each(metadata)
    union all
    select child.* from nodes, lateral (
      select nodes.path || '.' || member.key, member.value
      from jsonb_each(case jsonb_typeof(nodes.value) when 'object' then nodes.value end) member
      union all
      select nodes.path, item
      from jsonb_array_elements(case jsonb_typeof(nodes.value) when 'array' then nodes.value end) item
    ) child
  )
  select array(
    select md5(jsonb_build_array(path, value #>> '{}')::text)::uuid
    from nodes where jsonb_typeof(value) in ('string', 'number', 'boolean'))
$$;

grant execute on function metadata_entries to dpq_tenant;

-- It runs as the owner, so that nothing else needs the right to write document_metadata.
create or replace function mirror_metadata() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  delete from document_metadata where document_id = new.id;
  insert into document_metadata select distinct new.id, unnest(metadata_entries(new.metadata)), new.tenant_id;
  return null;
end
$$;

create or replace trigger mirror_first_metadata after insert on documents for each row
  when (new.metadata <> '{}')
  execute function mirror_metadata();

create or replace trigger mirror_metadata after update of metadata on documents for each row
  when (old.metadata <> new.metadata)
  execute function mirror_metadata();
