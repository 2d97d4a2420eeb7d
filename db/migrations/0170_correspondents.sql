-- Only standard tenants have correspondents, sender keys and lessons, so none of them is encrypted.
create table correspondents (
  id uuid primary key default gen_random_uuid(),
  tenant_id uuid not null references tenants,
  name text not null,
  -- `person`: given in the list of correspondents. `learned`: given on one of its documents.
  name_source text not null check (name_source in ('person', 'learned', 'read')),
  -- A name that was read gives way to a surer reading.
  name_confidence double precision not null,
  -- The name's letters and digits, forwards and backwards. A misspelt name is near the right one in either order.
  name_key text collate "C" not null,
  reversed_key text collate "C" not null,
  created_at timestamptz not null default now()
);

create index correspondents_by_name on correspondents (tenant_id, name_key, id);
create index correspondents_by_reversed_name on correspondents (tenant_id, reversed_key);
call isolate_by_tenant('correspondents');

alter table documents
  add column correspondent_id uuid references correspondents,
  add column correspondent_source text check (correspondent_source in ('person', 'rule', 'learned', 'read')),
  -- A date without a source was given by a person, at the upload or under an earlier release.
  add column date_source text check (date_source in ('person', 'rule', 'learned', 'read')),
  -- Where the classifier has its verdict from. `doc_type_locked` outranks it.
  add column type_source text check (type_source in ('rule', 'learned', 'read')),
  -- The heading or subject line, for the suggested title.
  add column subject text;

create index documents_by_correspondent on documents (correspondent_id, created_at, id) where correspondent_id is not null;
create index documents_by_date on documents (tenant_id, document_date) where document_date is not null;

create trigger stamp_origin before update of correspondent_id, document_date on documents for each row
  when ((old.correspondent_id, old.document_date) is distinct from (new.correspondent_id, new.document_date))
  execute function stamp_change();

-- The identifiers and names by which a document's sender can be recognised, such as `vat:DE811907980`. They hang on
-- the document and not on its correspondent, so that they follow it when it is reassigned, and are erased with it.
create table sender_keys (
  document_id uuid not null references documents on delete cascade,
  key text not null,
  tenant_id uuid not null,
  -- A person has chosen the document's correspondent, or has confirmed its seller.
  confirmed boolean not null,
  recorded_at timestamptz not null default now(),
  primary key (document_id, key)
);

create index sender_keys_by_key on sender_keys (tenant_id, key, confirmed desc, recorded_at desc);
call isolate_by_tenant('sender_keys');

-- What people have confirmed on a document, for the next one from its correspondent.
create table lessons (
  document_id uuid primary key references documents on delete cascade,
  tenant_id uuid not null,
  -- Null after a reset. The row stays, so that the old corrections do not teach the same again.
  content jsonb,
  -- The confirmed buyer, from which the tenant's own names are learned.
  buyer text,
  buyer_corrected boolean not null default false,
  taught_at timestamptz not null
);

create index lessons_with_buyer on lessons (tenant_id, taught_at) where buyer is not null;
call isolate_by_tenant('lessons');
