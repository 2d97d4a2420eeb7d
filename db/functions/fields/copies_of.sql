-- The other documents that are the same invoice as one with these hashes of its seller and number: those with its
-- bytes, and those with its number from its correspondent or seller. A credit note or a reminder can carry the number
-- of the invoice that it is about, so the types must agree. Versions of one document are no copies.
-- It applies no read rule.
create or replace function copies_of(p_document uuid, p_seller bytea, p_number bytea) returns setof documents
language sql stable parallel safe as $$
  select other.*
  from documents own
  join invoices i on i.tenant_id = own.tenant_id and (i.sha256 = own.sha256 or i.number_hash = p_number)
  join documents other on other.id = i.document_id
  where own.id = p_document and other.series_id <> own.series_id and other.status = 'ACTIVE'
    and (i.sha256 = own.sha256 or (
      (other.correspondent_id = own.correspondent_id or i.seller_hash = p_seller)
      and (other.doc_type = own.doc_type or array[other.doc_type, own.doc_type] <@ '{invoice, receipt}')))
$$;

-- The same, by the fields that are stored.
create or replace function copies_of(p_document uuid) returns setof documents
language sql stable parallel safe as $$
  select copies.* from invoices, copies_of(p_document, seller_hash, number_hash) copies where document_id = p_document
$$;

grant execute on function copies_of(uuid, bytea, bytea), copies_of(uuid) to dpq_tenant;
