-- The tenant in which to look for a link.
create or replace function share_link_tenant(digest bytea) returns uuid
language sql stable security definer set search_path = public, pg_temp as $$
  select tenant_id from share_links where token_digest = digest
$$;

-- Revokes links that have lost their basis, so that they do not come back with it.
create or replace function end_share_links(link_ids uuid[], cause text) returns void
language sql as $$
  with ended as (delete from share_links where id = any (link_ids) returning *)
  insert into activity_events (tenant_id, document_id, event, actor_type, facts)
  select tenant_id, document_id, 'SHARE_LINK_REVOKED', 'system', jsonb_build_object('linkId', id, 'cause', cause)
  from ended where expires_at > now()
$$;

grant execute on function share_link_tenant, end_share_links to dpq_tenant;

create or replace function end_links_of_document() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  perform end_share_links(array(select id from share_links where document_id = new.id), 'document_withdrawn');
  return null;
end
$$;

create or replace trigger end_links after update of status on documents for each row
  when (old.status <> new.status and new.status in ('ARCHIVED', 'INFECTED'))
  execute function end_links_of_document();

-- The author must keep the right `manageAccess`, which admins and the document's owner have.
create or replace function end_links_of_author() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  perform end_share_links(array(
    select l.id from share_links l join documents d on d.id = l.document_id
    where l.tenant_id = new.tenant_id and l.created_by = new.id
      and (new.disabled_at is not null or new.role = 'reader' or (new.role <> 'admin' and d.owner_id <> new.id))
  ), 'author_lost_access');
  return null;
end
$$;

create or replace trigger end_links after update of role, disabled_at on members for each row
  when ((old.role, old.disabled_at) is distinct from (new.role, new.disabled_at))
  execute function end_links_of_author();
