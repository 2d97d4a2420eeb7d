drop function if exists summable_documents(uuid, uuid, text, text), standing_in_totals(uuid, uuid, text, text);

-- What decides whether a document counts in totals, short of comparing it with others. `left_out` says why not.
-- Like the filter that uses them, these functions are plain SQL without options, so the planner inlines them.
create or replace function summable_documents(p_tenant uuid, p_member uuid, p_role text, p_policy text, p_within text)
returns table (
  document_id uuid, left_out text, currency text, amount numeric, is_approved boolean,
  sha256 text, issue_date date, created_at timestamptz)
language sql stable parallel safe as $$
  select d.id,
    case
      when review.state = 'rejected' then 'rejected'
      when d.split_state = 'failed' then 'stack'
      when d.split_state = 'suggested' and review.state is distinct from 'approved' then 'stack'
      when d.doc_type = 'payment_reminder' then 'reminder'
      when d.doc_type in ('quote', 'order_confirmation', 'delivery_note') then 'otherType'
      when d.doc_type not in ('invoice', 'credit_note', 'receipt') and not exists (
        select from document_types own where own.tenant_id = p_tenant and own.key = d.doc_type and own.has_fields)
        then 'otherType'
      when i.total is null or i.currency is null then 'incomplete'
    end,
    i.currency,
    -- Credit notes are printed with and without a minus.
    case when d.doc_type = 'credit_note' then -abs(i.total) else i.total end,
    review.state is not distinct from 'approved',
    i.sha256, i.issue_date, d.created_at
  from readable_documents(p_tenant, p_member, p_role, p_policy, null, p_within) d
  left join invoices i on i.document_id = d.id and i.is_invoice
  left join lateral review_of(d.id) review on true
  where d.status = 'ACTIVE' and (i.document_id is not null or d.split_state in ('suggested', 'failed'))
$$;

-- Of the copies of an invoice that a member can read, one counts: an approved one, or else the first. They are
-- compared when asked, so deleting or rejecting that one lets the next count. A sender's number may come again
-- in another year, so a copy also shares the date or the amount.
create or replace function standing_in_totals(p_tenant uuid, p_member uuid, p_role text, p_policy text, p_within text)
returns table (document_id uuid, standing text, currency text, amount numeric, is_approved boolean)
language sql stable parallel safe as $$
  select own.document_id,
    coalesce(own.left_out, case when exists (
      select from summable_documents(p_tenant, p_member, p_role, p_policy, p_within) other
      where other.document_id = any (array(select id from copies_of(own.document_id)))
        and other.left_out is null
        and (other.sha256 = own.sha256 or other.amount = own.amount or (other.issue_date <> own.issue_date) is not true)
        and (not other.is_approved, other.created_at, other.document_id)
          < (not own.is_approved, own.created_at, own.document_id)
    ) then 'duplicate' else 'counted' end),
    own.currency, own.amount, own.is_approved
  from summable_documents(p_tenant, p_member, p_role, p_policy, p_within) own
$$;

-- The groups that a document is in. The empty key stands for those without such a value.
create or replace function group_keys(group_by text, correspondent_id uuid, folder text, tags text[], document_date date)
returns text[]
language sql stable parallel safe as $$
  select case when group_by = 'tag' and tags <> '{}' then tags else array[coalesce(case group_by
    when 'correspondent' then correspondent_id::text
    when 'folder' then folder
    when 'month' then to_char(document_date, 'YYYY-MM')
    when 'year' then to_char(document_date, 'YYYY')
  end, '')] end
$$;

-- Whether `group_keys` has this key, in comparisons that can use the indexes once the planner knows the group.
create or replace function is_in_group(
  group_by text, key text, correspondent_id uuid, folder text, tags text[], document_date date
) returns boolean
language sql stable parallel safe as $$
  select case
    when group_by = 'tag' then case key when '' then tags = '{}' else key = any (tags) end
    when group_by = 'folder' then case key when '' then folder is null else folder = key end
    when key = '' then case group_by when 'correspondent' then correspondent_id is null else document_date is null end
    when group_by = 'correspondent' and key ~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
      then correspondent_id = key::uuid
    when group_by = 'year' and key ~ '^(?!0000)[0-9]{4}$'
      then document_date >= make_date(key::integer, 1, 1) and document_date <= make_date(key::integer, 12, 31)
    when group_by = 'month' and key ~ '^(?!0000)[0-9]{4}-(0[1-9]|1[0-2])$'
      then document_date >= to_date(key, 'YYYY-MM')
        and document_date < (to_date(key, 'YYYY-MM') + interval '1 month')::date
    else false
  end
$$;

grant execute on function summable_documents, standing_in_totals, group_keys, is_in_group to dpq_tenant;
