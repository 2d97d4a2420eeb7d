-- Says that somebody may have lost access, so that open streams and waits look again. See read_changes.
-- `subject_id` is a member, or a series that any member of the tenant may have been able to read.
create table access_changes (
  tenant_id uuid not null,
  created_in xid8 not null default pg_current_xact_id(),
  subject_type text not null check (subject_type in ('member', 'series')),
  subject_id uuid not null,
  created_at timestamptz not null default now(),
  primary key (tenant_id, created_in, subject_id)
);

call isolate_by_tenant('access_changes', 'select');
