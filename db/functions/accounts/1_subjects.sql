-- A member and their groups: every subject whose grants they hold.
create or replace function subjects_of(p_member uuid) returns setof uuid
language sql stable parallel safe as $$
  select p_member union all select group_id from group_members where member_id = p_member
$$;

create or replace function folder_grants_of(p_member uuid) returns table (folder text, access text)
language sql stable parallel safe as $$
  select folder, access from folder_grants where subject_id = any (array(select * from subjects_of(p_member)))
$$;

-- Every request calls this. It is PL/pgSQL, which keeps its plan.
create or replace function folder_grants_as_json(p_member uuid) returns jsonb
language plpgsql stable as $$
begin
  return (select coalesce(jsonb_agg(held), '[]') from folder_grants_of(p_member) held);
end
$$;

grant execute on function subjects_of, folder_grants_of, folder_grants_as_json to dpq_tenant;
