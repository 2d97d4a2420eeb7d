-- Sections are indexed by 18 bits of a hash of each word, and not by the words. A table with millions of distinct
-- numbers then needs few index entries, at the price of reading about one section in a hundred for nothing.
-- The bits above keep tenants apart. Changing either function means rebuilding the index.
create or replace function section_keys(p_tenant uuid, p_lexemes text[]) returns integer[]
language plpgsql immutable parallel safe as $$
begin
  return array(select (uuid_hash(p_tenant) & ~262143) | (hashtext(lexeme) & 262143) from unnest(p_lexemes) lexeme);
end
$$;

-- A prefix is looked up by its first two or four characters, behind the tenant's tag of three.
create or replace function with_beginnings(p_terms tsvector) returns text[]
language sql immutable parallel safe as $$
  select tsvector_to_array(p_terms)
    || array(select distinct left(lexeme, 5) || '*' from unnest(tsvector_to_array(p_terms)) lexeme)
    || array(select distinct left(lexeme, 7) || '*' from unnest(tsvector_to_array(p_terms)) lexeme)
$$;

create index if not exists section_terms_matching on section_terms
  using gin (section_keys(tenant_id, with_beginnings(terms))) with (gin_pending_list_limit = 1024);

grant execute on function section_keys, with_beginnings to dpq_tenant;

-- The sections that may hold a term. Their vectors are read only if the caller asks for them.
create or replace function likely_sections(p_tenant uuid, p_term search_term) returns setof section_terms
language sql stable as $$
  select * from (
    select * from section_terms
    where section_keys(tenant_id, with_beginnings(terms)) && section_keys(p_tenant, p_term.any_of)
      or section_keys(tenant_id, with_beginnings(terms)) @> nullif(section_keys(p_tenant, p_term.all_of), '{}')
    offset 0
  ) indexed
  where tenant_id = p_tenant
$$;

-- The chunks below this ordinal have vectors of their own. Null if all do.
create or replace function start_of_sections(p_document uuid) returns integer
language plpgsql stable as $$
begin
  return (select min(first_ordinal) from section_terms where document_id = p_document);
end
$$;
