-- The full test of a document against a query, for what the index cannot decide: exclusions, quoted words,
-- phrases, and words that are spread over several vectors. `work` counts the chunks that it looked at.
create or replace function examine_document(
  p_tenant uuid, p_document uuid, p_query search_query, out matches boolean, out work integer
)
language plpgsql stable as $$
declare
  term search_term;
  number integer := 0;
  satisfied text[] := '{}';
  holds boolean;
  may_hold boolean;
  has_parts boolean;
  sections_from integer;
  piece record;
begin
  work := 0;
  foreach term in array p_query.terms loop
    number := number + 1;
    select bool_or(terms @@ term.word or (is_named and case
        when terms @@ term.possible then ts_filter(terms, '{a}') @@ term.phrase end)),
      bool_or(terms @@ term.possible), bool_or(is_split)
    into holds, may_hold, has_parts
    from (
      select terms, is_split, part = 0 and term.phrase is not null as is_named
      from document_terms where document_id = p_document
      union all
      select terms, false, term.phrase is not null from detail_terms where document_id = p_document
    ) vectors;

    if holds is not true and term.phrase is not null and (may_hold or has_parts) then
      sections_from := case when has_parts then start_of_sections(p_document) end;
      for piece in
        select terms @@ term.phrase as holds from chunks
        where document_id = p_document and ordinal < coalesce(sections_from, 2147483647)
      loop
        work := work + 1;
        holds := piece.holds;
        exit when holds;
      end loop;
    end if;

    if holds is not true and has_parts then
      for piece in
        select terms @@ term.word or terms @@ term.phrase as holds, last_ordinal - first_ordinal + 1 as chunks
        from likely_sections(p_tenant, term) where document_id = p_document
      loop
        work := work + piece.chunks;
        holds := piece.holds;
        exit when holds;
      end loop;
    end if;

    if coalesce(holds, false) <> term.excluded then
      satisfied := satisfied || number::text;
    end if;
  end loop;
  matches := array_to_tsvector(satisfied) @@ p_query.formula;
end
$$;
