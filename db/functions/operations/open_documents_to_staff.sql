-- Gives the staff role the columns of documents that are about processing, and no others. It runs after every
-- migration, so a new column that can hold words, a date or an amount is closed until it is listed here.
--
-- Code that staff share with the workers selects whole rows. For it, the view staff.documents has every column,
-- with null in the closed ones. It shows the file name only outside custodial tenants.
create or replace procedure open_documents_to_staff()
language plpgsql as $$
declare
  technical_types regtype[] := '{uuid, boolean, smallint, integer, bigint, timestamptz, xid8}';
  technical_names name[] := '{
    status, stage, priority, visibility, archive_reason, enrichment, damage, media_type, sha256, storage_key,
    decrypted_key, scan_verdict, scan_signature, scan_engine, waived_signatures, error_type, error_code,
    error_message, error_stack}';
  open_columns text;
  view_columns text;
begin
  select
    string_agg(quote_ident(attname), ', ') filter (where is_open),
    string_agg(
      case
        when is_open then quote_ident(attname)
        when attname = 'file_name' then 'case when origin_manager_id is null then file_name end as file_name'
        else format('null::%s as %I', atttypid::regtype, attname)
      end, ', ' order by attnum)
  into open_columns, view_columns
  from pg_attribute, lateral (select atttypid = any (technical_types) or attname = any (technical_names)) as c (is_open)
  where attrelid = 'public.documents'::regclass and attnum > 0 and not attisdropped;

  revoke all on public.documents from dpq_staff;
  execute format('grant select (%1$s), update (%1$s), delete on public.documents to dpq_staff', open_columns);
  execute format('create view staff.documents as select %s from public.documents', view_columns);
  grant select, update, delete on staff.documents to dpq_staff;
end
$$;
