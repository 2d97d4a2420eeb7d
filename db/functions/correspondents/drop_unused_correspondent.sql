-- A correspondent that came from documents is erased with the last of them. One that a person has named stays.
-- It runs as the owner, because staff and the scheduler purge documents too.
create or replace function drop_unused_correspondent() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  -- Of two documents that leave at once, the second waits here and then sees that the first has gone.
  perform from correspondents where id = old.correspondent_id and name_source <> 'person' for no key update;
  if not found or exists (select from documents where correspondent_id = old.correspondent_id) then
    return null;
  end if;
  -- A document that is joining it holds a key lock until it commits.
  perform from correspondents where id = old.correspondent_id for update skip locked;
  if found then
    delete from correspondents
    where id = old.correspondent_id and not exists (select from documents where correspondent_id = old.correspondent_id);
  end if;
  return null;
end
$$;

create or replace trigger correspondent_purged after delete on documents for each row
  when (old.correspondent_id is not null)
  execute function drop_unused_correspondent();

create or replace trigger correspondent_left after update of correspondent_id on documents for each row
  when (old.correspondent_id is not null and old.correspondent_id is distinct from new.correspondent_id)
  execute function drop_unused_correspondent();
