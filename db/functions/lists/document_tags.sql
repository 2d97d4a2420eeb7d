-- It runs as the owner, so that nothing else needs the right to write document_tags.
create or replace function mirror_tags() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  delete from document_tags where document_id = new.id and tag <> all (new.tags);
  insert into document_tags select new.id, unnest(new.tags), new.tenant_id on conflict do nothing;
  return null;
end
$$;

create or replace trigger mirror_first_tags after insert on documents for each row
  when (new.tags <> '{}')
  execute function mirror_tags();

create or replace trigger mirror_tags after update of tags on documents for each row
  when (old.tags <> new.tags)
  execute function mirror_tags();
