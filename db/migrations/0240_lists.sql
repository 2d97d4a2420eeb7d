-- Titles sort as people expect: whatever their case and accents, and "Invoice 2" before "Invoice 10".
create collation natural_order (provider = icu, locale = 'und-u-kn');

create index documents_by_title on documents (tenant_id, title collate natural_order, id);
create index documents_by_size on documents (tenant_id, size, id);
drop index documents_by_date;
create index documents_by_date on documents (tenant_id, document_date, created_at, id);
-- With documents_unsettled, it finds every live document that is not ACTIVE, and so is not in document_tallies.
create index documents_stored on documents (tenant_id, created_at, id) where status = 'STORED';

-- Comparing numerics is not leakproof, so under row-level security no index could find a page's first total.
alter table invoices add column sort_total double precision generated always as (total::double precision) stored;
create index invoices_by_total on invoices (tenant_id, sort_total, document_id) where sort_total is not null;

-- documents.tags with one row for each tag, because row-level security keeps PostgreSQL from using an index on
-- the array. db/functions/lists/document_tags.sql keeps it up to date.
create table document_tags (
  document_id uuid not null references documents on delete cascade,
  tag text not null,
  tenant_id uuid not null,
  primary key (document_id, tag)
);

insert into document_tags select distinct id, unnest(tags), tenant_id from documents;
create index document_tags_by_tag on document_tags (tenant_id, tag, document_id);
call isolate_by_tenant('document_tags', 'select');

-- How many ACTIVE documents a tenant has in all, in each folder and with each tag. A name can have several rows,
-- which add up. db/functions/lists/document_tallies.sql keeps it up to date.
create table document_tallies (
  id bigint generated always as identity primary key,
  tenant_id uuid not null references tenants on delete cascade,
  kind text not null check (kind in ('all', 'folder', 'tag')),
  name text not null,
  count integer not null
);

insert into document_tallies (tenant_id, kind, name, count)
select tenant_id, 'all', '', count(*) from documents where status = 'ACTIVE' group by tenant_id
union all
select tenant_id, 'folder', folder, count(*) from documents
where status = 'ACTIVE' and origin_manager_id is null and folder is not null group by tenant_id, folder
union all
select tenant_id, 'tag', tag, count(*) from documents, unnest(tags) tag
where status = 'ACTIVE' and origin_manager_id is null group by tenant_id, tag;

-- A folder can be longer than an index entry.
create index document_tallies_by_name on document_tallies (tenant_id, kind, md5(name));
call isolate_by_tenant('document_tallies', 'select');

-- A note belongs to all versions of a document. Its text is encrypted in a custodial tenant.
create table document_notes (
  id uuid primary key,
  tenant_id uuid not null,
  series_id uuid not null references document_series on delete cascade,
  author_id uuid not null references members,
  content bytea not null,
  created_at timestamptz not null default now(),
  edited_at timestamptz
);

create index document_notes_in_order on document_notes (series_id, created_at, id);
call isolate_by_tenant('document_notes');
