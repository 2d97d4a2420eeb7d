-- Holds the view that open_documents_to_staff makes.
create schema staff;
grant usage on schema staff to dpq_staff;

-- What people type about a document may tell its content, and so may anything typed in a custodial tenant.
drop policy staff on activity_notes;
revoke delete on activity_notes from dpq_staff;
create policy staff_write on activity_notes for insert to dpq_staff with check (true);
create policy staff_read on activity_notes for select to dpq_staff using (exists (
  select from activity_events e left join tenants t on t.id = e.tenant_id
  where e.id = activity_notes.event_id
    and (e.actor_type = 'staff' or (e.document_id is null and t.policy is distinct from 'custodial'))));
