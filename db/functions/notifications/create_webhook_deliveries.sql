-- Stores one delivery for each endpoint that subscribes to an event. The caller's own id and metadata of the document
-- are added here, since staff publish events too and cannot read them.
create or replace function create_webhook_deliveries(
  tenant uuid, new_type text, document uuid, full_data jsonb, custodial_data jsonb)
returns table (id uuid, endpoint_id uuid)
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  full_data := full_data || coalesce(
    (select jsonb_build_object('externalId', d.external_id, 'metadata', d.metadata)
      from documents d where d.id = document and d.tenant_id = tenant), '{}');
  return query
  insert into webhook_deliveries (tenant_id, endpoint_id, document_id, event_type, data)
  select tenant, e.id, document, new_type, case when t.policy = 'custodial' then custodial_data else full_data end
  from webhook_endpoints e
  join tenants t on t.id = e.tenant_id
  where e.tenant_id = tenant and e.enabled and acts_for_tenant(tenant)
    and (e.event_types is null or new_type = any (e.event_types))
  for key share of e
  returning webhook_deliveries.id, webhook_deliveries.endpoint_id;
end
$$;

grant execute on function create_webhook_deliveries to dpq_service;
