drop function if exists trigram_keys cascade;

-- A hash of each run of `p_shortest` to three characters in a name, different for each tenant. Changing it means
-- rebuilding the index.
create or replace function ngram_keys(p_tenant uuid, p_name text, p_shortest integer) returns integer[]
language plpgsql immutable strict parallel safe as $$
begin
  return array(
    select hashtext(p_tenant || substr(p_name, start, size))
    from generate_series(p_shortest, 3) size, generate_series(1, length(p_name) - size + 1) start);
end
$$;

create index if not exists invoices_by_seller_name on invoices
  using gin (ngram_keys(tenant_id, seller, 1)) with (gin_pending_list_limit = 64) where seller is not null;

-- The current tenant's documents whose seller has this in its name, if they are few. Otherwise it gives null, and a
-- list finds its page soon enough among the newest. It applies no read rule, so its ids may only narrow a query that does.
-- It runs as the owner, because under row-level security PostgreSQL would not use the index.
create or replace function documents_of_seller(p_part text) returns uuid[]
language plpgsql stable strict security definer
set search_path = public, pg_temp
set enable_seqscan = off
as $$
declare
  few constant integer := 1000;
  tenant constant uuid := current_tenant_id();
  keys constant integer[] := ngram_keys(tenant, p_part, least(length(p_part), 3));
  ids uuid[];
begin
  ids := array(
    select document_id
    from (select * from invoices where ngram_keys(tenant_id, seller, 1) @> keys and seller is not null offset 0) indexed
    where tenant_id = tenant and strpos(seller, p_part) > 0
    limit few + 1);
  return case when cardinality(ids) <= few then ids end;
end
$$;

grant execute on function ngram_keys, documents_of_seller to dpq_tenant;
