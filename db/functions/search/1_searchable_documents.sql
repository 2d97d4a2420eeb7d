-- The documents that a search may find. Plain SQL without options, so that the planner inlines it.
create or replace function searchable_documents(
  p_tenant uuid, p_member uuid, p_role text, p_policy text, p_filters jsonb
) returns table (id uuid)
language sql stable parallel safe as $$
  -- Most searches have no filter. Checking its keys and joining the invoice would add half to a common word's time.
  select id from readable_documents(p_tenant, p_member, p_role, p_policy)
  where status = 'ACTIVE' and p_filters = '{}'
  union all
  select id from filtered_documents(p_tenant, p_member, p_role, p_policy, p_filters)
  where status = 'ACTIVE' and p_filters <> '{}'
$$;
