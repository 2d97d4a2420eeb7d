-- The words around a value that a person has confirmed, for the next document of its type. Only standard tenants
-- learn, so nothing here is encrypted.
create table field_examples (
  document_id uuid not null references invoices on delete cascade,
  key text not null,
  tenant_id uuid not null,
  doc_type text not null,
  -- Null after a reset. The row stays, so that the old correction does not teach the same again.
  content jsonb,
  -- A person has typed the value, and not only approved it.
  is_corrected boolean not null,
  confirmed_at timestamptz not null,
  primary key (document_id, key)
);

create index field_examples_newest on field_examples (tenant_id, doc_type, key, is_corrected, confirmed_at)
  where content is not null;
call isolate_by_tenant('field_examples');
