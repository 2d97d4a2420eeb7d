-- Keyed hashes, by which invoices are compared in custodial tenants too. The backfill of enrichment fills them in.
alter table invoices
  add column seller_hash bytea,
  add column number_hash bytea,
  add column iban_hash bytea;

create index invoices_by_seller on invoices (tenant_id, seller_hash) where seller_hash is not null;
create index invoices_by_number on invoices (tenant_id, number_hash) where number_hash is not null;
create index invoices_by_iban on invoices (tenant_id, iban_hash) where iban_hash is not null;

-- The invoice could have been approved automatically, and was drawn for a person to check.
alter table review_items add column sampled boolean not null default false;
