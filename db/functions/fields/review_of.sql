-- The review item that gives an invoice its one state. Each upload of its bytes has an item, and an approval of any
-- approves the invoice. Failing that, an item that was reopened counts, and then that of the first upload. So
-- rejecting a repeated upload, as one does with a duplicate, leaves the invoice as it is.
create or replace function review_of(p_document uuid) returns setof review_items
language sql stable parallel safe as $$
  select * from review_items
  where document_id = p_document and (state = 'approved' or changed_fields is not null or upload_id = document_id)
  order by state = 'approved' desc, changed_fields is not null desc, upload_id = document_id desc, id
  limit 1
$$;

grant execute on function review_of to dpq_tenant;
