-- Whether a document is in one of the named activities, which packages/documents/src/activity.ts explains.
-- The planner inlines it and drops the arms that are not asked for, so the partial indexes still apply.
create or replace function has_activity(status text, stage text, next_retry_at timestamptz, activities text[])
returns boolean
language sql immutable parallel safe as $$
  select ('uploading' = any (activities) and status = 'PENDING_UPLOAD')
    or ('processing' = any (activities) and status = 'PROCESSING')
    or ('retrying' = any (activities) and status = 'PROCESSING_FAILED' and next_retry_at is not null)
    or ('reprocessing' = any (activities) and status = 'ACTIVE' and stage is not null)
$$;

grant execute on function has_activity to dpq_service;
