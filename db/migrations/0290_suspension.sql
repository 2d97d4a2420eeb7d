alter table tenants add column suspended_at timestamptz;
create index tenants_suspended on tenants (id) where suspended_at is not null;
grant update (suspended_at) on tenants to dpq_staff;

-- An erasure from its request until the last look for late writes. It outlives its tenant, so it has no foreign key.
create table tenant_erasures (
  id uuid primary key, -- the tenant's
  requested_by uuid not null references staff,
  requested_at timestamptz not null default now(),
  erase_at timestamptz not null,
  -- From here on it cannot be undone.
  started_at timestamptz,
  finished_at timestamptz,
  -- What the tenant had at the start, for the receipt.
  documents bigint,
  members bigint,
  bytes bigint
);

grant select, delete, insert (id, requested_by, erase_at), update (requested_by, requested_at, erase_at)
  on tenant_erasures to dpq_staff;

create index exports_of_tenant on exports (tenant_id);
