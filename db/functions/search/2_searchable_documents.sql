-- The SQL for the filters that were typed into a query, as a condition on a document `d`. They take names in any
-- case, and can be combined and excluded. packages/search/src/query/filters.ts describes them.
create or replace function typed_condition(p_filter jsonb) returns text
language plpgsql immutable as $$
declare
  value constant text := p_filter ->> 'value';
begin
  if p_filter ? 'operator' then
    return (
      select '(' || string_agg(
        typed_condition(operand), case p_filter ->> 'operator' when 'and' then ' and ' else ' or ' end) || ')'
      from jsonb_array_elements(p_filter -> 'operands') operand);
  end if;

  return format(case when (p_filter -> 'excluded')::boolean then '(%s) is not true' else '(%s)' end,
    case p_filter ->> 'name'
      when 'tag' then format('exists (select from unnest(d.tags) tag where lower(tag) = %L)', lower(value))
      when 'folder' then format($sql$(lower(d.folder) || '/') ^@ %L$sql$, lower(value) || '/')
      when 'type' then format(
        'd.doc_type = any (array(
           select key from document_types where tenant_id = current_tenant_id() and lower(name) = %L) || %L::text)',
        lower(value), p_filter ->> 'key')
      when 'from' then format(
        'd.correspondent_id = any (array(
           select id from correspondents
           where tenant_id = current_tenant_id() and (strpos(lower(name), %L) > 0 or strpos(name_key, %L) > 0)))',
        lower(value), p_filter ->> 'key')
      when 'date' then format(
        'd.document_date >= %L::date and d.document_date <= %L::date', p_filter ->> 'from', p_filter ->> 'to')
    end);
end
$$;

-- The SQL for the documents that a search may find, or null for an unknown member. It is planned anew for each
-- search, so that the rules and filters that do not apply fall away and the others can use their indexes.
create or replace function searchable_documents_sql(p_tenant uuid, p_member uuid, p_filters jsonb, p_typed jsonb)
returns text
language plpgsql stable as $$
begin
  return (select format(
    $sql$select d.created_at, d.id from %s d where d.status = 'ACTIVE' and %s$sql$,
    case
      when p_filters = '{}' then format('readable_documents(%L, %L, %L, %L)', t.id, m.id, m.role, t.policy)
      else format('filtered_documents(%L, %L, %L, %L, %L)', t.id, m.id, m.role, t.policy, p_filters)
    end,
    case when p_typed is null then 'true' else typed_condition(p_typed) end)
  from members m join tenants t on t.id = m.tenant_id
  where m.id = p_member and m.tenant_id = p_tenant and m.disabled_at is null);
end
$$;
