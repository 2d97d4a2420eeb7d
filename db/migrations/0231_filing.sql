create table filing_rules (
  id uuid primary key default gen_random_uuid(),
  tenant_id uuid not null references tenants on delete cascade,
  -- The rule acts with the rights that this member has at the time.
  author_id uuid not null references members on delete cascade,
  name text not null,
  position integer not null,
  enabled boolean not null,
  conditions jsonb not null,
  actions jsonb not null,
  created_at timestamptz not null default now()
);

create index filing_rules_in_order on filing_rules (tenant_id, position);
call isolate_by_tenant('filing_rules');

-- Rules meet a document once, when it first has text. Those that have it by now are past that.
alter table documents add column awaits_filing boolean not null default false;
alter table documents alter column awaits_filing set default true;
update documents set awaits_filing = true where extraction_id is null;

-- A rule that was run on request has changed the type, and takes its other actions once the new fields are read.
alter table documents add column unfinished_rule_id uuid;

-- A bulk edit that runs this rule. The rule may be deleted meanwhile.
alter table batches add column rule_id uuid;

-- Only standard tenants learn, so nothing below is encrypted.
create table filing_models (
  tenant_id uuid primary key references tenants on delete cascade,
  trained_at timestamptz,
  training_ms integer not null default 0,
  examples integer not null default 0,
  -- What people chose before this teaches nothing.
  reset_at timestamptz
);

call isolate_by_tenant('filing_models');

-- What speaks for one folder, tag or type.
create table filing_labels (
  id uuid primary key default gen_random_uuid(),
  tenant_id uuid not null references filing_models on delete cascade,
  kind text not null check (kind in ('folder', 'tag', 'docType')),
  -- A folder is a template, in which `{year}` stands for the document's year.
  value text not null,
  -- The documents that people gave this value. Every feature is from one of them.
  example_ids uuid[] not null,
  weights bytea not null
);

create index filing_labels_of_tenant on filing_labels (tenant_id);
call isolate_by_tenant('filing_labels');
