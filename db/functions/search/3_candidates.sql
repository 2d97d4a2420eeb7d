-- Whether a document's text has a single vector, and that matches. It does not ask the index.
create or replace function is_whole_match(p_document uuid, p_query tsquery) returns boolean
language plpgsql stable as $$
begin
  return exists (
    select from document_terms where document_id = p_document and (not is_split and terms @@ p_query) is true);
end
$$;

-- The documents that may match although no single vector of theirs does: they have one of the words in their details,
-- or their text takes several vectors.
create or replace function scattered_candidates(p_tenant uuid, p_query search_query) returns search_position[]
language plpgsql stable as $$
declare
  -- Up to this many vectors are read one by one. For more, the index is quicker even for a common word.
  few constant integer := 1000;
begin
  return array(
    with found as materialized (
      select hit.created_at, hit.document_id, array_agg(term.clause) as clauses
      from unnest(p_query.terms) term,
      lateral (
        select tenant_id, created_at, document_id from detail_terms where terms @@ term.possible
        union all
        select tenant_id, created_at, document_id from document_terms where terms @@ term.possible and is_split
        union all
        select tenant_id, created_at, document_id from likely_sections(p_tenant, term)
        offset 0
      ) hit
      where not term.excluded and hit.tenant_id = p_tenant
      group by hit.created_at, hit.document_id
    ),
    lacking as materialized (
      select p_query.clauses[number] as query, array_agg((created_at, document_id)::search_position) as documents
      from found, generate_subscripts(p_query.clauses, 1) number
      where number <> all (found.clauses)
      group by number
    )
    -- Differences of sets, because the planner cannot know their sizes and would join them in nested loops.
    select (created_at, document_id)::search_position from (
      select created_at, document_id from found
      except
      select failed.* from lacking, lateral (
        select * from unnest(documents)
        except (
          select * from unnest(documents) where cardinality(documents) <= few and is_whole_match(id, query)
          union all
          select created_at, document_id from document_terms
          where cardinality(documents) > few and terms @@ query and not is_split)
      ) failed
    ) remaining);
end
$$;

-- The newest p_limit documents before p_before that may match, of those that the SQL p_searchable selects.
--
-- The index gives all of a word's documents before any can be left out, so its cost grows with the tenant.
-- That is cheap for a rare word. A common one is found sooner by reading the newest documents in order.
-- Both ways give the same documents, so the choice tells nothing about those that the member cannot read.
create or replace function newest_candidates(
  p_tenant uuid, p_searchable text, p_possible tsquery, p_scattered search_position[],
  p_before search_position, p_limit integer
) returns search_position[]
language plpgsql stable as $$
declare
  sample_size constant integer := 40;
  -- A word is common if it is in more than one of this many documents.
  common_ratio constant integer := 4;
  newest_sql constant text := format(
    'select array(
       select (created_at, id)::search_position from (%s) d where (created_at, id) < ($1, $2)
       order by created_at desc, id desc limit $3)', p_searchable);
  sample_matches integer;
  newest search_position[];
  candidates search_position[];
begin
  if p_possible is null then
    execute newest_sql into candidates using p_before.created_at, p_before.id, p_limit;
    return candidates;
  end if;

  select count(*) into sample_matches
  from (
    select terms from document_terms
    where tenant_id = p_tenant and (created_at, document_id) < (p_before.created_at, p_before.id)
    order by created_at desc, document_id desc limit sample_size
  ) sample
  where terms @@ p_possible;

  -- Each "offset 0" keeps the planner from reordering the steps, which run from the cheapest to the dearest.
  if sample_matches * common_ratio > sample_size then
    execute newest_sql into newest using p_before.created_at, p_before.id, p_limit * common_ratio;
    candidates := array(
      select d from unnest(newest) d
      where d.id in (select id from unnest(p_scattered)) or is_whole_match(d.id, p_possible)
      limit p_limit);
    if cardinality(candidates) = p_limit or cardinality(newest) < p_limit * common_ratio then
      return candidates;
    end if;
  end if;

  candidates := array(
    select d from (
      select created_at, document_id as id
      from (select * from document_terms where terms @@ p_possible and not is_split offset 0) indexed
      where tenant_id = p_tenant
      union
      select * from unnest(p_scattered)
    ) matching,
    lateral (select (created_at, id)::search_position) place (d)
    where (created_at, id) < (p_before.created_at, p_before.id)
    order by created_at desc, id desc);
  if cardinality(candidates) > 0 then
    execute format(
      'select array(
         select candidate from unnest($1) candidate,
         lateral (select from (%s) d where d.id = candidate.id offset 0) searchable limit $2)', p_searchable)
    into candidates using candidates, p_limit;
  end if;
  return candidates;
end
$$;
