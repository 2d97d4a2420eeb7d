-- For each of these documents of the current tenant, the chunk that shows a query best. Where that is in a section,
-- it gives all of the section's chunks. It runs as the owner to use the index of sections; the caller checks access.
create or replace function best_chunks(p_documents uuid[], p_query jsonb)
returns table (document_id uuid, ordinal integer, page integer, content bytea)
language plpgsql stable security definer
set search_path = public, pg_temp
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
#variable_conflict use_column
declare
  weights constant real[] := '{0, 0.1, 0.3, 0}';
  sections_per_term constant integer := 20;
  tenant constant uuid := current_tenant_id();
  query constant search_query := jsonb_populate_record(null::search_query, p_query);
  wanted constant search_term[] := array(select term from unnest(query.terms) term where not term.excluded);
  phrases constant tsquery[] := array(select phrase from unnest(wanted)) || query.adjacent;
begin
  return query
  select c.document_id, c.ordinal, c.page, c.content
  from (select id, start_of_sections(id) as sections_from from unnest(p_documents) id offset 0) d,
  lateral (
    select first_ordinal, last_ordinal
    from (
      (select ordinal as first_ordinal, ordinal as last_ordinal, terms from chunks
       where document_id = d.id and ordinal < coalesce(d.sections_from, 2147483647)
       order by (terms @@ any (phrases) and ts_filter(terms, '{b}') @@ query.any_word) is true desc,
         ts_rank(weights, terms, query.any_word) desc, ordinal
       limit 1)
      union all
      select section.* from unnest(wanted) term, lateral (
        select first_ordinal, last_ordinal, terms from likely_sections(tenant, term)
        where document_id = d.id and (terms @@ term.word or terms @@ term.phrase)
        limit sections_per_term
      ) section
      where d.sections_from is not null
    ) piece
    order by (select count(*) from unnest(wanted) term where terms @@ term.word or terms @@ term.phrase) desc,
      first_ordinal
    limit 1
  ) best,
  lateral (
    select * from chunks
    where document_id = d.id and ordinal between best.first_ordinal and best.last_ordinal offset 0
  ) c
  where c.tenant_id = tenant
  order by c.document_id, c.ordinal;
end
$$;

grant execute on function best_chunks to dpq_tenant;
