-- The account behind a live session or API key. Only the identify_* functions call it.
create or replace function credential_owner(
  session_id uuid, key_digest bytea, out account_id uuid, out tenant_id uuid
) language plpgsql as $$
declare
  key api_keys;
begin
  if session_id is not null then
    select s.account_id, s.tenant_id into account_id, tenant_id
    from sessions s where s.id = session_id and s.expires_at > now();
    return;
  end if;

  select * into key from api_keys k
  where k.digest = key_digest and k.revoked_at is null and (k.expires_at is null or k.expires_at > now())
    -- An upload token ends with the key that made it.
    and not exists (select from api_keys parent where parent.id = k.parent_id and parent.revoked_at is not null);
  account_id := key.account_id;
  tenant_id := key.tenant_id;

  -- Once a minute and without waiting, so that a busy key's requests neither write nor queue.
  if found and (key.last_used_at is null or key.last_used_at < now() - interval '1 minute') then
    update api_keys set last_used_at = now()
    where id = (select id from api_keys where id = key.id for no key update skip locked);
  end if;
end
$$;
