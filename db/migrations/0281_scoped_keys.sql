-- A key without scopes may do all that its owner may. An upload token is a key with `upload_options`, which are the
-- values that its maker has fixed for each of its uploads.
alter table api_keys
  add column scopes text[] check (scopes <> '{}' and scopes <@ '{read, upload, write, admin}'),
  add column folder text,
  add column upload_options jsonb,
  add column parent_id uuid references api_keys on delete cascade,
  add constraint folder_excludes_admin check (folder is null or (scopes is not null and 'admin' <> all (scopes))),
  add constraint tokens_only_upload check (
    upload_options is null or (scopes is not distinct from '{upload}' and expires_at is not null));

create index api_keys_by_parent on api_keys (parent_id) where parent_id is not null;
create index api_keys_of_uploads on api_keys (expires_at) where upload_options is not null;

-- Background work keeps to the folder of the key that started it.
alter table batches add column folder_limit text;
alter table exports add column folder_limit text;

-- It is set when the tenant is created, and no service's role may update it.
alter table tenants
  add column managed boolean not null default false,
  add constraint only_standard_is_managed check (not managed or policy = 'standard');
