-- Takes the keys for a folder and for its subfolders along to its new name. Call it before the documents move.
-- A key stays where it is if it would otherwise reach more: a folder that has other documents, or one above its own.
create or replace function move_key_folders(old_name text, new_name text, only_of uuid) returns void
language plpgsql security definer set search_path = public, pg_temp as $$
declare
  tenant constant uuid := current_tenant_id();
  moves jsonb;
begin
  with moving as (
    select k.id, k.folder as before, after
    from api_keys k, concat(new_name, substr(k.folder, length(old_name) + 1)) after
    where k.tenant_id = tenant and k.revoked_at is null and k.account_id = coalesce(only_of, k.account_id)
      and (k.folder || '/') ^@ (old_name || '/') and not k.folder ^@ (after || '/')
      and not exists (
        select from documents d
        where d.tenant_id = tenant and (d.folder = after or d.folder ^@ (after || '/'))
          and not (d.folder || '/') ^@ (old_name || '/'))
  ), moved as (
    update api_keys k set folder = after from moving where k.id = moving.id
    returning (folder_digests(before))[1] as before, (folder_digests(after))[1] as after,
      note_access_change(tenant, 'member', k.account_id)
  )
  select jsonb_object_agg(before, after) into moves from moved;
  if moves is null then return; end if;

  -- The renaming tells these keys of every document that is still there. What was deleted or moved out under the old
  -- name must reach them too. The lock is the one under which changes are numbered and pruned.
  insert into change_feeds (tenant_id) values (tenant) on conflict do nothing;
  perform from change_feeds where tenant_id = tenant for no key update;
  update document_changes c set former_folders = c.former_folders || gone.digests
  from (
    select id, array_agg((moves ->> digest::text)::uuid) as digests
    from document_changes, unnest(former_folders) digest
    where tenant_id = tenant and moves ? digest::text and (type = 'document.deleted' or digest <> all (folders))
    group by id) gone
  where c.id = gone.id;
end
$$;

grant execute on function move_key_folders to dpq_tenant;
