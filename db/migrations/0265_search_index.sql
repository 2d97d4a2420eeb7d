-- The search functions of the release before, and their type search_clause, stay for its replicas.

-- The analysis that wrote the terms. Those replicas do not know the column, and write with the first.
alter table document_terms add column version smallint not null default 1;
create index document_terms_by_version on document_terms (version, tenant_id, created_at) where part = 0;

-- The far part of a very long document. One vector with word positions covers a run of chunks, whose own vectors
-- are empty. db/functions/search/1_sections.sql indexes it.
create table section_terms (
  tenant_id uuid not null,
  document_id uuid not null,
  first_ordinal integer not null,
  last_ordinal integer not null,
  -- The document's, as in document_terms.
  created_at timestamptz not null,
  terms tsvector not null,
  primary key (document_id, first_ordinal),
  foreign key (document_id, first_ordinal) references chunks on delete cascade
);

call isolate_by_tenant('section_terms', 'select, insert');

-- The words of a document's tags, correspondent and notes. They change without its text, and often for many
-- documents at once, so they have a small vector of their own.
create table detail_terms (
  tenant_id uuid not null,
  document_id uuid primary key references documents on delete cascade,
  created_at timestamptz not null,
  terms tsvector not null
);

create index detail_terms_matching on detail_terms using gin (terms) with (gin_pending_list_limit = 128);
call isolate_by_tenant('detail_terms');

-- Documents whose detail_terms are out of date. A document can stand here many times, so that no writer waits.
create table detail_changes (
  tenant_id uuid not null,
  id bigint generated always as identity,
  document_id uuid not null references documents on delete cascade,
  primary key (tenant_id, id)
);

create index detail_changes_by_document on detail_changes (document_id);
call isolate_by_tenant('detail_changes');

insert into detail_changes (tenant_id, document_id)
select tenant_id, id from documents where tags <> '{}' or correspondent_id is not null order by created_at;

-- packages/search/src/query/compile-query.ts builds these two and describes their fields.
create type search_term as (
  excluded boolean,
  clause integer,
  possible tsquery,
  word tsquery,
  phrase tsquery,
  any_of text[],
  all_of text[]
);

create type search_query as (
  terms search_term[],
  formula tsquery,
  clauses tsquery[],
  possible tsquery,
  index_decides boolean,
  exact tsquery[],
  any_word tsquery,
  adjacent tsquery,
  filters jsonb
);

-- A document's place in the order in which a search goes through them, newest first.
create type search_position as (created_at timestamptz, id uuid);
