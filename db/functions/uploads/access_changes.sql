-- Whatever can take away a member's access to a document, or to the API, calls this.
create or replace function note_access_change(tenant uuid, changed_type text, changed uuid) returns void
language sql security definer set search_path = public, pg_temp as $$
  insert into access_changes (tenant_id, subject_type, subject_id)
  select tenant, changed_type, changed where tenant is not null and changed is not null
  on conflict do nothing
$$;

-- The trigger's argument names the column that holds the member's id.
create or replace function note_member_access_change() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  perform note_access_change(old.tenant_id, 'member', (to_jsonb(old) ->> tg_argv[0])::uuid);
  return null;
end
$$;

-- The subject of a grant is a member, or a group and so each of its members.
create or replace function note_subject_access_change() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  perform note_access_change(old.tenant_id, 'member', old.member_id);
  perform note_access_change(old.tenant_id, 'member', member_id) from group_members where group_id = old.group_id;
  return null;
end
$$;

create or replace function note_move_from_granted_folder() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  perform note_access_change(old.tenant_id, 'series', old.series_id)
  where exists (
    select from folder_grants g
    where g.tenant_id = old.tenant_id and (old.folder || '/') ^@ (g.folder || '/')
      and not (coalesce(new.folder, '') || '/') ^@ (g.folder || '/'));
  return null;
end
$$;

-- Only the custodian and the grantees can read a custodial record, and nobody else is told about it.
create or replace function note_document_access_change() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  if old.custodian_id is null then
    perform note_access_change(old.tenant_id, 'series', old.series_id);
  else
    perform note_access_change(old.tenant_id, 'member', old.custodian_id);
    perform note_access_change(old.tenant_id, 'member', subject_id)
    from grants where series_id = old.series_id and revoked_at is null;
  end if;
  return null;
end
$$;

create or replace trigger access_change after delete on sessions for each row
  when (old.expires_at > now()) execute function note_member_access_change('account_id');

create or replace trigger access_change after update of revoked_at on api_keys for each row
  execute function note_member_access_change('account_id');

create or replace trigger access_change after update on members for each row
  when ((old.role, old.disabled_at) is distinct from (new.role, new.disabled_at))
  execute function note_member_access_change('id');

create or replace trigger access_change after update of revoked_at or delete on grants for each row
  when (old.revoked_at is null) execute function note_subject_access_change();

create or replace trigger access_change after update or delete on folder_grants for each row
  execute function note_subject_access_change();

create or replace trigger access_change after delete on group_members for each row
  execute function note_member_access_change('member_id');

create or replace trigger access_change_on_move after update of folder on documents for each row
  when (old.folder is not null and old.folder is distinct from new.folder)
  execute function note_move_from_granted_folder();

create or replace trigger access_change after update on documents for each row
  when (
    (old.visibility = 'tenant' and new.visibility <> 'tenant')
    or (old.status <> new.status and new.status in ('ARCHIVED', 'INFECTED'))
    or (old.owner_id, old.custodian_id, old.entered_in_error_at)
      is distinct from (new.owner_id, new.custodian_id, new.entered_in_error_at))
  execute function note_document_access_change();

create or replace trigger access_change_on_delete after delete on documents for each row
  execute function note_document_access_change();

-- Those who read a document hear through their streams that its grants have changed.
create or replace function stamp_grant_change() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  update documents set changed_in = pg_current_xact_id()
  where series_id = new.series_id and changed_in <> pg_current_xact_id();
  return null;
end
$$;

create or replace trigger stamp_change after insert or update of revoked_at on grants for each row
  execute function stamp_grant_change();
