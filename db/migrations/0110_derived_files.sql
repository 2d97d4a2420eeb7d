-- Everything that is derived from an original. It begins as the table of thumbnails, so that none is copied.
alter table thumbnails rename to derived_files;
alter table derived_files rename constraint thumbnails_document_id_fkey to derived_files_document_id_fkey;
alter table derived_files
  drop constraint thumbnails_pkey,
  add column kind text not null default 'thumbnail',
  -- Tells apart a document's files of one kind: a page, a format, a run.
  add column name text not null default '',
  -- What the file was made from, such as a run or a revision. A file of another version is out of date.
  add column version text not null default '',
  -- The object's key, and the context under which the file is encrypted.
  add column key text,
  -- Of the stored bytes. Null for the files of release 1.
  add column sha256 text,
  -- Set for small files that are kept here and not in the store.
  alter column content drop not null;

update derived_files set key = 'thumbnail:' || document_id;
alter table derived_files
  alter column kind drop default,
  alter column key set not null,
  add primary key (document_id, kind, name);

insert into derived_files (document_id, tenant_id, kind, name, version, key)
select document_id, tenant_id, 'elements', id::text, '', result_key from extractions where result_key is not null
union all
select id, tenant_id, 'decrypted', '', '', decrypted_key from documents where decrypted_key is not null
union all
select document_id, tenant_id, 'fields', format, files_revision::text, files_key || '.' || format
from invoices, unnest(array['json', 'parquet']) as format where files_key is not null;

-- During a rolling upgrade, replicas of release 1 still write thumbnails here. Each is passed on.
create table thumbnails (document_id uuid primary key, tenant_id uuid not null, content bytea not null);
call isolate_by_tenant('thumbnails');

create function forward_thumbnail() returns trigger
language plpgsql as $$
begin
  insert into derived_files (document_id, tenant_id, kind, key, content)
  values (new.document_id, new.tenant_id, 'thumbnail', 'thumbnail:' || new.document_id, new.content)
  on conflict (document_id, kind, name) do update set key = excluded.key, content = excluded.content, sha256 = null;
  return null;
end
$$;

create trigger forward_thumbnail before insert on thumbnails for each row execute function forward_thumbnail();
