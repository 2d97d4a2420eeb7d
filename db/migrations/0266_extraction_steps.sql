-- What has been read of a long PDF. Like extraction_ranges, it outlives a run that fails.
create table extraction_steps (
  document_id uuid not null references documents on delete cascade,
  -- Equal for steps that would give the same result.
  step_key text not null,
  tenant_id uuid not null,
  -- Encrypted under every policy, since a password may have opened the file.
  content bytea not null,
  primary key (document_id, step_key)
);

call isolate_by_tenant('extraction_steps', 'select, insert');

-- Staff end runs too, and may not touch this table themselves.
create function discard_steps() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  delete from extraction_steps where document_id = new.document_id;
  return null;
end
$$;

create trigger discard_steps
  after update of status on extractions for each row
  when (new.status in ('succeeded', 'cancelled'))
  execute function discard_steps();
