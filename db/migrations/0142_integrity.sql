alter table documents
  -- What is wrong with its stored files, if anything is known to be.
  add column damage text check (damage in ('missing', 'altered', 'unreadable', 'derived')),
  add column damaged_at timestamptz,
  -- When its files were last compared with their hashes. An upload counts, because it is hashed as it is stored.
  add column verified_at timestamptz not null default now(),
  add constraint damage_has_time check ((damage is null) = (damaged_at is null));

create index documents_damaged on documents (tenant_id, sha256) where damage is not null;
create index documents_by_verification on documents (verified_at) where sha256 is not null and status <> 'INFECTED';
