-- The keys of the fields that an export has beside its usual columns.
alter table exports add column fields text[] not null default '{}';
