-- Generated from the migrations by `npm run generate:schema`. Do not edit.

CREATE COLLATION public.natural_order (provider = icu, locale = 'und-u-kn');

CREATE TYPE public.job_priority AS ENUM (
    'priority',
    'standard',
    'bulk'
);

CREATE TYPE public.search_clause AS (
	excluded boolean,
	possible tsquery,
	sufficient tsquery,
	phrase tsquery,
	exact tsquery
);

CREATE TYPE public.search_position AS (
	created_at timestamp with time zone,
	id uuid
);

CREATE TYPE public.search_term AS (
	excluded boolean,
	clause integer,
	possible tsquery,
	word tsquery,
	phrase tsquery,
	any_of text[],
	all_of text[]
);

CREATE TYPE public.search_query AS (
	terms public.search_term[],
	formula tsquery,
	clauses tsquery[],
	possible tsquery,
	index_decides boolean,
	exact tsquery[],
	any_word tsquery,
	adjacent tsquery,
	filters jsonb,
	indexed tsquery
);

CREATE FUNCTION public.acknowledge_jobs(job_ids uuid[], lease_ids uuid[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
  with ended as (
    update jobs
    set status = case status when 'running' then 'done' else status end,
        lease_id = null, lease_expires_at = null, error_code = null, error_message = null,
        finished_at = coalesce(finished_at, now()), updated_at = now()
    where id = any (job_ids)
      and lease_ids[array_position(job_ids, id)] is not distinct from lease_id -- see hold_lease
      and lease_expires_at > now()
    returning id, tenant_id, started_at, worker_id, attempts, status
  )
  insert into job_attempts (job_id, tenant_id, started_at, worker_id, attempt, outcome)
  select * from ended;
end
$$;

CREATE FUNCTION public.current_tenant_id() RETURNS uuid
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN (NULLIF(current_setting('dpq.tenant_id'::text, true), ''::text))::uuid;

CREATE FUNCTION public.acts_for_tenant(tenant uuid) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN ((NOT (tenant IS DISTINCT FROM public.current_tenant_id())) OR pg_has_role(SESSION_USER, 'dpq_staff'::name, 'member'::text));

CREATE FUNCTION public.add_notification(tenant uuid, member uuid, new_kind text, document uuid, subject uuid, new_file_name text, new_detail text, new_params jsonb DEFAULT NULL::jsonb) RETURNS TABLE(notification_id uuid, wants_mail boolean)
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  return query
  insert into notifications (tenant_id, member_id, kind, document_id, subject_id, file_name, detail, params)
  select tenant, member, new_kind, document, subject,
    case when t.policy <> 'custodial' then new_file_name end, new_detail, new_params
  from members m
  join tenants t on t.id = m.tenant_id
  where m.id = member and m.tenant_id = tenant and m.disabled_at is null and acts_for_tenant(tenant)
    -- Whoever has lost access to a custodial record hears no more of it.
    and (document is null or t.policy = 'standard'
      or exists (select from readable_documents(tenant, member, m.role, t.policy) d where d.id = document))
  returning id, exists (select from mail_preferences p where p.member_id = member and new_kind = any (p.kinds));
end
$$;

CREATE FUNCTION public.add_to_tally(p_tenant uuid, p_kind text, p_name text, p_change bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
  with replaced as (
    delete from document_tallies
    where id = any (array(
      select id from document_tallies
      where tenant_id = p_tenant and kind = p_kind and md5(name) = md5(p_name) and name = p_name
      for update skip locked))
    returning count
  )
  insert into document_tallies (tenant_id, kind, name, count)
  select p_tenant, p_kind, p_name, coalesce(sum(count), 0) + p_change from replaced
  having coalesce(sum(count), 0) + p_change <> 0;
end
$$;

CREATE FUNCTION public.add_usage(p_tenant uuid, p_outside_engine text DEFAULT NULL::text, p_documents bigint DEFAULT 0, p_bytes bigint DEFAULT 0, p_storage_change bigint DEFAULT 0, p_pages integer DEFAULT 0, p_ocr_pages integer DEFAULT 0, p_outside_pages integer DEFAULT 0, p_cost_cents integer DEFAULT 0) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
  today constant date := (now() at time zone 'UTC')::date;
  row_id uuid;
begin
  select id into row_id from daily_usage
  where tenant_id = p_tenant and day = today and outside_engine is not distinct from p_outside_engine
  limit 1 for no key update skip locked;
  if not found then
    insert into daily_usage (tenant_id, day, outside_engine) values (p_tenant, today, p_outside_engine)
    returning id into row_id;
  end if;
  update daily_usage
  set documents = documents + p_documents, bytes = bytes + p_bytes, storage_change = storage_change + p_storage_change,
      pages = pages + p_pages, ocr_pages = ocr_pages + p_ocr_pages, outside_pages = outside_pages + p_outside_pages,
      cost_cents = cost_cents + p_cost_cents
  where id = row_id;
end
$$;

CREATE FUNCTION public.batch_outcomes(batch uuid) RETURNS TABLE(id uuid, document_id uuid, outcome text, error_code text, error_message text, created_at timestamp with time zone)
    LANGUAGE sql STABLE
    AS $$
  select i.id, i.document_id, o.outcome,
    case when i.outcome is not null then i.error_code
      when o.outcome in ('failed', 'infected') then coalesce(run.error_code, d.error_code) end,
    case when i.outcome is not null then i.error_message
      when o.outcome in ('failed', 'infected') then coalesce(run.error_message, d.error_message) end,
    i.created_at
  from batch_items i
  join batches b on b.id = i.batch_id
  left join documents d on d.id = i.document_id
  left join extractions run on run.id = i.extraction_id
  cross join lateral (
    select case
      when i.outcome = 'missing' and b.closed_at is null then 'pending'
      when i.outcome is not null then i.outcome
      when d.id is null then 'removed'
      when i.waiting or run.status in ('queued', 'running') then 'pending'
      when b.enrichment_only and d.enrichment in ('pending', 'failed') then d.enrichment
      when run.status = 'succeeded' then 'processed'
      when run.status in ('failed', 'cancelled') then run.status
      when has_activity(d.status, d.stage, d.next_retry_at, '{uploading, processing, retrying}') then 'pending'
      when d.status = 'INFECTED' then 'infected'
      when d.extraction_id is not null then 'processed'
      when d.error_code is not null and d.archive_reason is distinct from 'cancelled' then 'failed'
      when d.status = 'ARCHIVED' then 'cancelled'
      else 'stored'
    end as outcome
  ) o
  where i.batch_id = batch
$$;

CREATE FUNCTION public.best_chunks(p_documents uuid[], p_query jsonb) RETURNS TABLE(document_id uuid, ordinal integer, page integer, content bytea)
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
#variable_conflict use_column
declare
  weights constant real[] := '{0, 0.1, 0.3, 0}';
  sections_per_term constant integer := 20;
  tenant constant uuid := current_tenant_id();
  query constant search_query := jsonb_populate_record(null::search_query, p_query);
  wanted constant search_term[] := array(select term from unnest(query.terms) term where not term.excluded);
  phrases constant tsquery[] := array(select phrase from unnest(wanted)) || query.adjacent;
begin
  return query
  select c.document_id, c.ordinal, c.page, c.content
  from (select id, start_of_sections(id) as sections_from from unnest(p_documents) id offset 0) d,
  lateral (
    select first_ordinal, last_ordinal
    from (
      (select ordinal as first_ordinal, ordinal as last_ordinal, terms from chunks
       where document_id = d.id and ordinal < coalesce(d.sections_from, 2147483647)
       order by (terms @@ any (phrases) and ts_filter(terms, '{b}') @@ query.any_word) is true desc,
         ts_rank(weights, terms, query.any_word) desc, ordinal
       limit 1)
      union all
      select section.* from unnest(wanted) term, lateral (
        select first_ordinal, last_ordinal, terms from likely_sections(tenant, term)
        where document_id = d.id and (terms @@ term.word or terms @@ term.phrase)
        limit sections_per_term
      ) section
      where d.sections_from is not null
    ) piece
    order by (select count(*) from unnest(wanted) term where terms @@ term.word or terms @@ term.phrase) desc,
      first_ordinal
    limit 1
  ) best,
  lateral (
    select * from chunks
    where document_id = d.id and ordinal between best.first_ordinal and best.last_ordinal offset 0
  ) c
  where c.tenant_id = tenant
  order by c.document_id, c.ordinal;
end
$$;

CREATE TABLE public.document_changes (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    written bigint NOT NULL,
    "position" bigint,
    type text NOT NULL,
    document_id uuid NOT NULL,
    series_id uuid NOT NULL,
    permanent boolean NOT NULL,
    external_id text,
    folders uuid[] NOT NULL,
    former_folders uuid[] NOT NULL,
    sends_webhook boolean NOT NULL,
    created_in xid8 DEFAULT pg_current_xact_id() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT document_changes_type_check CHECK ((type = ANY (ARRAY['document.enriched'::text, 'document.updated'::text, 'document.deleted'::text])))
);

CREATE FUNCTION public.change_event_data(change public.document_changes, shows_document boolean) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
  select jsonb_strip_nulls(jsonb_build_object(
      'documentId', change.document_id, 'seriesId', change.series_id, 'tenantId', change.tenant_id,
      'externalId', change.external_id,
      'permanent', case when change.type = 'document.deleted' then change.permanent end))
    || coalesce(case when shows_document then document_event_data(change.document_id) end, '{}')
$$;

CREATE FUNCTION public.check_reminders(zone text, local_time timestamp without time zone) RETURNS TABLE(tenant_id uuid)
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  with checked as materialized (
    select t.id, exists (select from unsent_reminders(t.id, local_time)) as has_due
    from tenants t
    where coalesce(t.settings ->> 'timeZone', 'UTC') = zone and exists (select from reminders r where r.tenant_id = t.id)
      and t.suspended_at is null
  ), advanced as (
    update reminders r set checked_on = local_time::date
    from checked
    where r.tenant_id = checked.id and not has_due and r.field is not null and r.checked_on < local_time::date
  )
  select id from checked where has_due
$$;

CREATE FUNCTION public.job_id_at(moment timestamp with time zone) RETURNS uuid
    LANGUAGE plpgsql
    AS $$
declare
  micros constant bigint := extract(epoch from moment) * 1000000;
begin
  return lpad(to_hex(micros / 1000), 12, '0') || '7' || lpad(to_hex(micros % 1000), 3, '0')
    || right(gen_random_uuid()::text, 17);
end
$$;

CREATE TABLE public.jobs (
    id uuid DEFAULT public.job_id_at(clock_timestamp()) NOT NULL,
    tenant_id uuid NOT NULL,
    run_at timestamp with time zone DEFAULT now() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    priority public.job_priority DEFAULT 'standard'::public.job_priority NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    delayed boolean DEFAULT false NOT NULL,
    lane text NOT NULL COLLATE pg_catalog."C",
    status text DEFAULT 'queued'::text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL,
    payload jsonb NOT NULL,
    max_attempts integer,
    subject_id uuid,
    unique_key text,
    group_id uuid,
    group_limit integer,
    lease_id uuid,
    lease_expires_at timestamp with time zone,
    worker_id uuid,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    result jsonb,
    error_code text,
    error_message text,
    traceparent text,
    created_by uuid,
    claim_number bigint DEFAULT '9007199254740991'::bigint NOT NULL,
    CONSTRAINT jobs_status_check CHECK ((status = ANY (ARRAY['queued'::text, 'running'::text, 'done'::text, 'failed'::text, 'dead'::text, 'cancelled'::text])))
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='20000', autovacuum_vacuum_cost_delay='0', vacuum_index_cleanup='on', vacuum_truncate=off);

CREATE FUNCTION public.claim_jobs(claimed_lane text, claimer uuid, free_slots integer, new_lease uuid, lease_ms integer, default_lane_cap integer, default_tenant_cap integer, done_ids uuid[], done_leases uuid[], sweep boolean, slots_per_tenant integer DEFAULT NULL::integer) RETURNS SETOF public.jobs
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    AS $$
declare
  limits job_lanes;
  last_claim job_cursors;
  this_claim bigint;
  oldest_leasing bigint;
  running_tenants uuid[];
  running_groups uuid[];
  tenants_elsewhere uuid[];
  full_groups uuid[] := '{}';
  picked tid[];
  served uuid;
  leased_at timestamptz;
begin
  if cardinality(done_ids) > 0 then
    perform acknowledge_jobs(done_ids, done_leases);
  end if;
  if sweep then
    perform sweep_jobs(claimed_lane);
  end if;
  select * into limits from job_lanes where lane = claimed_lane;
  if free_slots <= 0 or limits.paused_at is not null then
    return;
  end if;

  perform pg_advisory_xact_lock(hashtext('dpq.lane'), hashtext(claimed_lane));

  -- Later statements than the lock, so their snapshots hold everything that the last claimer leased.
  select * into last_claim from job_cursors where lane = claimed_lane order by claim_number desc limit 1;
  this_claim := coalesce(last_claim.claim_number, 0) + 1;
  select coalesce(array_agg(tenant_id), '{}'), coalesce(array_agg(group_id) filter (where group_id is not null), '{}'),
         coalesce(array_agg(tenant_id) filter (where worker_id <> claimer), '{}'),
         least(min(claim_number), this_claim)
  into running_tenants, running_groups, tenants_elsewhere, oldest_leasing
  from jobs
  where lane = claimed_lane and lease_id is not null and claim_number >= coalesce(last_claim.oldest_leasing_claim, 0);

  if cardinality(running_groups) > 0 then
    full_groups := array(
      select group_id from jobs
      where lane = claimed_lane and lease_id is not null and claim_number >= oldest_leasing and group_id is not null
      group by group_id having count(*) >= min(group_limit));
  end if;

  select * into picked, served from pick_jobs(
    claimed_lane,
    with_fronts(last_claim),
    least(free_slots, coalesce(limits.max_running, default_lane_cap) - cardinality(running_tenants)),
    coalesce(limits.max_running_per_tenant, default_tenant_cap),
    running_tenants, running_groups, full_groups, tenants_elsewhere, slots_per_tenant);
  if cardinality(picked) = 0 then
    return;
  end if;

  update job_cursors set tenant_id = served, claim_number = this_claim, oldest_leasing_claim = oldest_leasing
  where lane = claimed_lane and claim_number = last_claim.claim_number;
  if not found then
    insert into job_cursors (lane, tenant_id, claim_number, oldest_leasing_claim)
    values (claimed_lane, served, this_claim, oldest_leasing);
  end if;

  leased_at := clock_timestamp();
  return query
    update jobs
    set status = 'running', attempts = attempts + 1, worker_id = claimer, claim_number = this_claim,
        lease_id = new_lease, lease_expires_at = leased_at + lease_ms * interval '1 millisecond',
        started_at = leased_at, updated_at = leased_at
    where ctid = any (picked)
    returning *;
end
$$;

CREATE FUNCTION public.complete_job(job uuid, lease uuid, job_result jsonb) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    SET enable_seqscan TO 'off'
    AS $$
declare
  ended record;
begin
  update jobs
  set status = 'done', result = job_result, error_code = null, error_message = null,
      lease_id = null, lease_expires_at = null, finished_at = clock_timestamp(), updated_at = clock_timestamp()
  where id = job and lease_id is not distinct from lease and status = 'running' -- see hold_lease
  returning tenant_id, started_at, worker_id, attempts,
            (select lease_expires_at from jobs as before where before.id = job) as lease_expires_at
  into ended;
  if not lease_lasts(ended.lease_expires_at) then
    raise sqlstate 'DQ001' using message = 'The job was cancelled, or its lease ran out.';
  end if;

  insert into job_attempts (job_id, tenant_id, started_at, worker_id, attempt, outcome)
  values (job, ended.tenant_id, ended.started_at, ended.worker_id, ended.attempts, 'done');
end
$$;

CREATE TABLE public.documents (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    series_id uuid NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    uploader_id uuid NOT NULL,
    owner_id uuid NOT NULL,
    origin_manager_id uuid,
    custodian_id uuid,
    file_name text NOT NULL,
    title text NOT NULL,
    folder text,
    tags text[] DEFAULT '{}'::text[] NOT NULL,
    visibility text DEFAULT 'private'::text NOT NULL,
    document_date date,
    doc_type text,
    doc_type_locked boolean DEFAULT false NOT NULL,
    media_type text DEFAULT 'application/octet-stream'::text NOT NULL,
    size bigint NOT NULL,
    sha256 text,
    storage_key text,
    page_count integer,
    canonical boolean DEFAULT false NOT NULL,
    replaced_at timestamp with time zone,
    status text NOT NULL,
    stage text,
    progress smallint,
    priority text DEFAULT 'standard'::text NOT NULL,
    batch_id uuid,
    extraction_id uuid,
    scan_verdict text,
    scan_signature text,
    scan_engine text,
    scanned_at timestamp with time zone,
    waived_signatures text[] DEFAULT '{}'::text[] NOT NULL,
    quarantine_until timestamp with time zone,
    error_type text,
    error_code text,
    error_message text,
    error_stack text,
    failed_at timestamp with time zone,
    next_retry_at timestamp with time zone,
    attempt_count integer DEFAULT 0 NOT NULL,
    max_attempts integer,
    processing_started_at timestamp with time zone,
    completed_at timestamp with time zone,
    archived_at timestamp with time zone,
    archive_reason text,
    scheduled_deletion_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    changed_in xid8 DEFAULT pg_current_xact_id() NOT NULL,
    low_confidence boolean DEFAULT false NOT NULL,
    unread_parts integer DEFAULT 0 NOT NULL,
    sealed_password bytea,
    requested_run jsonb,
    decrypted_key text,
    retained boolean DEFAULT false NOT NULL,
    was_clean boolean DEFAULT false NOT NULL,
    legal_hold boolean DEFAULT false NOT NULL,
    entered_in_error_at timestamp with time zone,
    refiled_as uuid,
    enrichment text,
    enrichment_version smallint DEFAULT 0 NOT NULL,
    damage text,
    damaged_at timestamp with time zone,
    verified_at timestamp with time zone DEFAULT now() NOT NULL,
    unscanned_content boolean,
    correspondent_id uuid,
    correspondent_source text,
    date_source text,
    type_source text,
    subject text,
    split_state text,
    stack_id uuid,
    stack_pages integer[],
    source text DEFAULT 'upload'::text NOT NULL,
    source_name text,
    attachments_taken boolean DEFAULT false NOT NULL,
    folder_source text,
    title_source text,
    visibility_source text,
    rule_tags text[] DEFAULT '{}'::text[] NOT NULL,
    learned_tags text[] DEFAULT '{}'::text[] NOT NULL,
    removed_tags text[] DEFAULT '{}'::text[] NOT NULL,
    rule_type text,
    filed_at timestamp with time zone,
    awaits_filing boolean DEFAULT true NOT NULL,
    unfinished_rule_id uuid,
    deduplicate_in_folder boolean DEFAULT false NOT NULL,
    parts_scanned boolean DEFAULT false NOT NULL,
    external_id text,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    CONSTRAINT damage_has_time CHECK (((damage IS NULL) = (damaged_at IS NULL))),
    CONSTRAINT documents_archive_reason_check CHECK ((archive_reason = ANY (ARRAY['cancelled'::text, 'deleted'::text, 'resolved'::text]))),
    CONSTRAINT documents_correspondent_source_check CHECK ((correspondent_source = ANY (ARRAY['person'::text, 'rule'::text, 'learned'::text, 'read'::text]))),
    CONSTRAINT documents_damage_check CHECK ((damage = ANY (ARRAY['missing'::text, 'altered'::text, 'unreadable'::text, 'derived'::text]))),
    CONSTRAINT documents_date_source_check CHECK ((date_source = ANY (ARRAY['person'::text, 'rule'::text, 'learned'::text, 'read'::text]))),
    CONSTRAINT documents_enrichment_check CHECK ((enrichment = ANY (ARRAY['pending'::text, 'done'::text, 'failed'::text]))),
    CONSTRAINT documents_error_type_check CHECK ((error_type = ANY (ARRAY['TRANSIENT'::text, 'PERMANENT'::text, 'INFECTED'::text]))),
    CONSTRAINT documents_folder_source_check CHECK ((folder_source = ANY (ARRAY['person'::text, 'rule'::text, 'learned'::text]))),
    CONSTRAINT documents_metadata_check CHECK ((jsonb_typeof(metadata) = 'object'::text)),
    CONSTRAINT documents_priority_check CHECK ((priority = ANY (ARRAY['priority'::text, 'standard'::text, 'bulk'::text]))),
    CONSTRAINT documents_progress_check CHECK (((progress >= 0) AND (progress <= 100))),
    CONSTRAINT documents_scan_verdict_check CHECK ((scan_verdict = ANY (ARRAY['clean'::text, 'infected'::text, 'incomplete'::text]))),
    CONSTRAINT documents_source_check CHECK ((source = ANY (ARRAY['upload'::text, 'watched_folder'::text, 'mailbox'::text, 'drive'::text, 'split'::text, 'attachment'::text, 'archive'::text]))),
    CONSTRAINT documents_split_state_check CHECK ((split_state = ANY (ARRAY['suggested'::text, 'declined'::text, 'split'::text, 'failed'::text]))),
    CONSTRAINT documents_stage_check CHECK ((stage = ANY (ARRAY['upload'::text, 'scan'::text, 'extract'::text]))),
    CONSTRAINT documents_status_check CHECK ((status = ANY (ARRAY['PENDING_UPLOAD'::text, 'PROCESSING'::text, 'ACTIVE'::text, 'STORED'::text, 'INFECTED'::text, 'PROCESSING_FAILED'::text, 'SUPERSEDED'::text, 'ARCHIVED'::text]))),
    CONSTRAINT documents_title_source_check CHECK ((title_source = ANY (ARRAY['person'::text, 'rule'::text, 'learned'::text]))),
    CONSTRAINT documents_type_source_check CHECK ((type_source = ANY (ARRAY['rule'::text, 'learned'::text, 'read'::text]))),
    CONSTRAINT documents_visibility_check CHECK ((visibility = ANY (ARRAY['private'::text, 'tenant'::text]))),
    CONSTRAINT documents_visibility_source_check CHECK ((visibility_source = ANY (ARRAY['person'::text, 'rule'::text, 'learned'::text]))),
    CONSTRAINT has_bytes CHECK (((status = 'PENDING_UPLOAD'::text) OR ((sha256 IS NOT NULL) AND (storage_key IS NOT NULL)))),
    CONSTRAINT records_are_never_archived CHECK (((origin_manager_id IS NULL) OR (status <> 'ARCHIVED'::text) OR (scan_verdict IS DISTINCT FROM 'clean'::text))),
    CONSTRAINT retry_only_if_failed CHECK (((next_retry_at IS NULL) OR (status = 'PROCESSING_FAILED'::text))),
    CONSTRAINT usable_only_if_clean CHECK (((status <> ALL (ARRAY['ACTIVE'::text, 'STORED'::text, 'SUPERSEDED'::text])) OR (NOT (scan_verdict IS DISTINCT FROM 'clean'::text))))
);

CREATE FUNCTION public.copies_of(p_document uuid) RETURNS SETOF public.documents
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $$
  select copies.* from invoices, copies_of(p_document, seller_hash, number_hash) copies where document_id = p_document
$$;

CREATE FUNCTION public.copies_of(p_document uuid, p_seller bytea, p_number bytea) RETURNS SETOF public.documents
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $$
  select other.*
  from documents own
  join invoices i on i.tenant_id = own.tenant_id and (i.sha256 = own.sha256 or i.number_hash = p_number)
  join documents other on other.id = i.document_id
  where own.id = p_document and other.series_id <> own.series_id and other.status = 'ACTIVE'
    and (i.sha256 = own.sha256 or (
      (other.correspondent_id = own.correspondent_id or i.seller_hash = p_seller)
      and (other.doc_type = own.doc_type or array[other.doc_type, own.doc_type] <@ '{invoice, receipt}')))
$$;

CREATE FUNCTION public.correct_first_admin(tenant uuid, new_email text, new_name text) RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
declare
  admin_id uuid := (select id from first_admin(tenant) where is_correctable);
begin
  delete from account_links where account_id = admin_id;
  update members set email = new_email, name = new_name where id = admin_id;
  return found;
end
$$;

CREATE FUNCTION public.count_document_usage() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  if tg_op = 'INSERT' then
    perform add_usage(tenant_id,
      p_documents => count(*) filter (where status <> 'PENDING_UPLOAD'),
      p_bytes => coalesce(sum(size) filter (where status <> 'PENDING_UPLOAD'), 0)::bigint,
      p_storage_change => sum(size)::bigint)
    from changed_rows group by tenant_id;
  elsif tg_op = 'DELETE' then
    perform add_usage(tenant_id, p_storage_change => -sum(size)::bigint) from changed_rows group by tenant_id;
  elsif old.status = 'PENDING_UPLOAD' and new.status <> 'PENDING_UPLOAD' then
    perform add_usage(new.tenant_id, p_documents => 1, p_bytes => new.size, p_storage_change => new.size - old.size);
  else
    perform add_usage(new.tenant_id, p_storage_change => new.size - old.size);
  end if;
  return null;
end
$$;

CREATE FUNCTION public.count_outcomes(since timestamp with time zone, until timestamp with time zone, sla_seconds double precision) RETURNS TABLE(succeeded bigint, failed bigint, rejected bigint, infected bigint, within_sla bigint)
    LANGUAGE sql STABLE
    AS $$
  select
    count(*) filter (where outcome in ('active', 'stored')),
    count(*) filter (where outcome = 'failed'),
    count(*) filter (where outcome = 'rejected'),
    count(*) filter (where outcome = 'infected'),
    count(*) filter (where outcome in ('active', 'stored')
                       and completed_at - started_at <= make_interval(secs => sla_seconds))
  from processing_outcomes ended
  where completed_at >= since and completed_at < until
    and not (outcome = 'active' and exists (
      select from processing_outcomes stored where stored.document_id = ended.document_id and stored.outcome = 'stored'))
$$;

CREATE FUNCTION public.count_run_usage() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  perform add_usage(new.tenant_id, nullif(new.engine, 'local'),
    p_pages => coalesce(new.pages, 0),
    p_ocr_pages => coalesce(new.ocr_pages, 0),
    p_outside_pages => case when new.engine = 'local' then 0 else coalesce(new.pages, 0) end,
    p_cost_cents => coalesce(new.cost_cents, 0));
  return null;
end
$$;

CREATE FUNCTION public.create_managed_tenant(slug text, name text, key_prefix text, key_digest bytea, OUT tenant_id uuid, OUT account_id uuid) RETURNS record
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  insert into tenants (slug, name, managed) values (slug, name, true) returning id into tenant_id;
  insert into members (tenant_id, email, name, role)
  values (tenant_id, 'service-account@managed.invalid', 'Service account', 'admin')
  returning id into account_id;
  insert into api_keys (account_id, tenant_id, name, prefix, digest)
  values (account_id, tenant_id, 'Provisioning', key_prefix, key_digest);
end
$$;

CREATE FUNCTION public.create_tenant(slug text, name text, policy text, admin_email text, admin_name text, password_recipe text, password_digest bytea, OUT tenant_id uuid, OUT admin_id uuid) RETURNS record
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  insert into tenants (slug, name, policy) values (slug, name, policy) returning id into tenant_id;
  insert into members (tenant_id, email, name, role) values (tenant_id, admin_email, admin_name, 'admin')
  returning id into admin_id;
  if password_digest is not null then
    insert into passwords (account_id, tenant_id, recipe, digest)
    values (admin_id, tenant_id, password_recipe, password_digest);
  end if;
end
$$;

CREATE FUNCTION public.create_webhook_deliveries(tenant uuid, new_type text, document uuid, full_data jsonb, custodial_data jsonb) RETURNS TABLE(id uuid, endpoint_id uuid)
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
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

CREATE FUNCTION public.credential_owner(session_id uuid, key_digest bytea, OUT account_id uuid, OUT tenant_id uuid) RETURNS record
    LANGUAGE plpgsql
    AS $$
declare
  key api_keys;
begin
  if session_id is not null then
    select s.account_id, s.tenant_id into account_id, tenant_id
    from sessions s where s.id = session_id and s.expires_at > now();
    return;
  end if;

  select * into key from api_keys k
  where k.digest = key_digest and k.revoked_at is null and (k.expires_at is null or k.expires_at > now())
    -- An upload token ends with the key that made it.
    and not exists (select from api_keys parent where parent.id = k.parent_id and parent.revoked_at is not null);
  account_id := key.account_id;
  tenant_id := key.tenant_id;

  -- Once a minute and without waiting, so that a busy key's requests neither write nor queue.
  if found and (key.last_used_at is null or key.last_used_at < now() - interval '1 minute') then
    update api_keys set last_used_at = now()
    where id = (select id from api_keys where id = key.id for no key update skip locked);
  end if;
end
$$;

CREATE TABLE public.exports (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    member_id uuid NOT NULL,
    format text NOT NULL,
    filter jsonb NOT NULL,
    status text DEFAULT 'queued'::text NOT NULL,
    storage_key text,
    row_count integer,
    error_message text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    expires_at timestamp with time zone NOT NULL,
    duplicates text DEFAULT 'mark'::text NOT NULL,
    fields text[] DEFAULT '{}'::text[] NOT NULL,
    folder_limit text,
    columns text[] DEFAULT '{}'::text[] NOT NULL,
    csv_style text DEFAULT 'comma'::text NOT NULL,
    files text DEFAULT 'originals'::text NOT NULL,
    index_format text DEFAULT 'xlsx'::text NOT NULL,
    document_ids uuid[],
    written_count integer DEFAULT 0 NOT NULL,
    error_code text,
    CONSTRAINT exports_csv_style_check CHECK ((csv_style = ANY (ARRAY['comma'::text, 'semicolon'::text]))),
    CONSTRAINT exports_duplicates_check CHECK ((duplicates = ANY (ARRAY['mark'::text, 'omit'::text]))),
    CONSTRAINT exports_files_check CHECK ((files = ANY (ARRAY['originals'::text, 'searchable'::text]))),
    CONSTRAINT exports_format_check CHECK ((format = ANY (ARRAY['jsonl'::text, 'parquet'::text, 'csv'::text, 'xlsx'::text, 'zip'::text]))),
    CONSTRAINT exports_index_format_check CHECK ((index_format = ANY (ARRAY['xlsx'::text, 'csv'::text]))),
    CONSTRAINT exports_status_check CHECK ((status = ANY (ARRAY['queued'::text, 'done'::text, 'failed'::text])))
);

CREATE FUNCTION public.discard_export_files(export public.exports) RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
  perform enqueue_job(jsonb_build_object(
    'tenant_id', export.tenant_id, 'type', 'expire_export', 'lane', 'extract', 'priority', 'standard',
    'payload', jsonb_build_object('exportId', export.id, 'filesOnly', true), 'unique_key', export.id));
end
$$;

CREATE FUNCTION public.discard_export_if_outlived() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  perform discard_export_files(new) where exists (
    select from export_batches, unnest(document_ids) as held (id)
    where export_id = new.id and (new.storage_key is null or storage_key = new.storage_key)
      and not exists (select from documents where documents.id = held.id));
  return null;
end
$$;

CREATE FUNCTION public.discard_exports_of_purged() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  perform from exports where tenant_id = old.tenant_id and status = 'queued' order by id for share;
  perform discard_export_files(exports) from exports
  where tenant_id = old.tenant_id and status <> 'queued'
    and exists (select from export_batches where export_id = exports.id and old.id = any (document_ids));
  return null;
end
$$;

CREATE FUNCTION public.discard_ranges() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  delete from extraction_ranges where document_id = new.document_id;
  return null;
end
$$;

CREATE FUNCTION public.discard_steps() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  delete from extraction_steps where document_id = new.document_id;
  return null;
end
$$;

CREATE FUNCTION public.document_event_data(p_document uuid) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
begin
  return (
    select jsonb_build_object(
        'documentId', d.id, 'seriesId', d.series_id, 'tenantId', d.tenant_id, 'batchId', d.batch_id,
        'status', d.status, 'version', d.version, 'enrichment', d.enrichment)
      || case when d.origin_manager_id is not null then '{}' else jsonb_build_object(
        'externalId', d.external_id, 'metadata', d.metadata, 'fileName', d.file_name, 'title', d.title,
        'docType', d.doc_type, 'folder', d.folder, 'tags', d.tags, 'documentDate', d.document_date,
        'correspondent', (
          select jsonb_build_object('id', c.id, 'name', c.name) from correspondents c where c.id = d.correspondent_id))
      end
    from documents d where d.id = p_document);
end
$$;

CREATE FUNCTION public.documents_of_seller(p_part text) RETURNS uuid[]
    LANGUAGE plpgsql STABLE STRICT SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    SET enable_seqscan TO 'off'
    AS $$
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

CREATE FUNCTION public.drop_unused_correspondent() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  -- Of two documents that leave at once, the second waits here and then sees that the first has gone.
  perform from correspondents where id = old.correspondent_id and name_source <> 'person' for no key update;
  if not found or exists (select from documents where correspondent_id = old.correspondent_id) then
    return null;
  end if;
  -- A document that is joining it holds a key lock until it commits.
  perform from correspondents where id = old.correspondent_id for update skip locked;
  if found then
    delete from correspondents
    where id = old.correspondent_id and not exists (select from documents where correspondent_id = old.correspondent_id);
  end if;
  return null;
end
$$;

CREATE FUNCTION public.due_mailboxes(most integer) RETURNS TABLE(id uuid, tenant_id uuid)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  select mailboxes.id, mailboxes.tenant_id
  from mailboxes
  join members on members.id = mailboxes.owner_id and members.disabled_at is null
  where not paused and next_check_at <= now()
    and mailboxes.tenant_id not in (select id from tenants where suspended_at is not null)
  order by next_check_at
  limit most
$$;

CREATE FUNCTION public.due_syncs(most integer) RETURNS TABLE(id uuid, tenant_id uuid)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  select syncs.id, syncs.tenant_id
  from syncs
  join connectors on connectors.id = syncs.connector_id and connectors.tokens is not null
  join members on members.id = connectors.owner_id and members.disabled_at is null
  where next_run_at <= now() and syncs.tenant_id not in (select id from tenants where suspended_at is not null)
  order by next_run_at
  limit most
$$;

CREATE FUNCTION public.end_attempt(job uuid, lease uuid, ending text, delay_ms double precision, job_result jsonb, failure jsonb, advanced boolean) RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
declare
  given_back constant boolean := ending in ('snoozed', 'released');
  runs_again constant boolean := given_back or ending = 'failed';
begin
  if not hold_lease(job, lease, case ending when 'cancelled' then 'cancelled' else 'running' end) then
    return false;
  end if;

  if ending <> 'abandoned' then
    insert into job_attempts (job_id, tenant_id, started_at, worker_id, attempt, outcome,
                              error_type, error_code, error_message, error_stack)
    select id, tenant_id, started_at, worker_id, attempts, case ending when 'dead' then 'failed' else ending end,
           failure ->> 'type', failure ->> 'code', failure ->> 'message', failure ->> 'stack'
    from jobs where id = job;
  end if;

  update jobs
  set status = case when given_back then 'queued' when ending = 'abandoned' then 'dead' else ending end,
      attempts = case when advanced then 0 else attempts - (given_back or ending = 'abandoned')::integer end,
      delayed = ending = 'failed' or (given_back and delay_ms > 0),
      run_at = case when runs_again then clock_timestamp() + delay_ms * interval '1 millisecond' else run_at end,
      finished_at = case when not runs_again then coalesce(finished_at, clock_timestamp()) end,
      result = job_result,
      error_code = case when ending = 'released' then error_code else failure ->> 'code' end,
      error_message = case when ending = 'released' then error_message else failure ->> 'message' end,
      lease_id = null, lease_expires_at = null, updated_at = clock_timestamp()
  where id = job;
  return true;
end
$$;

CREATE FUNCTION public.end_links_of_author() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  perform end_share_links(array(
    select l.id from share_links l join documents d on d.id = l.document_id
    where l.tenant_id = new.tenant_id and l.created_by = new.id
      and (new.disabled_at is not null or new.role = 'reader' or (new.role <> 'admin' and d.owner_id <> new.id))
  ), 'author_lost_access');
  return null;
end
$$;

CREATE FUNCTION public.end_links_of_document() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  perform end_share_links(array(select id from share_links where document_id = new.id), 'document_withdrawn');
  return null;
end
$$;

CREATE FUNCTION public.end_share_links(link_ids uuid[], cause text) RETURNS void
    LANGUAGE sql
    AS $$
  with ended as (delete from share_links where id = any (link_ids) returning *)
  insert into activity_events (tenant_id, document_id, event, actor_type, facts)
  select tenant_id, document_id, 'SHARE_LINK_REVOKED', 'system', jsonb_build_object('linkId', id, 'cause', cause)
  from ended where expires_at > now()
$$;

CREATE FUNCTION public.enqueue_job(job jsonb) RETURNS uuid
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
declare
  platform constant uuid := 'ffffffff-ffff-ffff-ffff-ffffffffffff';
  given constant jobs := jsonb_populate_record(null::jobs, job);
  is_delayed constant boolean := coalesce(given.run_at > clock_timestamp(), false);
  job_id uuid;
begin
  if given.tenant_id not in (current_tenant_id(), platform) then
    raise insufficient_privilege using message = 'A transaction of one tenant cannot enqueue for another.';
  end if;

  -- Goes round again only if the job that had the key finishes between the two statements.
  while job_id is null loop
    insert into jobs (tenant_id, type, lane, payload, priority, run_at, delayed, max_attempts, subject_id,
                      unique_key, group_id, group_limit, traceparent, created_by)
    values (given.tenant_id, given.type, given.lane, job -> 'payload', given.priority, coalesce(given.run_at, now()),
            is_delayed, given.max_attempts, given.subject_id, given.unique_key, given.group_id,
            given.group_limit, given.traceparent, given.created_by)
    on conflict (tenant_id, type, unique_key) where unique_key is not null and finished_at is null do nothing
    returning id into job_id;

    if job_id is null then
      select id into job_id from jobs
      where tenant_id = given.tenant_id and type = given.type and unique_key = given.unique_key
        and finished_at is null;
    else
      -- Of a delayed job too, since it may be due before the workers of a quiet lane look again.
      perform pg_notify('dpq_jobs', given.lane);
    end if;
  end loop;
  return job_id;
end
$$;

CREATE FUNCTION public.enter_custody() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
declare
  retention record;
begin
  -- A change of the period takes this lock exclusively, and so misses no document.
  perform pg_advisory_xact_lock_shared(hashtext('dpq.retention'), hashtext(new.tenant_id::text));
  select * into retention from retention_of(new.tenant_id);
  new.retained := retention.kind <> 'none';
  new.scheduled_deletion_at := case
    when retention.kind = 'period' then retention_end(new.created_at, retention.years, retention.days) end;

  if new.version > 1 then
    select custodian_id, legal_hold, entered_in_error_at
    into new.custodian_id, new.legal_hold, new.entered_in_error_at
    from documents where series_id = new.series_id order by version desc limit 1;

    -- A version is kept at least as long as those before it, whose dates may have been extended.
    select nullif(greatest(
        max(coalesce(scheduled_deletion_at, 'infinity')),
        case when new.retained then coalesce(new.scheduled_deletion_at, 'infinity') end), 'infinity') as until
    into retention
    from documents
    where series_id = new.series_id and retained and coalesce(scheduled_deletion_at, 'infinity') > now()
    having count(*) > 0;
    if found then
      new.retained := true;
      new.scheduled_deletion_at := retention.until;
    end if;
  end if;
  return new;
end
$$;

CREATE FUNCTION public.erase_taught_labels() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  delete from filing_labels where tenant_id = old.tenant_id and old.id = any (example_ids);
  return null;
end
$$;

CREATE FUNCTION public.erase_tenant_rows(tenant uuid) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $_$
declare
  target regclass;
  blocked regclass;
  deleted bigint;
  total bigint := 0;
begin
  perform from tenant_erasures where id = tenant and started_at is not null for update;
  if not found then
    raise insufficient_privilege using message = 'The erasure of this tenant has not started.';
  end if;

  -- Most rows go with their documents, so those come first and in small batches.
  delete from documents where id = any (array(select id from documents where tenant_id = tenant limit 100));
  get diagnostics total = row_count;
  if total > 0 then
    return total;
  end if;

  -- Only its job tells whose a mail is.
  delete from outgoing_mail
  where id in (select (payload ->> 'mailId')::uuid from jobs where tenant_id = tenant and type = 'send_mail');

  for target in select * from tables_to_erase() loop
    begin
      execute format(
        'delete from %1$s where ctid = any (array(select ctid from %1$s where tenant_id = $1 limit 20000))', target)
      using tenant;
      get diagnostics deleted = row_count;
      total := total + deleted;
    exception when foreign_key_violation then
      blocked := target;
    end;
  end loop;
  if total = 0 and blocked is not null then
    raise foreign_key_violation using message = format('Rows of %s are still referred to.', blocked);
  end if;
  return total;
end
$_$;

CREATE FUNCTION public.examine_document(p_tenant uuid, p_document uuid, p_query public.search_query, OUT matches boolean, OUT work integer) RETURNS record
    LANGUAGE plpgsql STABLE
    AS $$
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

CREATE FUNCTION public.filtered_documents(p_tenant uuid, p_member uuid, p_role text, p_policy text, f jsonb, p_folders text[] DEFAULT NULL::text[]) RETURNS SETOF public.documents
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $$
  select d.*
  from readable_documents(p_tenant, p_member, p_role, p_policy, p_folders, f ->> 'within') d
  left join invoices i on i.document_id = d.id
  where d.status <> 'INFECTED'
    and (not f ? 'status' or d.status = any (text_array(f -> 'status')))
    and (not f ? 'view' or is_in_view(d.status, d.stage, d.next_retry_at, f ->> 'view'))
    -- One version stands for those that are live, and one for those that were deleted together.
    and (f -> 'series' is distinct from 'true' or d.status = 'ACTIVE' or not exists (
      select from documents other
      where other.series_id = d.series_id and other.status <> 'INFECTED'
        and other.archived_at is not distinct from d.archived_at
        and (other.status = 'ACTIVE', other.scan_verdict is not distinct from 'clean', other.version)
          > (false, d.scan_verdict is not distinct from 'clean', d.version)))
    and (not f ? 'externalId' or d.external_id = f ->> 'externalId')
    and (not f ? 'uploaderId' or d.uploader_id = (f ->> 'uploaderId')::uuid)
    and (not f ? 'source' or d.source = f ->> 'source')
    and (not f ? 'sourceName' or d.source_name = f ->> 'sourceName')
    and (not f ? 'correspondentId' or d.correspondent_id = (f ->> 'correspondentId')::uuid)
    and (not f ? 'docType' or d.doc_type = f ->> 'docType')
    and (not f ? 'mediaType' or d.media_type = f ->> 'mediaType')
    and (not f ? 'folder' or d.folder = f ->> 'folder' or d.folder ^@ ((f ->> 'folder') || '/'))
    and (not f ? 'unfiled' or (d.folder is null) = (f ->> 'unfiled')::boolean)
    and (not f ? 'withoutTags' or not d.tags && text_array(f -> 'withoutTags'))
    -- A name that was typed into a search can stand for several values.
    and (not f ? 'anyFolders'
      or d.folder = any (text_array(f -> 'anyFolders'))
      or d.folder ^@ any (subfolder_prefixes(text_array(f -> 'anyFolders'))))
    and (not f ? 'anyDocTypes' or d.doc_type = any (text_array(f -> 'anyDocTypes')))
    and (not f ? 'anyCorrespondentIds' or d.correspondent_id = any (uuid_array(f -> 'anyCorrespondentIds')))
    and (not f ? 'batchId'
      or d.id = any (array(select document_id from batch_items where batch_id = (f ->> 'batchId')::uuid)))
    and (not f ? 'outdated' or (f ->> 'outdated')::boolean = (d.status = 'ACTIVE' and exists (
      select from extractions e
      where e.id = d.extraction_id and e.engine = 'local' and e.engine_version < (f ->> 'engineVersion')::integer)))
    and (not f ? 'splitState' or d.split_state = f ->> 'splitState')
    and (not f ? 'stackId' or d.stack_id = (f ->> 'stackId')::uuid)
    and (not f ? 'group' or is_in_group(split_part(f ->> 'group', ':', 1), substr(f ->> 'group', strpos(f ->> 'group', ':') + 1),
      d.correspondent_id, d.folder, d.tags, d.document_date))
    and (not f ? 'inTotals' or f ->> 'inTotals'
      = (select standing from standing_in_totals(p_tenant, p_member, p_role, p_policy, f ->> 'within')
        where document_id = d.id))
    and (not f ? 'createdFrom' or d.created_at >= (f ->> 'createdFrom')::timestamptz)
    and (not f ? 'createdBefore' or d.created_at < (f ->> 'createdBefore')::timestamptz)
    and (not f ? 'dateFrom' or d.document_date >= (f ->> 'dateFrom')::date)
    and (not f ? 'dateTo' or d.document_date <= (f ->> 'dateTo')::date)
    and (not f ? 'seller' or strpos(i.seller, f ->> 'seller') > 0)
    and (not f ? 'issuedFrom' or i.issue_date >= (f ->> 'issuedFrom')::date)
    and (not f ? 'issuedTo' or i.issue_date <= (f ->> 'issuedTo')::date)
    and (not f ? 'dueFrom' or i.due_date >= (f ->> 'dueFrom')::date)
    and (not f ? 'dueTo' or i.due_date <= (f ->> 'dueTo')::date)
    -- Under row-level security only the rounded total can use an index, and the exact one has the last word.
    and (not f ? 'totalMin' or (i.sort_total >= (f ->> 'totalMin')::float8 and i.total >= (f ->> 'totalMin')::numeric))
    and (not f ? 'totalMax' or (i.sort_total <= (f ->> 'totalMax')::float8 and i.total <= (f ->> 'totalMax')::numeric))
    and (not f ? 'currency' or i.currency = f ->> 'currency')
    -- With the comparison outside the subquery, the planner would take every state for a rare one.
    and (not f ? 'reviewState' or (i.document_id is not null
      and coalesce((select state = f ->> 'reviewState' from review_of(d.id)), f ->> 'reviewState' = 'none')))
$$;

CREATE TABLE public.members (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    email text NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    disabled_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    language text,
    language_chosen boolean DEFAULT false NOT NULL,
    CONSTRAINT members_email_check CHECK ((email = lower(email))),
    CONSTRAINT members_role_check CHECK ((role = ANY (ARRAY['admin'::text, 'manager'::text, 'member'::text, 'reader'::text])))
);

CREATE FUNCTION public.filtered_sql(m public.members, p_policy text, f jsonb) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
declare
  folders constant text[] := array(select folder from folder_grants_of(m.id));
  of_seller constant uuid[] := documents_of_seller(f ->> 'seller');
begin
  if f = '{}' then
    return format('select * from readable_documents(%L, %L, %L, %L, %L)', m.tenant_id, m.id, m.role, p_policy, folders);
  end if;
  return concat(
    format('select * from filtered_documents(%L, %L, %L, %L, %L, %L) where true',
      m.tenant_id, m.id, m.role, p_policy, f, folders),
    case when of_seller is not null then format(' and id = any (%L)', of_seller) end,
    (select string_agg(format(' and id in (select document_id from %s and tenant_id = %L)', rows, m.tenant_id), '')
     from (
       select format('document_tags where tag = %L', tag)
       from unnest(text_array(f -> 'tags') || (f ->> 'tag')) tag where tag is not null
       union all
       select format('document_tags where tag = any (%L)', text_array(f -> 'anyTags')) where f ? 'anyTags'
       union all
       select format('document_metadata where entry = %L', entry) from unnest(metadata_entries(f -> 'metadata')) entry
       union all
       select format('field_values where filter_key between %L and %L', key || ' ' || "from", key || ' ' || "to")
         || case when among is null then '' else format(
           ' and filter_key = any (%L)', array(select key || ' ' || sort_key from unnest(among) sort_key)) end
       from jsonb_to_recordset(f -> 'field') condition (key text, "from" text, "to" text, among text[])
       union all
       select format('review_items where state = %L', f ->> 'reviewState') where f ->> 'reviewState' <> 'none'
     ) joined (rows)));
end
$$;

CREATE FUNCTION public.find_identity(tenant_slug text, by_issuer text, by_subject text, address text) RETURNS TABLE(email text, subject text)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  select m.email, i.subject
  from tenants t
  join identities i on i.tenant_id = t.id and i.issuer = by_issuer
  join members m on m.id = i.account_id
  where t.slug = tenant_slug and (i.subject = by_subject or m.email = address)
  order by i.subject = by_subject desc
  limit 1
$$;

CREATE FUNCTION public.find_member(tenant_slug text, address text) RETURNS TABLE(id uuid, tenant_id uuid, role text, policy text, folder_grants jsonb)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  select m.id, m.tenant_id, m.role, t.policy, folder_grants_as_json(m.id)
  from tenants t join members m on m.tenant_id = t.id
  where t.slug = tenant_slug and m.email = address and m.disabled_at is null
$$;

CREATE FUNCTION public.find_tenant(tenant_slug text) RETURNS TABLE(id uuid, policy text)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  select id, policy from tenants where slug = tenant_slug
$$;

CREATE FUNCTION public.finish_tenant_erasure(tenant uuid) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  with erasure as (
    update tenant_erasures set finished_at = now()
    where id = tenant and started_at is not null and finished_at is null
    returning *
  ), erased as (
    delete from tenants where id in (select id from erasure) returning policy
  )
  insert into activity_events (tenant_id, event, actor_type, actor_id, facts)
  select tenant, 'TENANT_ERASED', 'staff', requested_by, jsonb_build_object(
    'policy', policy, 'documents', documents, 'members', members, 'bytes', bytes,
    'requestedAt', requested_at, 'startedAt', started_at)
  from erasure, erased
$$;

CREATE FUNCTION public.first_admin(tenant uuid) RETURNS TABLE(id uuid, email text, name text, is_invited boolean, is_correctable boolean)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  select m.id, m.email, m.name, is_invited,
    is_invited
    and not exists (select from members other where other.tenant_id = tenant and other.id <> m.id)
    and not exists (select from api_keys where tenant_id = tenant)
    and not exists (select from documents where tenant_id = tenant)
    -- An outside issuer's token opens no session, so only the trail shows that one has been used.
    and not exists (
      select from activity_events where tenant_id = tenant and actor_type = 'member' and outcome = 'success')
  from tenants t
  cross join lateral (select * from members where tenant_id = t.id order by created_at, id limit 1) m
  cross join lateral (
    select m.disabled_at is null
      and not exists (select from passwords where account_id = m.id)
      and not exists (select from identities where account_id = m.id) as is_invited) invitation
  where t.id = tenant and not t.managed
$$;

CREATE FUNCTION public.folder_digests(folder text) RETURNS uuid[]
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE
    AS $$
begin
  return array(
    select md5(array_to_string(parts[:depth], '/'))::uuid
    from string_to_array(folder, '/') parts, generate_series(cardinality(parts), 1, -1) depth);
end
$$;

CREATE FUNCTION public.folder_grants_as_json(p_member uuid) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
begin
  return (select coalesce(jsonb_agg(held), '[]') from folder_grants_of(p_member) held);
end
$$;

CREATE FUNCTION public.folder_grants_of(p_member uuid) RETURNS TABLE(folder text, access text)
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $$
  select folder, access from folder_grants where subject_id = any (array(select * from subjects_of(p_member)))
$$;

CREATE FUNCTION public.folders_in_use(p_tenant uuid, p_policy text) RETURNS SETOF text
    LANGUAGE sql STABLE
    AS $$
  select name from document_tallies where p_policy = 'standard' and tenant_id = p_tenant and kind = 'folder'
  union
  select folder from documents where p_policy <> 'standard' and tenant_id = p_tenant
$$;

CREATE FUNCTION public.forget_password() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  new.sealed_password := null;
  new.requested_run := null;
  return new;
end
$$;

CREATE FUNCTION public.forward_thumbnail() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  insert into derived_files (document_id, tenant_id, kind, key, content)
  values (new.document_id, new.tenant_id, 'thumbnail', 'thumbnail:' || new.document_id, new.content)
  on conflict (document_id, kind, name) do update set key = excluded.key, content = excluded.content, sha256 = null;
  return null;
end
$$;

CREATE PROCEDURE public.give_jobs_to_maintenance()
    LANGUAGE plpgsql
    AS $$
begin
  if (select relowner from pg_class where oid = 'jobs'::regclass) = 'dpq_maintenance'::regrole then
    return;
  end if;
  begin
    if not pg_has_role('dpq_maintenance', 'usage') then
      grant dpq_maintenance to current_user;
    end if;
  exception when unique_violation then
    null; -- Another database of the cluster was migrated at the same moment.
  end;
  grant create on schema public to dpq_maintenance;
  alter table jobs owner to dpq_maintenance;
  revoke create on schema public from dpq_maintenance;
end
$$;

CREATE FUNCTION public.granted_series(p_member uuid) RETURNS SETOF uuid
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $$
  select series_id from grants
  where subject_id = any (array(select * from subjects_of(p_member))) and revoked_at is null
$$;

CREATE FUNCTION public.group_keys(group_by text, correspondent_id uuid, folder text, tags text[], document_date date) RETURNS text[]
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $$
  select case when group_by = 'tag' and tags <> '{}' then tags else array[coalesce(case group_by
    when 'correspondent' then correspondent_id::text
    when 'folder' then folder
    when 'month' then to_char(document_date, 'YYYY-MM')
    when 'year' then to_char(document_date, 'YYYY')
  end, '')] end
$$;

CREATE FUNCTION public.has_activity(status text, stage text, next_retry_at timestamp with time zone, activities text[]) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS $$
  select ('uploading' = any (activities) and status = 'PENDING_UPLOAD')
    or ('processing' = any (activities) and status = 'PROCESSING')
    or ('retrying' = any (activities) and status = 'PROCESSING_FAILED' and next_retry_at is not null)
    or ('reprocessing' = any (activities) and status = 'ACTIVE' and stage is not null)
$$;

CREATE FUNCTION public.has_free_place(p_tenant uuid, p_limit integer, p_bulk boolean, p_member uuid DEFAULT NULL::uuid) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
declare
  taken integer;
  taken_by_bulk integer;
  bulk_is_full boolean;
begin
  perform pg_advisory_xact_lock(hashtext('dpq.admission'), hashtext(p_tenant::text));

  loop
    -- A statement of its own, so that its snapshot is newer than the lock.
    select count(*), count(*) filter (where bulk) into taken, taken_by_bulk from taken_admission_slots(p_tenant);
    -- Bulk work leaves a fifth of the slots to daily work.
    bulk_is_full := p_bulk and taken_by_bulk >= greatest(1, p_limit * 4 / 5);
    if taken < p_limit and not bulk_is_full then
      return true;
    end if;

    delete from admissions where id = (
      select id from admissions
      where tenant_id = p_tenant and expires_at > clock_timestamp() and (bulk or not bulk_is_full)
        and (active_at < now() - interval '30 seconds'
          or (admitted_at < now() - interval '5 seconds' and uploader_id in (
            select uploader_id from admissions
            where tenant_id = p_tenant and expires_at > clock_timestamp() and uploader_id <> p_member
            group by uploader_id having count(*) > greatest(1, p_limit / 2))))
      order by active_at limit 1
      for update skip locked);
    if not found then
      return false;
    end if;
  end loop;
end
$$;

CREATE FUNCTION public.hold_lease(job uuid, lease uuid, expected_status text DEFAULT 'running'::text) RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
declare
  expires_at timestamptz;
begin
  -- `lease_id = lease` would let the planner read all of jobs_leased instead of the primary key. That index looks
  -- tiny, but while a snapshot is held it keeps an entry for every job that has run.
  select lease_expires_at into expires_at from jobs
  where id = job and lease_id is not distinct from lease and status = expected_status
  for no key update;
  return lease_lasts(expires_at);
end
$$;

CREATE FUNCTION public.identify_member(session_id uuid, key_digest bytea) RETURNS TABLE(id uuid, tenant_id uuid, role text, policy text, folder_grants jsonb, folder_limit text, key jsonb, suspended boolean)
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
declare
  owner record := credential_owner(session_id, key_digest);
begin
  return query
    select m.id, m.tenant_id, m.role, t.policy, folder_grants_as_json(m.id), k.folder,
      case when k.id is not null then jsonb_build_object(
        'id', k.id, 'scopes', k.scopes, 'expiresAt', k.expires_at, 'uploadOptions', k.upload_options) end,
      t.suspended_at is not null
    from members m join tenants t on t.id = m.tenant_id
    left join api_keys k on k.digest = key_digest
    where m.id = owner.account_id and m.tenant_id = owner.tenant_id and m.disabled_at is null;
end
$$;

CREATE FUNCTION public.identify_staff(session_id uuid, key_digest bytea) RETURNS TABLE(id uuid, role text, pillars text[])
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
declare
  owner record := credential_owner(session_id, key_digest);
begin
  return query
    select s.id, s.role, s.pillars from staff s
    where s.id = owner.account_id and owner.tenant_id is null and s.disabled_at is null;
end
$$;

CREATE FUNCTION public.is_in_group(group_by text, key text, correspondent_id uuid, folder text, tags text[], document_date date) RETURNS boolean
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $_$
  select case
    when group_by = 'tag' then case key when '' then tags = '{}' else key = any (tags) end
    when group_by = 'folder' then case key when '' then folder is null else folder = key end
    when key = '' then case group_by when 'correspondent' then correspondent_id is null else document_date is null end
    when group_by = 'correspondent' and key ~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
      then correspondent_id = key::uuid
    when group_by = 'year' and key ~ '^(?!0000)[0-9]{4}$'
      then document_date >= make_date(key::integer, 1, 1) and document_date <= make_date(key::integer, 12, 31)
    when group_by = 'month' and key ~ '^(?!0000)[0-9]{4}-(0[1-9]|1[0-2])$'
      then document_date >= to_date(key, 'YYYY-MM')
        and document_date < (to_date(key, 'YYYY-MM') + interval '1 month')::date
    else false
  end
$_$;

CREATE FUNCTION public.is_in_view(status text, stage text, next_retry_at timestamp with time zone, name text) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS $$
  select (name = 'all' and status <> 'ARCHIVED')
    or (name = 'ready' and status = 'ACTIVE')
    or (name = 'processing' and has_activity(status, stage, next_retry_at, '{uploading, processing, retrying}'))
    or (name = 'failed' and status = 'PROCESSING_FAILED' and next_retry_at is null)
$$;

CREATE FUNCTION public.is_suspended(tenant uuid) RETURNS boolean
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  select exists (select from tenants where id = tenant and suspended_at is not null)
$$;

CREATE FUNCTION public.is_usable(d public.documents) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
  select d.status in ('ACTIVE', 'STORED', 'SUPERSEDED') and d.entered_in_error_at is null
$$;

CREATE FUNCTION public.is_whole_match(p_document uuid, p_query tsquery) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
begin
  return exists (
    select from document_terms where document_id = p_document and (not is_split and terms @@ p_query) is true);
end
$$;

CREATE FUNCTION public.is_withdrawn(d public.documents) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
  select d.status = 'ARCHIVED' or d.entered_in_error_at is not null or (d.status = 'INFECTED' and d.was_clean)
$$;

CREATE PROCEDURE public.isolate_by_tenant(IN target regclass, IN privileges text DEFAULT 'select, insert, update, delete'::text)
    LANGUAGE plpgsql
    AS $$
begin
  execute format('alter table %s enable row level security', target);
  execute format(
    'create policy own_tenant on %s to dpq_tenant using (tenant_id = (select current_tenant_id()))', target);
  execute format('grant %s on %s to dpq_tenant', privileges, target);
end
$$;

CREATE FUNCTION public.job_from_front(asked_lane text, tenant uuid, front uuid, picked tid[], full_groups uuid[], OUT row_id tid, OUT tenant_id uuid, OUT group_id uuid, OUT group_limit integer) RETURNS record
    LANGUAGE plpgsql
    AS $$
declare
  tier job_priority;
begin
  foreach tier in array '{priority, standard, bulk}'::job_priority[] loop
    select j.ctid, j.tenant_id, j.group_id, j.group_limit into row_id, tenant_id, group_id, group_limit from jobs j
    where j.lane = asked_lane and j.status = 'queued' and not j.delayed
      and j.tenant_id = tenant and j.priority between tier and tier and j.id >= front
      and j.ctid <> all (picked) and (j.group_id is null or j.group_id <> all (full_groups))
    order by j.priority, j.id limit 1
    for no key update skip locked;
    exit when found;
  end loop;
end
$$;

CREATE FUNCTION public.lane_is_quiet(asked_lane text, quiet_ms integer) RETURNS boolean
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    SET enable_seqscan TO 'off'
    AS $$
begin
  return not exists (select from jobs where lane = asked_lane and lease_id is not null)
    and not exists (select from jobs where lane = asked_lane and status = 'queued' and not delayed)
    and not exists (
      select from jobs where lane = asked_lane and delayed and run_at <= now() + quiet_ms * interval '1 millisecond');
end
$$;

CREATE FUNCTION public.lease_lasts(expires_at timestamp with time zone) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
declare
  remaining_ms constant integer := date_part('epoch', expires_at - clock_timestamp()) * 1000;
begin
  if remaining_ms is null or remaining_ms <= 0 then
    return false;
  end if;
  -- A worker that freezes between here and its COMMIT is disconnected when the lease ends.
  return set_config('idle_in_transaction_session_timeout', remaining_ms::text, true) is not null;
end
$$;

CREATE TABLE public.section_terms (
    tenant_id uuid NOT NULL,
    document_id uuid NOT NULL,
    first_ordinal integer NOT NULL,
    last_ordinal integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    terms tsvector NOT NULL
);

CREATE FUNCTION public.likely_sections(p_tenant uuid, p_term public.search_term) RETURNS SETOF public.section_terms
    LANGUAGE sql STABLE
    AS $$
  select * from (
    select * from section_terms
    where section_keys(tenant_id, with_beginnings(terms)) && section_keys(p_tenant, p_term.any_of)
      or section_keys(tenant_id, with_beginnings(terms)) @> nullif(section_keys(p_tenant, p_term.all_of), '{}')
    offset 0
  ) indexed
  where tenant_id = p_tenant
$$;

CREATE FUNCTION public.link_tenant(link_digest bytea) RETURNS uuid
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  select tenant_id from account_links where digest = link_digest
$$;

CREATE FUNCTION public.metadata_entries(metadata jsonb) RETURNS uuid[]
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    AS $$
  with recursive nodes (path, value) as (
    select * from jsonb_each(metadata)
    union all
    select child.* from nodes, lateral (
      select nodes.path || '.' || member.key, member.value
      from jsonb_each(case jsonb_typeof(nodes.value) when 'object' then nodes.value end) member
      union all
      select nodes.path, item
      from jsonb_array_elements(case jsonb_typeof(nodes.value) when 'array' then nodes.value end) item
    ) child
  )
  select array(
    select md5(jsonb_build_array(path, value #>> '{}')::text)::uuid
    from nodes where jsonb_typeof(value) in ('string', 'number', 'boolean'))
$$;

CREATE FUNCTION public.mirror_holds() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  update documents
  set legal_hold = exists (select from legal_holds h where h.series_id = new.series_id and h.lifted_at is null)
  where series_id = new.series_id;
  return null;
end
$$;

CREATE FUNCTION public.mirror_metadata() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  delete from document_metadata where document_id = new.id;
  insert into document_metadata select distinct new.id, unnest(metadata_entries(new.metadata)), new.tenant_id;
  return null;
end
$$;

CREATE FUNCTION public.mirror_tags() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  delete from document_tags where document_id = new.id and tag <> all (new.tags);
  insert into document_tags select new.id, unnest(new.tags), new.tenant_id on conflict do nothing;
  return null;
end
$$;

CREATE FUNCTION public.move_key_folders(old_name text, new_name text, only_of uuid) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
declare
  tenant constant uuid := current_tenant_id();
  moves jsonb;
begin
  with moving as (
    select k.id, k.folder as before, after
    from api_keys k, concat(new_name, substr(k.folder, length(old_name) + 1)) after
    where k.tenant_id = tenant and k.revoked_at is null and k.account_id = coalesce(only_of, k.account_id)
      and (k.folder || '/') ^@ (old_name || '/') and not k.folder ^@ (after || '/')
      and not exists (
        select from documents d
        where d.tenant_id = tenant and (d.folder = after or d.folder ^@ (after || '/'))
          and not (d.folder || '/') ^@ (old_name || '/'))
  ), moved as (
    update api_keys k set folder = after from moving where k.id = moving.id
    returning (folder_digests(before))[1] as before, (folder_digests(after))[1] as after,
      note_access_change(tenant, 'member', k.account_id)
  )
  select jsonb_object_agg(before, after) into moves from moved;
  if moves is null then return; end if;

  -- The renaming tells these keys of every document that is still there. What was deleted or moved out under the old
  -- name must reach them too. The lock is the one under which changes are numbered and pruned.
  insert into change_feeds (tenant_id) values (tenant) on conflict do nothing;
  perform from change_feeds where tenant_id = tenant for no key update;
  update document_changes c set former_folders = c.former_folders || gone.digests
  from (
    select id, array_agg((moves ->> digest::text)::uuid) as digests
    from document_changes, unnest(former_folders) digest
    where tenant_id = tenant and moves ? digest::text and (type = 'document.deleted' or digest <> all (folders))
    group by id) gone
  where c.id = gone.id;
end
$$;

CREATE TABLE public.job_cursors (
    lane text NOT NULL COLLATE pg_catalog."C",
    tenant_id uuid NOT NULL,
    claim_number bigint DEFAULT 0 NOT NULL,
    oldest_leasing_claim bigint DEFAULT 0 NOT NULL,
    front_tenants uuid[],
    fronts uuid[],
    front_of_others uuid,
    fronts_found_at timestamp with time zone
);

CREATE FUNCTION public.moved_fronts(last_claim public.job_cursors) RETURNS uuid[]
    LANGUAGE plpgsql
    AS $$
begin
  return array(
    select least(last_claim.front_of_others, (
      select oldest.id from unnest(enum_range(null::job_priority)) tier, lateral (
        select id from jobs
        where lane = last_claim.lane and status = 'queued' and not delayed
          and tenant_id = tenant and priority between tier and tier and id >= front
        order by priority, id limit 1) oldest
      order by oldest.id limit 1))
    from unnest(last_claim.front_tenants, last_claim.fronts) with ordinality as known (tenant, front, place)
    order by place);
end
$$;

CREATE FUNCTION public.newest_candidates(p_tenant uuid, p_searchable text, p_query public.search_query, p_scattered public.search_position[], p_before public.search_position, p_limit integer) RETURNS public.search_position[]
    LANGUAGE plpgsql STABLE
    AS $_$
declare
  sample_size constant integer := 40;
  max_batches constant integer := 3;
  newest_sql constant text := format(
    'select array(
       select (created_at, id)::search_position from (%s) d where (created_at, id) < ($1, $2)
       order by created_at desc, id desc limit $3)', p_searchable);
  share double precision;
  -- Costs are times, in units of one document taken from the index.
  cost_of_access_check constant integer := 3;
  cost_of_test double precision;
  cost_of_index double precision;
  is_common boolean;
  batch_size integer;
  reached search_position := p_before;
  newest search_position[];
  candidates search_position[] := '{}';
begin
  if p_query.possible is null then
    execute newest_sql into candidates using p_before.created_at, p_before.id, p_limit;
    return candidates;
  end if;

  -- Testing a document reads its whole vector.
  select avg((terms @@ p_query.possible)::integer), 1 + avg(pg_column_size(terms)) / 500 into share, cost_of_test
  from (
    select terms from document_terms
    where tenant_id = p_tenant and (created_at, document_id) < (p_before.created_at, p_before.id)
    order by created_at desc, document_id desc limit sample_size
  ) sample;

  if share > 0 then
    cost_of_index := share * (select greatest(sum(count), 1)
      from document_tallies where tenant_id = p_tenant and kind = 'all');
    is_common := p_limit / share * cost_of_test < cost_of_index;
    -- For another word, one small batch tells whether so few are searchable that testing them all is cheaper.
    batch_size := ceil(case
      when is_common then p_limit / share
      else least(p_limit, cost_of_index * cost_of_access_check / cost_of_test) end);
    for batch in 1..max_batches loop
      execute newest_sql into newest using reached.created_at, reached.id, batch_size;
      exit when not is_common and cardinality(newest) = batch_size;
      candidates := candidates || array(
        select d from unnest(newest) d
        where d.id in (select id from unnest(p_scattered)) or exists (
          -- As `is_whole_match`, but through the index in which these documents are neighbours.
          select from document_terms
          where (tenant_id, created_at, document_id) = (p_tenant, d.created_at, d.id)
            and (not is_split and terms @@ p_query.possible) is true
          offset 0)
        limit p_limit - cardinality(candidates));
      if cardinality(candidates) = p_limit or cardinality(newest) < batch_size then
        return candidates;
      end if;
      reached := newest[batch_size];
    end loop;
  end if;

  -- Each "offset 0" keeps the planner from reordering the steps, which run from the cheapest to the dearest.
  execute format(
    'select array(
       select (created_at, id)::search_position from (
         select candidate.* from (
           select created_at, id, bool_or(is_sure) as is_sure from (
             select created_at, document_id as id, $1 = $2 as is_sure
             from (select * from document_terms where terms @@ $1 and not is_split offset 0) indexed
             where tenant_id = $3
             union all
             select *, true from unnest($4)
           ) matching
           where (created_at, id) < ($5, $6)
           group by created_at, id
           order by created_at desc, id desc
         ) candidate,
         lateral (select from (%s) d where d.id = candidate.id offset 0) searchable
         offset 0
       ) readable
       where is_sure or is_whole_match(id, $2)
       limit $7)', p_searchable)
  into candidates
  using p_query.indexed, p_query.possible, p_tenant, p_scattered, p_before.created_at, p_before.id, p_limit;
  return candidates;
end
$_$;

CREATE FUNCTION public.ngram_keys(p_tenant uuid, p_name text, p_shortest integer) RETURNS integer[]
    LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
    AS $$
begin
  return array(
    select hashtext(p_tenant || substr(p_name, start, size))
    from generate_series(p_shortest, 3) size, generate_series(1, length(p_name) - size + 1) start);
end
$$;

CREATE FUNCTION public.note_access_change(tenant uuid, changed_type text, changed uuid) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  insert into access_changes (tenant_id, subject_type, subject_id)
  select tenant, changed_type, changed where tenant is not null and changed is not null
  on conflict do nothing
$$;

CREATE FUNCTION public.note_detail_change() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  case tg_table_name
    when 'documents' then
      insert into detail_changes (tenant_id, document_id) values (new.tenant_id, new.id);
    when 'correspondents' then
      insert into detail_changes (tenant_id, document_id)
      select tenant_id, id from documents where correspondent_id = new.id order by created_at;
    when 'document_notes' then
      insert into detail_changes (tenant_id, document_id)
      select tenant_id, id from documents where series_id = coalesce(new.series_id, old.series_id);
  end case;
  return null;
end
$$;

CREATE FUNCTION public.note_document_access_change() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  if old.custodian_id is null then
    perform note_access_change(old.tenant_id, 'series', old.series_id);
  else
    perform note_access_change(old.tenant_id, 'member', old.custodian_id);
    perform note_access_change(old.tenant_id, 'member', subject_id)
    from grants where series_id = old.series_id and revoked_at is null;
  end if;
  return null;
end
$$;

CREATE FUNCTION public.note_member_access_change() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  perform note_access_change(old.tenant_id, 'member', (to_jsonb(old) ->> tg_argv[0])::uuid);
  return null;
end
$$;

CREATE FUNCTION public.note_move_from_granted_folder() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  perform note_access_change(old.tenant_id, 'series', old.series_id)
  where exists (
    select from folder_grants g
    where g.tenant_id = old.tenant_id and (old.folder || '/') ^@ (g.folder || '/')
      and not (coalesce(new.folder, '') || '/') ^@ (g.folder || '/'));
  return null;
end
$$;

CREATE FUNCTION public.note_subject_access_change() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  perform note_access_change(old.tenant_id, 'member', old.member_id);
  perform note_access_change(old.tenant_id, 'member', member_id) from group_members where group_id = old.group_id;
  return null;
end
$$;

CREATE FUNCTION public.note_suspension() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  perform note_access_change(tenant_id, 'member', id) from members where tenant_id = new.id;
  return null;
end
$$;

CREATE FUNCTION public.number_changes(tenant uuid) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
declare
  most constant integer := 5000;
  last bigint;
  numbered integer;
begin
  if not exists (select from document_changes where tenant_id = tenant and position is null) then return false; end if;
  insert into change_feeds (tenant_id) values (tenant) on conflict do nothing;
  select last_position into last from change_feeds where tenant_id = tenant for no key update;

  update document_changes c set position = last + next.place
  from (
    select id, row_number() over (order by written) as place from document_changes
    where tenant_id = tenant and position is null order by written limit most) next
  where c.id = next.id;
  get diagnostics numbered = row_count;
  update change_feeds set last_position = last + numbered where tenant_id = tenant;
  return numbered = most;
end
$$;

CREATE FUNCTION public.number_own_changes() RETURNS boolean
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  select number_changes(current_tenant_id())
$$;

CREATE FUNCTION public.old_imports(most integer) RETURNS TABLE(id uuid, tenant_id uuid)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  select id, tenant_id from imports where finished_at < now() - interval '90 days' limit most
$$;

CREATE FUNCTION public.old_snapshot_is_held() RETURNS boolean
    LANGUAGE plpgsql
    AS $$
declare
  many_transactions constant integer := 1000;
begin
  return exists (
      select from pg_stat_activity
      where greatest(age(backend_xmin), age(backend_xid)) > many_transactions
        and coalesce(datname = current_database(), true) and pid not in (select pid from pg_stat_progress_vacuum))
    or exists (select from pg_replication_slots where age(xmin) > many_transactions);
end
$$;

CREATE PROCEDURE public.open_documents_to_staff()
    LANGUAGE plpgsql
    AS $_$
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
$_$;

CREATE PROCEDURE public.open_to_staff(IN target regclass, IN privileges text DEFAULT 'select'::text)
    LANGUAGE plpgsql
    AS $$
begin
  execute format('create policy staff on %s to dpq_staff using (true)', target);
  execute format('grant %s on %s to dpq_staff', privileges, target);
end
$$;

CREATE FUNCTION public.password_matches(account uuid, candidate bytea) RETURNS boolean
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  select exists (select from passwords where account_id = account and digest = candidate for share)
$$;

CREATE FUNCTION public.pick_jobs(picked_lane text, last_claim public.job_cursors, wanted integer, tenant_cap integer, running_tenants uuid[], running_groups uuid[], full_groups uuid[], tenants_elsewhere uuid[], slots_per_tenant integer, OUT picked tid[], OUT served uuid) RETURNS record
    LANGUAGE plpgsql
    AS $$
declare
  -- Sorts before every tenant id, the platform's included.
  ring_start constant uuid := '00000000-0000-0000-0000-000000000000';
  paused constant uuid[] := array(
    select tenant_id from job_tenant_limits where lane = picked_lane and paused_at is not null
    union all
    select id from tenants where suspended_at is not null);
  origin constant uuid := coalesce(last_claim.tenant_id, ring_start);
  -- See job_fronts.sql. There are fronts only while a snapshot is held.
  front_tenants constant uuid[] := last_claim.front_tenants;
  fronts constant uuid[] := last_claim.fronts;
  front_of_others constant uuid := coalesce(last_claim.front_of_others, ring_start);
  next_front integer;
  visited uuid := origin;
  wrapped boolean := origin = ring_start;
  job record;
  -- The waiting tenants in ring order, how many jobs each runs, and how many it may.
  waiting uuid[] := '{}';
  loads integer[];
  caps integer[];
  next_load integer;
  turn integer;
begin
  picked := '{}';

  -- First, once round the ring from the cursor: one job for each tenant that runs none.
  while cardinality(picked) < wanted loop
    next_front := width_bucket(visited, front_tenants) + 1;
    if front_tenants[next_front] is null then
      select ctid as row_id, tenant_id, group_id, group_limit into job from jobs
      where lane = picked_lane and status = 'queued' and not delayed and tenant_id > visited and id >= front_of_others
      order by tenant_id, priority, id limit 1
      for no key update skip locked;
    else
      -- A tenant before the next one with a front may have got its first job since the fronts were found.
      select ctid as row_id, tenant_id, group_id, group_limit into job from jobs
      where lane = picked_lane and status = 'queued' and not delayed and tenant_id > visited and id >= front_of_others
        and tenant_id < front_tenants[next_front]
      order by tenant_id, priority, id limit 1
      for no key update skip locked;
      if not found then
        visited := front_tenants[next_front];
        job := job_from_front(picked_lane, visited, fronts[next_front], '{}', '{}');
        continue when job.row_id is null;
      end if;
    end if;

    if job.row_id is null then
      exit when wrapped;
      wrapped := true;
      visited := ring_start;
      continue;
    end if;
    exit when wrapped and origin <> ring_start and job.tenant_id > origin;
    visited := job.tenant_id;
    continue when visited = any (paused);
    waiting := waiting || visited;
    continue when visited = any (running_tenants) or job.group_id = any (full_groups);

    picked := picked || job.row_id;
    served := visited;
    running_tenants := running_tenants || served;
    if job.group_id is not null then
      running_groups := running_groups || job.group_id;
      if cardinality(array_positions(running_groups, job.group_id)) >= job.group_limit then
        full_groups := full_groups || job.group_id;
      end if;
    end if;
  end loop;

  -- Slots are left, so the ring is known in full. Raise the least loaded tenants level by level.
  if cardinality(picked) < wanted and cardinality(waiting) > 0 then
    select array_agg(cardinality(array_positions(running_tenants, tenant)) order by ring_position),
           array_agg(least(
             coalesce((select max_running from job_tenant_limits where lane = picked_lane and tenant_id = tenant), tenant_cap),
             cardinality(array_positions(tenants_elsewhere, tenant)) + slots_per_tenant) order by ring_position)
    into loads, caps
    from unnest(waiting) with ordinality as ring (tenant, ring_position);

    next_load := 0;
    while cardinality(picked) < wanted and array_remove(loads, null) <> '{}' loop
      turn := array_position(loads, next_load);
      if turn is null then
        next_load := next_load + 1;
        continue;
      end if;
      loads[turn] := null; -- out of the running, unless it gets a job below
      continue when next_load >= caps[turn];

      if last_claim.front_of_others is null then
        select ctid as row_id, tenant_id, group_id, group_limit into job from jobs
        where lane = picked_lane and status = 'queued' and not delayed and tenant_id = waiting[turn]
          and ctid <> all (picked) and (group_id is null or group_id <> all (full_groups))
        order by priority, id limit 1
        for no key update skip locked;
      else
        job := job_from_front(
          picked_lane, waiting[turn], coalesce(fronts[array_position(front_tenants, waiting[turn])], front_of_others),
          picked, full_groups);
      end if;
      continue when job.row_id is null;

      picked := picked || job.row_id;
      served := waiting[turn];
      loads[turn] := next_load + 1;
      if job.group_id is not null then
        running_groups := running_groups || job.group_id;
        if cardinality(array_positions(running_groups, job.group_id)) >= job.group_limit then
          full_groups := full_groups || job.group_id;
        end if;
      end if;
    end loop;
  end if;
end
$$;

CREATE FUNCTION public.prune_audit(keep_days integer, after_id bigint, most integer, OUT deleted bigint, OUT last_id bigint) RETURNS record
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
declare
  cutoff constant timestamptz := now() - greatest(keep_days, 30) * interval '1 day';
  custodial_cutoff constant timestamptz := least(cutoff, now() - interval '6 years');
begin
  select max(id) into last_id
  from (select id, created_at from activity_events where id > after_id order by id limit most) as batch
  where created_at < cutoff;

  perform set_config('dpq.pruning_audit', 'on', true);
  delete from activity_events as event
  where id > after_id and id <= last_id and event.event <> 'TENANT_ERASED'
    and created_at < case
      when origin_manager_id is not null or tenant_id in (select id from tenants where policy = 'custodial')
        then custodial_cutoff
      else cutoff
    end
    and not exists (select from documents where documents.id = event.document_id);
  get diagnostics deleted = row_count;
  perform set_config('dpq.pruning_audit', 'off', true);
end
$$;

CREATE FUNCTION public.prune_changes(keep_days integer) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
declare
  cutoff constant timestamptz := now() - make_interval(days => keep_days);
  tenant constant uuid := (select tenant_id from document_changes where created_at < cutoff limit 1);
  through bigint;
  pruned bigint;
begin
  perform number_changes(tenant);
  select max(position) into through from (
    select position from document_changes
    where tenant_id = tenant and position is not null and created_at < cutoff order by position limit 5000) old;
  update change_feeds set pruned_through = through where tenant_id = tenant and pruned_through < through;
  delete from document_changes where tenant_id = tenant and position <= through;
  get diagnostics pruned = row_count;
  return pruned;
end
$$;

CREATE FUNCTION public.prune_jobs(keep_days double precision, keep_dead_days double precision, most integer) RETURNS integer
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
declare
  cutoff constant timestamptz := now() - keep_days * interval '1 day';
  -- Ids are ordered by time, so the primary key finds old jobs and the search ends where they do.
  first_young_id constant uuid := job_id_at(cutoff);
  expired_ids uuid[];
begin
  expired_ids := array(
    select id from jobs
    where id < first_young_id and finished_at < cutoff and status <> 'dead' and lease_id is null
    order by id limit most for update skip locked);
  expired_ids := expired_ids || array(
    select id from jobs
    where status = 'dead' and finished_at < now() - keep_dead_days * interval '1 day'
    limit most - cardinality(expired_ids) for update skip locked);

  delete from job_attempts where job_id = any (expired_ids);
  delete from jobs where id = any (expired_ids);
  delete from job_workers where expires_at < now() - interval '1 day';
  return cardinality(expired_ids);
end
$$;

CREATE FUNCTION public.prune_notifications(keep_days integer, batch integer) RETURNS bigint
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  with old_notifications as (
    delete from notifications where id in (
      select id from notifications where created_at < now() - make_interval(days => keep_days) limit batch)
    returning 1
  ), old_deliveries as (
    delete from webhook_deliveries where id in (
      select id from webhook_deliveries
      where created_at < now() - make_interval(days => keep_days) and status <> 'pending' limit batch)
    returning 1
  ), unsent_mail as (
    delete from outgoing_mail where id in (
      select id from outgoing_mail where created_at < now() - interval '7 days' limit batch)
    returning 1
  )
  select count(*) from (table old_notifications union all table old_deliveries union all table unsent_mail) gone
$$;

CREATE FUNCTION public.purge_expired_credentials() RETURNS bigint
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  delete from access_changes where created_at < now() - interval '10 minutes';
  delete from api_keys where upload_options is not null and expires_at < now();
  with
    sessions as (delete from sessions where expires_at < now() returning 1),
    links as (delete from account_links where expires_at < now() returning 1),
    attempts as (delete from attempt_counts where expires_at < now() returning 1),
    replies as (delete from idempotency_keys where expires_at < now() returning 1)
  select count(*) from (table sessions union all table links union all table attempts union all table replies) purged
$$;

CREATE FUNCTION public.ranked_matches(p_member uuid, p_query jsonb, p_filters jsonb, p_before_time timestamp with time zone, p_before_id uuid, p_max_ranked integer, p_max_documents integer, p_max_chunks integer, OUT ids uuid[], OUT scores double precision[], OUT truncated boolean, OUT stopped_at timestamp with time zone, OUT stopped_id uuid) RETURNS record
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    SET work_mem TO '16MB'
    AS $$
declare
  tenant constant uuid := current_tenant_id();
  query constant search_query := jsonb_populate_record(null::search_query, p_query);
  searchable constant text := searchable_documents_sql(tenant, p_member, p_filters, query.filters);
  scattered search_position[] := '{}';
  candidates search_position[];
  candidate search_position;
  reached search_position := (coalesce(p_before_time, 'infinity'), p_before_id);
  wanted integer := p_max_ranked + 1;
  examined integer := 0;
  chunks integer := 0;
  verdict record;
  matches uuid[] := '{}';
begin
  if query.possible is not null then
    scattered := scattered_candidates(tenant, query);
  end if;

  <<searching>>
  while searchable is not null loop
    candidates := newest_candidates(tenant, searchable, query, scattered, reached, wanted);
    foreach candidate in array candidates loop
      if examined >= p_max_documents or chunks >= p_max_chunks then
        stopped_at := reached.created_at;
        stopped_id := reached.id;
        exit searching;
      end if;
      if query.index_decides and (cardinality(scattered) = 0 or is_whole_match(candidate.id, query.possible)) then
        matches := matches || candidate.id;
      else
        verdict := examine_document(tenant, candidate.id, query);
        chunks := chunks + verdict.work;
        if verdict.matches then
          matches := matches || candidate.id;
        end if;
      end if;
      exit searching when cardinality(matches) > p_max_ranked;
      examined := examined + 1;
      reached := candidate;
    end loop;
    exit when cardinality(candidates) < wanted;
    wanted := p_max_documents + 1 - examined;
  end loop;

  truncated := cardinality(matches) > p_max_ranked;
  select coalesce(array_agg(id order by score desc, age), '{}'), coalesce(array_agg(score order by score desc, age), '{}')
  into ids, scores
  from scores_of(matches[:p_max_ranked], query);
end
$$;

CREATE FUNCTION public.read_changes(tenant_ids uuid[], since pg_snapshot, document_ids uuid[]) RETURNS TABLE(snapshot pg_snapshot, documents jsonb, notifications jsonb, access jsonb)
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
  first_new constant xid8 := pg_snapshot_xmax(since);
  first_future constant xid8 := pg_snapshot_xmax(pg_current_snapshot());
  were_running constant xid8[] := array(select pg_snapshot_xip(since));
begin
  return query
  select
    pg_current_snapshot(),
    (select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'tenantId', tenant_id, 'changed', changed, 'enrichment', enrichment,
        'isBusy', has_activity(status, stage, next_retry_at, '{uploading, processing, retrying, reprocessing}'))), '[]')
      from (
        select *, true as changed from documents
        where tenant_id = any (tenant_ids) and changed_in >= first_new and changed_in < first_future
        union all
        select *, true from documents where tenant_id = any (tenant_ids) and changed_in = any (were_running)
        union all
        select *, false from documents where id = any (document_ids)
      ) found),
    (select coalesce(jsonb_agg(jsonb_build_object('id', id, 'tenantId', tenant_id, 'memberId', member_id)), '[]')
      from notifications
      where tenant_id = any (tenant_ids)
        and ((created_in >= first_new and created_in < first_future) or created_in = any (were_running))
        -- Rows restored from a dump carry the transaction ids of another server.
        and created_at > now() - interval '1 hour'),
    (select coalesce(jsonb_agg(jsonb_build_object('id', subject_id, 'tenantId', tenant_id, 'type', subject_type)), '[]')
      from access_changes
      where tenant_id = any (tenant_ids)
        and ((created_in >= first_new and created_in < first_future) or created_in = any (were_running)));
end
$$;

CREATE FUNCTION public.readable_documents(p_tenant uuid, p_member uuid, p_role text, p_policy text, p_folders text[] DEFAULT NULL::text[], p_within text DEFAULT NULL::text) RETURNS SETOF public.documents
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $$
  select d.*
  from documents d
  where d.tenant_id = p_tenant
    and (p_policy = 'standard' or p_role <> 'admin')
    and (p_within is null or d.folder = p_within or d.folder ^@ (p_within || '/'))
    and d.entered_in_error_at is null
    and (d.status <> 'INFECTED' or d.uploader_id = p_member)
    -- What is in the bin exists only for those who may restore it.
    and (d.status <> 'ARCHIVED' or p_role = 'admin' or p_member in (d.uploader_id, d.owner_id, d.custodian_id))
    and (
      (p_policy = 'standard' and (
        p_role in ('admin', 'manager') or d.uploader_id = p_member or d.owner_id = p_member or d.visibility = 'tenant'
        or d.folder = any (coalesce(p_folders, array(select folder from folder_grants_of(p_member))))
        or d.folder ^@ any (coalesce(
          subfolder_prefixes(p_folders), array(select folder || '/' from folder_grants_of(p_member))))))
      or (p_policy = 'custodial' and p_role = 'manager' and d.custodian_id = p_member)
      -- The same test twice: PostgreSQL can hash the first form, and look up the second in an index.
      or case
        when p_folders is null then d.series_id in (select * from granted_series(p_member))
        else d.series_id = any (array(select * from granted_series(p_member)))
      end
    )
$$;

CREATE FUNCTION public.record_change(before public.documents, after public.documents, new_type text, sends boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
  insert into document_changes (
    tenant_id, type, document_id, series_id, permanent, external_id, folders, former_folders, sends_webhook)
  select before.tenant_id, new_type, before.id, before.series_id, after.id is null,
    case when after.id is null and before.origin_manager_id is null then before.external_id end,
    folder_digests(after.folder), folder_digests(before.folder), sends
  -- The documents of a tenant that is being erased have no feed left.
  where exists (select from tenants where id = before.tenant_id)
  on conflict on constraint once_per_transaction do update
    set folders = excluded.folders, sends_webhook = document_changes.sends_webhook or excluded.sends_webhook;
end
$$;

CREATE FUNCTION public.record_change_of_fields() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  perform record_change(d, d, 'document.updated', true) from documents d
  where d.id = coalesce(new.document_id, old.document_id) and is_usable(d) and d.enrichment <> 'pending';
  return null;
end
$$;

CREATE FUNCTION public.record_document_deletion() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  perform record_change(old, null, 'document.deleted', true);
  return null;
end
$$;

CREATE FUNCTION public.record_document_update() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
declare
  is_enriching constant boolean := old.enrichment is not distinct from 'pending';
  was_processed constant boolean := old.status in ('PROCESSING', 'PROCESSING_FAILED');
begin
  if is_withdrawn(new) and not is_withdrawn(old) then
    perform record_change(old, new, 'document.deleted', true);
  elsif not is_usable(new) then
    return null;
  elsif was_processed then
    -- The outcome has a webhook of its own. An ACTIVE document enters the feed once it is enriched.
    perform record_change(old, new, 'document.updated', false) where new.status <> 'ACTIVE';
  elsif (old.status, old.title, old.folder, old.tags, old.visibility, old.external_id, old.metadata)
      is distinct from (new.status, new.title, new.folder, new.tags, new.visibility, new.external_id, new.metadata)
    -- What enrichment reads is announced at its end, but a person may set the same values meanwhile.
    or (old.doc_type is distinct from new.doc_type
      and (not is_enriching or new.doc_type_locked))
    or (old.document_date is distinct from new.document_date and (not is_enriching or new.date_source = 'person'))
    or (old.correspondent_id is distinct from new.correspondent_id
      and (not is_enriching or new.correspondent_source = 'person'))
  then
    perform record_change(old, new, 'document.updated',
      not (is_enriching and exists (select from batches where id = new.batch_id and skip_webhooks)));
  end if;

  -- The worker sends this webhook, since only it knows why the document was enriched.
  if is_enriching and new.enrichment <> 'pending' and new.status = 'ACTIVE' and is_usable(new) then
    perform record_change(old, new, 'document.enriched', false);
  end if;
  return null;
end
$$;

CREATE FUNCTION public.record_renamed_correspondent() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  perform record_change(d, d, 'document.updated', true) from documents d
  where d.correspondent_id = new.id and is_usable(d);
  return null;
end
$$;

CREATE FUNCTION public.refuse_audit_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  if tg_op = 'DELETE' and current_setting('dpq.pruning_audit', true) = 'on' then
    return null;
  end if;
  raise exception 'activity_events is append-only' using errcode = 'insufficient_privilege';
end
$$;

CREATE FUNCTION public.refuse_early_deletion() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  if tg_op = 'TRUNCATE' then
    raise exception 'documents are deleted one by one' using errcode = 'restrict_violation';
  end if;
  if old.status <> 'PENDING_UPLOAD'
    and exists (select from legal_holds where series_id = old.series_id and lifted_at is null) then
    raise exception 'document % is under a legal hold', old.id using errcode = 'restrict_violation';
  end if;
  if old.retained and (old.scan_verdict = 'clean' or old.was_clean)
    and coalesce(old.scheduled_deletion_at, 'infinity') > now() then
    raise exception 'document % is still retained', old.id using errcode = 'restrict_violation';
  end if;
  return old;
end
$$;

CREATE FUNCTION public.refuse_origin_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  raise exception 'who uploaded a document, its origin manager and its bytes cannot change'
    using errcode = 'check_violation';
end
$$;

CREATE FUNCTION public.refuse_run_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  raise exception 'a run that has succeeded cannot change' using errcode = 'check_violation';
end
$$;

CREATE FUNCTION public.refuse_short_period() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  if (select policy from tenants where id = new.tenant_id) = 'custodial' then
    raise exception 'a custodial tenant keeps its records for at least 6 years' using errcode = 'check_violation';
  end if;
  return new;
end
$$;

CREATE FUNCTION public.refuse_shortening() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  raise exception 'the retention of a document cannot be shortened' using errcode = 'check_violation';
end
$$;

CREATE FUNCTION public.refuse_staff_custody_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  if pg_has_role('dpq_staff', 'usage') and not pg_has_role('dpq_tenant', 'usage') then
    raise exception 'staff cannot change who reads a document or how long it is kept'
      using errcode = 'insufficient_privilege';
  end if;
  return new;
end
$$;

CREATE FUNCTION public.remember_clean_scan() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  new.was_clean := true;
  return new;
end
$$;

CREATE FUNCTION public.renew_leases(job_ids uuid[], lease_ids uuid[], lease_ms integer) RETURNS TABLE(id uuid, lease_id uuid, cancelled boolean, renewed boolean)
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  with held as (
    select jobs.id, jobs.lease_id, jobs.status
    from jobs join unnest(job_ids, lease_ids) as mine (id, lease_id) using (id, lease_id)
    where lease_expires_at > now()
  ), extended as (
    update jobs set lease_expires_at = now() + lease_ms * interval '1 millisecond', updated_at = now()
    -- One locked row must not hold up the others; the next heartbeat renews it.
    where id = any (array(
      select id from jobs join held using (id, lease_id) for no key update of jobs skip locked))
    returning id
  )
  select id, lease_id, status = 'cancelled', id in (select id from extended) from held
$$;

CREATE FUNCTION public.request_training() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
declare
  period_ms bigint;
  period_end bigint;
begin
  if current_setting('dpq.training_requested', true) = old.tenant_id::text
    or not exists (select from tenants where id = old.tenant_id) then
    return null;
  end if;
  perform set_config('dpq.training_requested', old.tenant_id::text, true);

  period_ms := greatest(2000, 20 * (select training_ms from filing_models where tenant_id = old.tenant_id));
  period_end := ceil(extract(epoch from clock_timestamp()) * 1000 / period_ms) * period_ms;
  perform enqueue_job(jsonb_build_object(
    'tenant_id', old.tenant_id, 'type', 'train_filing', 'lane', 'deliver', 'payload', '{}'::jsonb, 'priority', 'bulk',
    'unique_key', period_end::text, 'run_at', to_timestamp((period_end + 500) / 1000.0),
    'group_id', old.tenant_id, 'group_limit', 1));
  return null;
end
$$;

CREATE FUNCTION public.resolve_typed_filter(p_tenant uuid, p_policy text, p_typed jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
declare
  wanted constant text := lower(p_typed ->> 'value');
  wanted_key constant text := p_typed ->> 'key';
begin
  case p_typed ->> 'name'
    when 'tag' then
      return jsonb_build_object('anyTags', array(select tag from tags_in_use(p_tenant) tag where lower(tag) = wanted));
    when 'folder' then
      return jsonb_build_object('anyFolders', array(
        select distinct array_to_string((string_to_array(folder, '/'))[:cardinality(string_to_array(wanted, '/'))], '/')
        from folders_in_use(p_tenant, p_policy) folder where (lower(folder) || '/') ^@ (wanted || '/')));
    when 'type' then
      return jsonb_build_object('anyDocTypes',
        array(select key from document_types where tenant_id = p_tenant and lower(name) = wanted) || wanted_key);
    when 'from' then
      return jsonb_build_object('anyCorrespondentIds', array(
        select id from correspondents
        where tenant_id = p_tenant and (strpos(lower(name), wanted) > 0 or strpos(name_key, wanted_key) > 0)));
    when 'date' then
      return jsonb_build_object('dateFrom', p_typed -> 'from', 'dateTo', p_typed -> 'to');
  end case;
end
$$;

CREATE FUNCTION public.retention_end(created_at timestamp with time zone, years integer, days integer) RETURNS timestamp with time zone
    LANGUAGE sql IMMUTABLE
    RETURN (((created_at AT TIME ZONE 'UTC'::text) + make_interval(years => years, days => days)) AT TIME ZONE 'UTC'::text);

CREATE FUNCTION public.retention_of(p_tenant uuid) RETURNS TABLE(kind text, years integer, days integer)
    LANGUAGE sql STABLE
    AS $$
  select
    coalesce(r.kind, case t.policy when 'custodial' then 'period' else 'none' end),
    coalesce(r.years, case t.policy when 'custodial' then 8 else 0 end),
    coalesce(r.days, 0)
  from tenants t
  left join retention_periods r on r.tenant_id = t.id
  where t.id = p_tenant
$$;

CREATE TABLE public.review_items (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    document_id uuid NOT NULL,
    upload_id uuid NOT NULL,
    uploader_id uuid NOT NULL,
    duplicate boolean NOT NULL,
    state text DEFAULT 'pending'::text NOT NULL,
    base_priority smallint NOT NULL,
    due_at timestamp with time zone NOT NULL,
    claimed_by uuid,
    claim_expires_at timestamp with time zone,
    decided_by uuid,
    decided_at timestamp with time zone,
    reason bytea,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    revision integer,
    decided_type text,
    changed_fields text[],
    approved_values bytea,
    sampled boolean DEFAULT false NOT NULL,
    CONSTRAINT decided_unless_pending CHECK (((state = 'pending'::text) = (decided_at IS NULL))),
    CONSTRAINT review_items_state_check CHECK ((state = ANY (ARRAY['pending'::text, 'approved'::text, 'rejected'::text])))
);

CREATE FUNCTION public.review_of(p_document uuid) RETURNS SETOF public.review_items
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $$
  select * from review_items
  where document_id = p_document and (state = 'approved' or changed_fields is not null or upload_id = document_id)
  order by state = 'approved' desc, changed_fields is not null desc, upload_id = document_id desc, id
  limit 1
$$;

CREATE FUNCTION public.review_queue_counts() RETURNS TABLE(pending bigint, overdue bigint, oldest_age_seconds integer, decided bigint, in_time bigint)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  select waiting.*, recent.*
  from (
    select count(*), count(*) filter (where r.due_at < now()), extract(epoch from now() - min(r.created_at))::int
    from review_items r
    join documents d on d.id = r.document_id
    where r.state = 'pending' and d.status = 'ACTIVE'
  ) waiting, (
    select count(*), count(*) filter (where decided_at <= due_at)
    from review_items
    where state <> 'pending' and decided_by is not null and decided_at > now() - interval '30 days'
  ) recent
$$;

CREATE FUNCTION public.scattered_candidates(p_tenant uuid, p_query public.search_query) RETURNS public.search_position[]
    LANGUAGE plpgsql STABLE
    AS $$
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

CREATE FUNCTION public.scores_of(p_documents uuid[], p_query public.search_query) RETURNS TABLE(id uuid, age bigint, score double precision)
    LANGUAGE plpgsql STABLE
    AS $$
declare
  -- In the order D, C, B, A; packages/search/src/indexing/vectors.ts says what they stand for.
  weights constant real[] := '{0.5, 0.1, 0.3, 1}';
  -- Words side by side are looked for only this far, so that long documents do not slow the ranking.
  leading_chunks constant integer := 32;
begin
  return query
  select candidate.id, candidate.age,
    words.exact_clauses + coalesce(words.rank, 0) / 2 + case
      when p_query.adjacent is null or words.exact_clauses < cardinality(p_query.exact) then 0
      when exists (
        select from chunks c
        where c.document_id = candidate.id and c.ordinal < leading_chunks and c.terms @@ p_query.adjacent offset 0)
        then 0.5
      else 0
    end
  from unnest(p_documents) with ordinality candidate (id, age),
  lateral (
    -- In an array, each vector is unpacked only once.
    select array(
      select terms from document_terms where document_id = candidate.id
      union all
      select terms from detail_terms where document_id = candidate.id
    ) as vectors
    offset 0
  ) document,
  lateral (
    -- Normalisation 1 divides by the logarithm of the length, and 32 maps the result below 1.
    select (select max(ts_rank(weights, terms, p_query.any_word, 1 | 32)) from unnest(document.vectors) terms) as rank,
      count(*) as exact_clauses
    from unnest(p_query.exact) clause where clause @@ any (document.vectors)
  ) words;
end
$$;

CREATE FUNCTION public.searchable_documents_sql(p_tenant uuid, p_member uuid, p_filters jsonb, p_typed jsonb) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $_$
begin
  return (select format(
    $sql$select d.created_at, d.id from (%s) d where d.status = 'ACTIVE' and %s$sql$,
    filtered_sql(m, t.policy, p_filters),
    case when p_typed is null then 'true' else typed_condition(m, t.policy, p_typed) end)
  from members m join tenants t on t.id = m.tenant_id
  where m.id = p_member and m.tenant_id = p_tenant and m.disabled_at is null);
end
$_$;

CREATE FUNCTION public.section_keys(p_tenant uuid, p_lexemes text[]) RETURNS integer[]
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE
    AS $$
begin
  return array(select (uuid_hash(p_tenant) & ~262143) | (hashtext(lexeme) & 262143) from unnest(p_lexemes) lexeme);
end
$$;

CREATE FUNCTION public.send_change_webhook() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
declare
  change document_changes;
  data jsonb;
begin
  select * into change from document_changes c
  where c.id = new.id and c.sends_webhook and exists (select from webhook_endpoints where tenant_id = c.tenant_id)
    -- Of a document that this transaction goes on to erase, only the erasure is told.
    and (c.permanent or exists (select from documents where id = c.document_id));
  if not found then return null; end if;

  data := change_event_data(change, true);
  perform enqueue_job(jsonb_build_object(
    'tenant_id', change.tenant_id, 'type', 'deliver_webhook', 'lane', 'deliver', 'priority', 'standard',
    'payload', jsonb_build_object('deliveryId', delivery.id), 'subject_id', delivery.id,
    'group_id', delivery.endpoint_id, 'group_limit', 3))
  from create_webhook_deliveries(
    change.tenant_id, change.type, case when not change.permanent then change.document_id end, data, data) delivery;
  return null;
end
$$;

CREATE FUNCTION public.share_link_tenant(digest bytea) RETURNS uuid
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  select tenant_id from share_links where token_digest = digest
$$;

CREATE FUNCTION public.stamp_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  new.changed_in := pg_current_xact_id();
  return new;
end
$$;

CREATE FUNCTION public.stamp_grant_change() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  update documents set changed_in = pg_current_xact_id()
  where series_id = new.series_id and changed_in <> pg_current_xact_id();
  return null;
end
$$;

CREATE FUNCTION public.standing_in_totals(p_tenant uuid, p_member uuid, p_role text, p_policy text, p_within text) RETURNS TABLE(document_id uuid, standing text, currency text, amount numeric, is_approved boolean)
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $$
  select own.document_id,
    coalesce(own.left_out, case when exists (
      select from summable_documents(p_tenant, p_member, p_role, p_policy, p_within) other
      where other.document_id = any (array(select id from copies_of(own.document_id)))
        and other.left_out is null
        and (other.sha256 = own.sha256 or other.amount = own.amount or (other.issue_date <> own.issue_date) is not true)
        and (not other.is_approved, other.created_at, other.document_id)
          < (not own.is_approved, own.created_at, own.document_id)
    ) then 'duplicate' else 'counted' end),
    own.currency, own.amount, own.is_approved
  from summable_documents(p_tenant, p_member, p_role, p_policy, p_within) own
$$;

CREATE FUNCTION public.start_of_sections(p_document uuid) RETURNS integer
    LANGUAGE plpgsql STABLE
    AS $$
begin
  return (select min(first_ordinal) from section_terms where document_id = p_document);
end
$$;

CREATE FUNCTION public.start_tenant_erasure(tenant uuid) RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  update tenant_erasures
  set started_at = now(),
      members = (select count(*) from members where tenant_id = tenant),
      (documents, bytes) = (select count(*), coalesce(sum(size), 0) from documents where tenant_id = tenant)
  where id = tenant and started_at is null and erase_at <= now()
    and exists (select from tenants where id = tenant and suspended_at is not null);
  return exists (select from tenant_erasures where id = tenant and started_at is not null);
end
$$;

CREATE FUNCTION public.steer_jobs(action text, job_ids uuid[], subject uuid, job_types text[], spared uuid) RETURNS SETOF uuid
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
declare
  is_staff constant boolean :=
    pg_has_role(session_user, 'dpq_staff', 'usage') or pg_has_role(session_user, 'dpq_maintenance', 'usage');
  job jobs;
begin
  for job in
    select * from jobs
    where id = any (coalesce(job_ids, array(select id from jobs where subject_id = subject)))
      and (job_types is null or type = any (job_types))
      and coalesce(tenant_id = current_tenant_id(), is_staff)
      and status <> 'done' and id is distinct from spared
    order by id for no key update
  loop
    if action = 'cancel' and job.status <> 'cancelled' then
      update jobs
      set status = 'cancelled', delayed = false, finished_at = now(), updated_at = now() where id = job.id;
    elsif action = 'run_now' and job.delayed then
      update jobs set status = 'queued', delayed = false, run_at = now(), updated_at = now() where id = job.id;
    elsif action = 'give_up' and job.status = 'failed' then
      update jobs set status = 'dead', delayed = false, finished_at = now(), updated_at = now() where id = job.id;
    elsif action = 'requeue' and job.status in ('dead', 'cancelled') and job.lease_id is null then
      begin
        update jobs
        set status = 'queued', attempts = 0, run_at = now(), finished_at = null,
            error_code = null, error_message = null, updated_at = now()
        where id = job.id;
      exception when unique_violation then
        continue; -- A live job has taken its unique key, and does the same work.
      end;
    else
      continue;
    end if;

    if action in ('run_now', 'requeue') then
      perform pg_notify('dpq_jobs', job.lane);
    elsif job.status = 'running' then
      perform pg_notify('dpq_jobs', job.worker_id::text);
    end if;
    return next job.id;
  end loop;
end
$$;

CREATE FUNCTION public.stranded_imports(most integer) RETURNS TABLE(id uuid, tenant_id uuid)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  select id, tenant_id from imports
  where status = 'running' and not exists (select from jobs where subject_id = imports.id and finished_at is null)
  limit most
$$;

CREATE FUNCTION public.subfolder_prefixes(folders text[]) RETURNS text[]
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    AS $$
  select array(select folder || '/' from unnest(folders) folder)
$$;

CREATE FUNCTION public.subjects_of(p_member uuid) RETURNS SETOF uuid
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $$
  select p_member union all select group_id from group_members where member_id = p_member
$$;

CREATE FUNCTION public.summable_documents(p_tenant uuid, p_member uuid, p_role text, p_policy text, p_within text) RETURNS TABLE(document_id uuid, left_out text, currency text, amount numeric, is_approved boolean, sha256 text, issue_date date, created_at timestamp with time zone)
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $$
  select d.id,
    case
      when review.state = 'rejected' then 'rejected'
      when d.split_state = 'failed' then 'stack'
      when d.split_state = 'suggested' and review.state is distinct from 'approved' then 'stack'
      when d.doc_type = 'payment_reminder' then 'reminder'
      when d.doc_type in ('quote', 'order_confirmation', 'delivery_note') then 'otherType'
      when d.doc_type not in ('invoice', 'credit_note', 'receipt') and not exists (
        select from document_types own where own.tenant_id = p_tenant and own.key = d.doc_type and own.has_fields)
        then 'otherType'
      when i.total is null or i.currency is null then 'incomplete'
    end,
    i.currency,
    -- Credit notes are printed with and without a minus.
    case when d.doc_type = 'credit_note' then -abs(i.total) else i.total end,
    review.state is not distinct from 'approved',
    i.sha256, i.issue_date, d.created_at
  from readable_documents(p_tenant, p_member, p_role, p_policy, null, p_within) d
  left join invoices i on i.document_id = d.id and i.is_invoice
  left join lateral review_of(d.id) review on true
  where d.status = 'ACTIVE' and (i.document_id is not null or d.split_state in ('suggested', 'failed'))
$$;

CREATE FUNCTION public.sweep_jobs(swept_lane text) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
  lost_message constant text := 'The worker stopped before it had finished.';
  oldest_leasing constant bigint := coalesce(
    (select oldest_leasing_claim from job_cursors where lane = swept_lane order by claim_number desc limit 1), 0);
begin
  update jobs set status = 'queued', delayed = false, updated_at = now()
  where id = any (array(
    select id from jobs
    where lane = swept_lane and delayed and run_at <= now()
    order by run_at limit 1000
    for no key update skip locked));

  with expired as (
    select id, tenant_id, started_at, worker_id, attempts,
      case
        when status = 'cancelled' then 'cancelled'
        -- Nobody can renew a lease while PostgreSQL is down, and that is not the job's fault.
        when updated_at < pg_postmaster_start_time() then 'released'
        else 'lost'
      end as outcome
    from jobs
    where lane = swept_lane and lease_id is not null and claim_number >= oldest_leasing and lease_expires_at <= now()
    for no key update skip locked
  ), recorded as (
    insert into job_attempts
      (job_id, tenant_id, started_at, worker_id, attempt, outcome, error_type, error_code, error_message)
    select expired.*, failure.*
    from expired left join (values ('TRANSIENT', 'WORKER_LOST', lost_message)) as failure on outcome = 'lost'
  )
  update jobs
  set status = case outcome when 'cancelled' then 'cancelled' else 'queued' end,
      attempts = jobs.attempts - (outcome = 'released')::integer,
      error_code = case outcome when 'lost' then 'WORKER_LOST' else error_code end,
      error_message = case outcome when 'lost' then lost_message else error_message end,
      lease_id = null, lease_expires_at = null, updated_at = now()
  from expired where jobs.id = expired.id;
end
$$;

CREATE FUNCTION public.tables_to_erase() RETURNS SETOF regclass
    LANGUAGE sql STABLE
    AS $$
  with owned as (
    select c.oid from pg_class c join pg_attribute a on a.attrelid = c.oid
    where c.relnamespace = 'public'::regnamespace and c.relkind = 'r' and a.attname = 'tenant_id'
      and c.relname <> 'activity_events'
  )
  select oid::regclass from owned
  where not exists (
    select from pg_constraint k
    where k.conrelid = owned.oid and k.confdeltype = 'c' and k.confrelid <> owned.oid
      and k.confrelid in (select oid from owned)
      and not exists (select from pg_attribute where attrelid = k.conrelid and attnum = any (k.conkey) and not attnotnull))
$$;

CREATE FUNCTION public.tags_in_use(p_tenant uuid) RETURNS SETOF text
    LANGUAGE sql STABLE
    AS $$
  with recursive tags (name) as (
    select min(tag) from document_tags where tenant_id = p_tenant
    union all
    select (select min(tag) from document_tags where tenant_id = p_tenant and tag > name) from tags where name is not null
  )
  select name from tags where name is not null
$$;

CREATE FUNCTION public.taken_admission_slots(p_tenant uuid) RETURNS TABLE(bulk boolean, uploading boolean)
    LANGUAGE sql STABLE
    AS $$
  select bulk, true from admissions where tenant_id = p_tenant and expires_at > clock_timestamp()
  union all
  select priority = 'bulk', false from documents
  where tenant_id = p_tenant and has_activity(status, stage, next_retry_at, '{processing, retrying}')
$$;

CREATE FUNCTION public.tallies_of(folder text, tags text[], origin_manager_id uuid) RETURNS TABLE(kind text, name text)
    LANGUAGE sql IMMUTABLE
    AS $$
  select 'all', ''
  union all
  select 'folder', folder where folder is not null and origin_manager_id is null
  union all
  select 'tag', unnest(tags) where origin_manager_id is null
$$;

CREATE FUNCTION public.tally_documents() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
begin
  if tg_op = 'UPDATE' then
    perform add_to_tally(tenant_id, kind, name, sum(change))
    from (
      select tenant_id, folder, tags, origin_manager_id, 1 as change from new_rows where status = 'ACTIVE'
      union all
      select tenant_id, folder, tags, origin_manager_id, -1 from old_rows where status = 'ACTIVE'
    ) changed, tallies_of(folder, tags, origin_manager_id)
    group by tenant_id, kind, name
    having sum(change) <> 0;
  else
    perform add_to_tally(tenant_id, kind, name, case tg_op when 'INSERT' then count(*) else -count(*) end)
    from changed_rows, tallies_of(folder, tags, origin_manager_id)
    where status = 'ACTIVE'
    group by tenant_id, kind, name;
  end if;
  return null;
end
$$;

CREATE FUNCTION public.teaches_filing(d public.documents) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS $$
  select d.status = 'ACTIVE' and d.origin_manager_id is null and (
    d.doc_type_locked
    or (d.folder is not null and coalesce(d.folder_source, 'person') = 'person')
    or not d.tags <@ (d.rule_tags || d.learned_tags)
    or d.removed_tags <> '{}')
$$;

CREATE FUNCTION public.tenants_with_outdated_index(p_version integer) RETURNS SETOF uuid
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
  select id from tenants t
  where exists (select from detail_changes where tenant_id = t.id offset 0)
    or exists (
      select from generate_series(1 - p_version, p_version - 1) older
      where exists (select from document_terms where version = older and tenant_id = t.id and part = 0 offset 0))
$$;

CREATE FUNCTION public.text_array(list jsonb) RETURNS text[]
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    AS $$
  select array(select jsonb_array_elements_text(list))
$$;

CREATE FUNCTION public.typed_condition(m public.members, p_policy text, p_typed jsonb) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
begin
  if p_typed ? 'operator' then
    return (
      select '(' || string_agg(
        typed_condition(m, p_policy, operand), case p_typed ->> 'operator' when 'and' then ' and ' else ' or ' end) || ')'
      from jsonb_array_elements(p_typed -> 'operands') operand);
  end if;
  return format('%s exists (select from (%s) selected where selected.id = d.id)',
    case when (p_typed -> 'excluded')::boolean then 'not' end,
    filtered_sql(m, p_policy, resolve_typed_filter(m.tenant_id, p_policy, p_typed)));
end
$$;

CREATE FUNCTION public.unsent_reminders(p_tenant uuid, until timestamp without time zone) RETURNS TABLE(reminder_id uuid, document_id uuid, series_id uuid, field_date date, due_at timestamp without time zone)
    LANGUAGE sql STABLE
    AS $$
  with field_dates as not materialized (
    select document_id, key, sort_key, case when type = 'date' then value::date end as day
    from field_values where tenant_id = p_tenant and type = 'date'
  )
  select o.* from (
    select r.id as reminder_id, d.id as document_id, r.series_id, v.day,
      coalesce(r.day, (v.day - r.lead_time)::date) + r.time_of_day as due_at
    from reminders r
    cross join lateral (
      select id from documents
      where series_id = r.series_id and status not in ('SUPERSEDED', 'ARCHIVED', 'INFECTED')
      order by status = 'ACTIVE' desc, version desc
      limit 1
    ) d
    left join field_dates v on v.document_id = d.id and v.key = r.field and v.day >= r.checked_on
    where r.tenant_id = p_tenant and r.series_id is not null and (r.day is null or r.day <= until::date)
    union all
    select r.id, d.id, d.series_id, v.day, (v.day - r.lead_time)::date + r.time_of_day
    from reminders r
    -- A month before 31 March is 28 February, so the range reaches three days further.
    join field_dates v on v.key = r.field and
      v.sort_key between 'd' || r.checked_on::text and 'd' || ((until + r.lead_time)::date + 3)::text
    join documents d on d.id = v.document_id and d.doc_type = r.doc_type and d.status = 'ACTIVE'
    where r.tenant_id = p_tenant and not exists (select from review_of(d.id) where state = 'rejected')
  ) o
  where o.due_at <= until and not exists (
    select from sent_reminders s
    where s.reminder_id = o.reminder_id and s.series_id = o.series_id and s.sent_at >= o.due_at)
$$;

CREATE FUNCTION public.uuid_array(list jsonb) RETURNS uuid[]
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    AS $$
  select array(select jsonb_array_elements_text(list)::uuid)
$$;

CREATE FUNCTION public.with_beginnings(p_terms tsvector) RETURNS text[]
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS $$
  select tsvector_to_array(p_terms)
    || array(select distinct left(lexeme, 5) || '*' from unnest(tsvector_to_array(p_terms)) lexeme)
    || array(select distinct left(lexeme, 7) || '*' from unnest(tsvector_to_array(p_terms)) lexeme)
$$;

CREATE FUNCTION public.with_fronts(last_claim public.job_cursors) RETURNS public.job_cursors
    LANGUAGE plpgsql
    AS $$
declare
  many_dead_rows constant integer := 50000;
  life constant interval := '1 second';
begin
  if last_claim.lane is null or pg_stat_get_dead_tuples('jobs'::regclass) < many_dead_rows then
    last_claim.front_tenants := null;
    last_claim.fronts := null;
    last_claim.front_of_others := null;
    return last_claim;
  end if;
  if last_claim.fronts_found_at between clock_timestamp() - life and clock_timestamp() then
    -- Moving them costs a few probes for each tenant, so it is done less often the more tenants there are.
    if last_claim.claim_number % (cardinality(last_claim.fronts) / 4 + 1) = 0 then
      last_claim.fronts := moved_fronts(last_claim);
      update job_cursors set fronts = last_claim.fronts
      where lane = last_claim.lane and claim_number = last_claim.claim_number and fronts <> last_claim.fronts;
    end if;
    return last_claim;
  end if;

  if old_snapshot_is_held() then
    -- The transactions that add the newest jobs may not have committed yet, so no front lies after those.
    last_claim.front_of_others := job_id_at(clock_timestamp() - life);
    with recursive oldest as (
      (select tenant_id, priority, id from jobs
        where lane = last_claim.lane and status = 'queued' and not delayed
        order by tenant_id, priority, id limit 1)
      union all
      select later.* from oldest, lateral (
        select tenant_id, priority, id from jobs
        where lane = last_claim.lane and status = 'queued' and not delayed
          and (tenant_id, priority) > (oldest.tenant_id, oldest.priority)
        order by tenant_id, priority, id limit 1) later
    )
    select array_agg(tenant_id order by tenant_id), array_agg(least(id, last_claim.front_of_others) order by tenant_id)
    into last_claim.front_tenants, last_claim.fronts
    from (select distinct on (tenant_id) tenant_id, id from oldest order by tenant_id, id) of_tenant;
  else
    last_claim.front_tenants := null;
    last_claim.fronts := null;
    last_claim.front_of_others := null;
  end if;

  update job_cursors
  set front_tenants = last_claim.front_tenants, fronts = last_claim.fronts,
      front_of_others = last_claim.front_of_others, fronts_found_at = clock_timestamp()
  where lane = last_claim.lane and claim_number = last_claim.claim_number;
  return last_claim;
end
$$;

CREATE TABLE public.access_changes (
    tenant_id uuid NOT NULL,
    created_in xid8 DEFAULT pg_current_xact_id() NOT NULL,
    subject_type text NOT NULL,
    subject_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT access_changes_subject_type_check CHECK ((subject_type = ANY (ARRAY['member'::text, 'series'::text])))
);

CREATE TABLE public.account_links (
    digest bytea NOT NULL,
    account_id uuid NOT NULL,
    tenant_id uuid,
    expires_at timestamp with time zone NOT NULL,
    staff_id uuid GENERATED ALWAYS AS (
CASE
    WHEN (tenant_id IS NULL) THEN account_id
    ELSE NULL::uuid
END) STORED
);

CREATE TABLE public.activity_events (
    id bigint NOT NULL,
    tenant_id uuid,
    document_id uuid,
    origin_manager_id uuid,
    actor_type text NOT NULL,
    actor_id uuid,
    event text NOT NULL,
    from_status text,
    to_status text,
    outcome text DEFAULT 'success'::text NOT NULL,
    facts jsonb DEFAULT '{}'::jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT activity_events_actor_type_check CHECK ((actor_type = ANY (ARRAY['member'::text, 'staff'::text, 'system'::text]))),
    CONSTRAINT activity_events_outcome_check CHECK ((outcome = ANY (ARRAY['success'::text, 'failure'::text, 'denied'::text])))
);

ALTER TABLE public.activity_events ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.activity_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.activity_notes (
    event_id bigint NOT NULL,
    tenant_id uuid,
    reason text,
    old_values jsonb,
    new_values jsonb
);

CREATE TABLE public.admissions (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    bulk boolean NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    uploader_id uuid,
    admitted_at timestamp with time zone DEFAULT now() NOT NULL,
    active_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.alerts (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    rule text NOT NULL,
    lane text,
    severity text NOT NULL,
    summary text NOT NULL,
    channels text[] NOT NULL,
    since timestamp with time zone DEFAULT now() NOT NULL,
    fired_at timestamp with time zone,
    notified_at timestamp with time zone,
    acknowledged_at timestamp with time zone,
    acknowledged_by uuid,
    resolved_at timestamp with time zone,
    params jsonb,
    CONSTRAINT alerts_severity_check CHECK ((severity = ANY (ARRAY['warning'::text, 'critical'::text])))
);

CREATE TABLE public.api_keys (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    account_id uuid NOT NULL,
    tenant_id uuid,
    name text NOT NULL,
    prefix text NOT NULL,
    digest bytea NOT NULL,
    expires_at timestamp with time zone,
    last_used_at timestamp with time zone,
    revoked_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    staff_id uuid GENERATED ALWAYS AS (
CASE
    WHEN (tenant_id IS NULL) THEN account_id
    ELSE NULL::uuid
END) STORED,
    scopes text[],
    folder text,
    upload_options jsonb,
    parent_id uuid,
    CONSTRAINT api_keys_scopes_check CHECK (((scopes <> '{}'::text[]) AND (scopes <@ '{read,upload,write,admin}'::text[]))),
    CONSTRAINT folder_excludes_admin CHECK (((folder IS NULL) OR ((scopes IS NOT NULL) AND ('admin'::text <> ALL (scopes))))),
    CONSTRAINT tokens_only_upload CHECK (((upload_options IS NULL) OR ((NOT (scopes IS DISTINCT FROM '{upload}'::text[])) AND (expires_at IS NOT NULL))))
);

CREATE TABLE public.attempt_counts (
    subject bytea NOT NULL,
    attempts integer NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.batch_edits (
    batch_id uuid NOT NULL,
    document_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    before jsonb NOT NULL,
    after jsonb NOT NULL,
    correspondent_name text
);

CREATE TABLE public.batch_items (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    batch_id uuid NOT NULL,
    document_id uuid,
    waiting boolean DEFAULT false NOT NULL,
    extraction_id uuid,
    outcome text,
    error_code text,
    error_message text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    file_name text,
    error_cause jsonb
);

CREATE TABLE public.batches (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    created_by uuid NOT NULL,
    kind text NOT NULL,
    name text,
    skip_review boolean DEFAULT false NOT NULL,
    skip_webhooks boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    closed_at timestamp with time zone,
    finished_at timestamp with time zone,
    enrichment_only boolean DEFAULT false NOT NULL,
    rule_id uuid,
    changes jsonb,
    undoes uuid,
    folder_limit text,
    announced boolean DEFAULT false NOT NULL,
    abandoned boolean DEFAULT false NOT NULL,
    CONSTRAINT batches_kind_check CHECK ((kind = ANY (ARRAY['upload'::text, 'reprocess'::text, 'edit'::text, 'undo'::text])))
);

CREATE TABLE public.change_feeds (
    tenant_id uuid NOT NULL,
    last_position bigint DEFAULT 0 NOT NULL,
    pruned_through bigint DEFAULT 0 NOT NULL
);

CREATE TABLE public.chunks (
    tenant_id uuid NOT NULL,
    document_id uuid NOT NULL,
    ordinal integer NOT NULL,
    page integer,
    element_type text NOT NULL,
    content bytea NOT NULL,
    terms tsvector NOT NULL
);

CREATE TABLE public.classification_rules (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    "position" integer NOT NULL,
    doc_type text NOT NULL,
    search_in text NOT NULL,
    match text NOT NULL,
    phrases text[] NOT NULL,
    excluded_phrases text[] NOT NULL,
    folder text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT classification_rules_match_check CHECK ((match = ANY (ARRAY['any'::text, 'all'::text]))),
    CONSTRAINT classification_rules_search_in_check CHECK ((search_in = ANY (ARRAY['text'::text, 'fileName'::text])))
);

CREATE TABLE public.classifications (
    document_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    doc_type text NOT NULL,
    confidence double precision NOT NULL,
    suggested_folder text,
    rule_id uuid
);

CREATE TABLE public.connector_authorizations (
    state_digest bytea NOT NULL,
    tenant_id uuid NOT NULL,
    owner_id uuid NOT NULL,
    provider text NOT NULL,
    name text NOT NULL,
    reconnects uuid,
    verifier bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.connectors (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    owner_id uuid NOT NULL,
    provider text NOT NULL,
    name text NOT NULL,
    tokens bytea,
    refreshing_until timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.correspondents (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    name text NOT NULL,
    name_source text NOT NULL,
    name_confidence double precision NOT NULL,
    name_key text NOT NULL COLLATE pg_catalog."C",
    reversed_key text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT correspondents_name_source_check CHECK ((name_source = ANY (ARRAY['person'::text, 'learned'::text, 'read'::text])))
);

CREATE TABLE public.custody_transfers (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    from_id uuid NOT NULL,
    to_id uuid NOT NULL,
    reason text NOT NULL,
    state text DEFAULT 'pending'::text NOT NULL,
    proposed_by uuid NOT NULL,
    decided_by uuid,
    decided_at timestamp with time zone,
    document_count integer,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT custody_transfers_state_check CHECK ((state = ANY (ARRAY['pending'::text, 'completed'::text, 'declined'::text])))
);

CREATE TABLE public.daily_usage (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    day date NOT NULL,
    outside_engine text,
    documents integer DEFAULT 0 NOT NULL,
    bytes bigint DEFAULT 0 NOT NULL,
    storage_change bigint DEFAULT 0 NOT NULL,
    pages integer DEFAULT 0 NOT NULL,
    ocr_pages integer DEFAULT 0 NOT NULL,
    outside_pages integer DEFAULT 0 NOT NULL,
    cost_cents integer DEFAULT 0 NOT NULL
);

CREATE TABLE public.derived_files (
    document_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    content bytea,
    kind text NOT NULL,
    name text DEFAULT ''::text NOT NULL,
    version text DEFAULT ''::text NOT NULL,
    key text NOT NULL,
    sha256 text
);
ALTER TABLE ONLY public.derived_files ALTER COLUMN content SET STORAGE EXTERNAL;

CREATE TABLE public.detail_changes (
    tenant_id uuid NOT NULL,
    id bigint NOT NULL,
    document_id uuid NOT NULL
);

ALTER TABLE public.detail_changes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.detail_changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.detail_terms (
    tenant_id uuid NOT NULL,
    document_id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    terms tsvector NOT NULL
);

CREATE TABLE public.document_aliases (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    document_id uuid NOT NULL
);

ALTER TABLE public.document_changes ALTER COLUMN written ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.document_changes_written_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.document_envelopes (
    document_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    envelope bytea NOT NULL
);

CREATE TABLE public.document_metadata (
    document_id uuid NOT NULL,
    entry uuid NOT NULL,
    tenant_id uuid NOT NULL
);

CREATE TABLE public.document_notes (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    series_id uuid NOT NULL,
    author_id uuid NOT NULL,
    content bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    edited_at timestamp with time zone,
    origin_author text,
    origin_written_at timestamp with time zone
);

CREATE TABLE public.document_series (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    last_version integer DEFAULT 1 NOT NULL
);

CREATE TABLE public.document_tags (
    document_id uuid NOT NULL,
    tag text NOT NULL,
    tenant_id uuid NOT NULL
);

CREATE TABLE public.document_tallies (
    id bigint NOT NULL,
    tenant_id uuid NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    count integer NOT NULL,
    CONSTRAINT document_tallies_kind_check CHECK ((kind = ANY (ARRAY['all'::text, 'folder'::text, 'tag'::text])))
);

ALTER TABLE public.document_tallies ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.document_tallies_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.document_terms (
    tenant_id uuid NOT NULL,
    document_id uuid NOT NULL,
    part integer NOT NULL,
    is_split boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    terms tsvector NOT NULL,
    version smallint DEFAULT 1 NOT NULL
);
ALTER TABLE ONLY public.document_terms ALTER COLUMN terms SET STORAGE EXTERNAL;

CREATE TABLE public.document_types (
    tenant_id uuid NOT NULL,
    key text NOT NULL,
    name text NOT NULL,
    folder text,
    has_fields boolean NOT NULL
);

CREATE TABLE public.duties (
    name text NOT NULL,
    schedule text NOT NULL,
    last_started_at timestamp with time zone,
    last_finished_at timestamp with time zone,
    last_report jsonb,
    last_error text
);

CREATE TABLE public.export_batches (
    export_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    storage_key text NOT NULL,
    document_ids uuid[] NOT NULL
);

CREATE TABLE public.extraction_ranges (
    document_id uuid NOT NULL,
    range_key text NOT NULL,
    tenant_id uuid NOT NULL,
    content bytea NOT NULL
);

CREATE TABLE public.extraction_steps (
    document_id uuid NOT NULL,
    step_key text NOT NULL,
    tenant_id uuid NOT NULL,
    content bytea NOT NULL
);

CREATE TABLE public.extractions (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    document_id uuid NOT NULL,
    status text DEFAULT 'queued'::text NOT NULL,
    engine text DEFAULT 'local'::text NOT NULL,
    reprocess boolean DEFAULT false NOT NULL,
    triggered_by_type text NOT NULL,
    triggered_by uuid,
    consent_type text,
    consented_by uuid,
    consented_at timestamp with time zone,
    estimated_pages integer,
    estimated_cost_cents integer,
    range_count integer,
    languages text[],
    result_key text,
    cache_key text,
    cached boolean DEFAULT false NOT NULL,
    method text,
    confidence double precision,
    pages integer,
    ocr_pages integer,
    chunk_count integer,
    cost_cents integer,
    corrections jsonb DEFAULT '{}'::jsonb NOT NULL,
    error_code text,
    error_message text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    recognizers jsonb,
    engine_version smallint DEFAULT 0 NOT NULL,
    CONSTRAINT extractions_consent_type_check CHECK ((consent_type = ANY (ARRAY['run'::text, 'standing'::text]))),
    CONSTRAINT extractions_method_check CHECK ((method = ANY (ARRAY['text'::text, 'ocr'::text, 'mixed'::text]))),
    CONSTRAINT extractions_status_check CHECK ((status = ANY (ARRAY['queued'::text, 'running'::text, 'succeeded'::text, 'failed'::text, 'cancelled'::text]))),
    CONSTRAINT extractions_triggered_by_type_check CHECK ((triggered_by_type = ANY (ARRAY['member'::text, 'staff'::text, 'system'::text]))),
    CONSTRAINT leaves_only_with_consent CHECK (((engine = 'local'::text) OR (consent_type IS NOT NULL)))
);

CREATE TABLE public.field_definitions (
    tenant_id uuid NOT NULL,
    doc_type text NOT NULL,
    key text NOT NULL,
    "position" integer NOT NULL,
    name text NOT NULL,
    type text NOT NULL,
    labels text[] NOT NULL,
    options text[] NOT NULL,
    required boolean NOT NULL,
    CONSTRAINT field_definitions_type_check CHECK ((type = ANY (ARRAY['text'::text, 'number'::text, 'money'::text, 'date'::text, 'boolean'::text, 'choice'::text])))
);

CREATE TABLE public.field_examples (
    document_id uuid NOT NULL,
    key text NOT NULL,
    tenant_id uuid NOT NULL,
    doc_type text NOT NULL,
    content jsonb,
    is_corrected boolean NOT NULL,
    confirmed_at timestamp with time zone NOT NULL
);

CREATE TABLE public.field_values (
    document_id uuid NOT NULL,
    key text NOT NULL,
    tenant_id uuid NOT NULL,
    type text NOT NULL,
    value text,
    sort_key text COLLATE pg_catalog."C",
    filter_key text GENERATED ALWAYS AS (((key || ' '::text) || sort_key)) STORED COLLATE pg_catalog."C",
    CONSTRAINT field_values_type_check CHECK ((type = ANY (ARRAY['text'::text, 'number'::text, 'money'::text, 'date'::text, 'boolean'::text, 'choice'::text])))
);
ALTER TABLE ONLY public.field_values ALTER COLUMN filter_key SET STATISTICS 1000;

CREATE TABLE public.filing_labels (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    kind text NOT NULL,
    value text NOT NULL,
    example_ids uuid[] NOT NULL,
    weights bytea NOT NULL,
    CONSTRAINT filing_labels_kind_check CHECK ((kind = ANY (ARRAY['folder'::text, 'tag'::text, 'docType'::text])))
);

CREATE TABLE public.filing_models (
    tenant_id uuid NOT NULL,
    trained_at timestamp with time zone,
    training_ms integer DEFAULT 0 NOT NULL,
    examples integer DEFAULT 0 NOT NULL,
    reset_at timestamp with time zone
);

CREATE TABLE public.filing_rules (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    author_id uuid NOT NULL,
    name text NOT NULL,
    "position" integer NOT NULL,
    enabled boolean NOT NULL,
    conditions jsonb NOT NULL,
    actions jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.folder_grants (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    folder text NOT NULL,
    subject_id uuid NOT NULL,
    subject_type text NOT NULL,
    member_id uuid GENERATED ALWAYS AS (
CASE subject_type
    WHEN 'member'::text THEN subject_id
    ELSE NULL::uuid
END) STORED,
    group_id uuid GENERATED ALWAYS AS (
CASE subject_type
    WHEN 'group'::text THEN subject_id
    ELSE NULL::uuid
END) STORED,
    access text NOT NULL,
    granted_by uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT folder_grants_access_check CHECK ((access = ANY (ARRAY['read'::text, 'edit'::text]))),
    CONSTRAINT folder_grants_subject_type_check CHECK ((subject_type = ANY (ARRAY['member'::text, 'group'::text])))
);

CREATE TABLE public.grants (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    series_id uuid NOT NULL,
    subject_id uuid NOT NULL,
    type text NOT NULL,
    parent_id uuid,
    granted_by uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    revoked_at timestamp with time zone,
    revoked_by uuid,
    subject_type text DEFAULT 'member'::text NOT NULL,
    member_id uuid GENERATED ALWAYS AS (
CASE subject_type
    WHEN 'member'::text THEN subject_id
    ELSE NULL::uuid
END) STORED,
    group_id uuid GENERATED ALWAYS AS (
CASE subject_type
    WHEN 'group'::text THEN subject_id
    ELSE NULL::uuid
END) STORED,
    CONSTRAINT grants_subject_type_check CHECK ((subject_type = ANY (ARRAY['member'::text, 'group'::text]))),
    CONSTRAINT grants_type_check CHECK ((type = ANY (ARRAY['owner'::text, 'delegated'::text, 'derived'::text])))
);

CREATE TABLE public.group_members (
    tenant_id uuid NOT NULL,
    group_id uuid NOT NULL,
    member_id uuid NOT NULL
);

CREATE TABLE public.groups (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    name text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.idempotency_keys (
    id text NOT NULL,
    tenant_id uuid,
    lease_id uuid NOT NULL,
    sealed_reply bytea,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.identities (
    account_id uuid NOT NULL,
    tenant_id uuid,
    staff_id uuid GENERATED ALWAYS AS (
CASE
    WHEN (tenant_id IS NULL) THEN account_id
    ELSE NULL::uuid
END) STORED,
    issuer text NOT NULL,
    subject text NOT NULL
);

CREATE TABLE public.import_entries (
    id bigint NOT NULL,
    tenant_id uuid NOT NULL,
    import_id uuid NOT NULL,
    remote_id text NOT NULL,
    folder text NOT NULL,
    item jsonb NOT NULL,
    cursor text,
    status text DEFAULT 'pending'::text NOT NULL,
    tries integer DEFAULT 0 NOT NULL,
    document_id uuid,
    code text,
    message text,
    CONSTRAINT import_entries_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'listed'::text, 'imported'::text, 'duplicate'::text, 'skipped'::text, 'failed'::text])))
);

ALTER TABLE public.import_entries ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.import_entries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.imports (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    owner_id uuid NOT NULL,
    connector_id uuid,
    sync_id uuid,
    provider text NOT NULL,
    source jsonb NOT NULL,
    options jsonb NOT NULL,
    status text DEFAULT 'running'::text NOT NULL,
    waiting_for text,
    error_code text,
    error_message text,
    batch_id uuid,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    CONSTRAINT imports_status_check CHECK ((status = ANY (ARRAY['running'::text, 'done'::text, 'failed'::text, 'cancelled'::text]))),
    CONSTRAINT imports_waiting_for_check CHECK ((waiting_for = ANY (ARRAY['queue'::text, 'provider'::text, 'storage'::text])))
);

CREATE TABLE public.intake_receipts (
    tenant_id uuid NOT NULL,
    uploader_id uuid NOT NULL,
    digest bytea NOT NULL,
    document_id uuid
);

CREATE TABLE public.invoices (
    document_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    revision integer DEFAULT 1 NOT NULL,
    content bytea NOT NULL,
    sha256 text NOT NULL,
    reader text NOT NULL,
    fallback_reason text,
    identity bytea,
    seller text,
    issue_date date,
    due_date date,
    currency text,
    total numeric,
    files_key text,
    files_revision integer,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    seller_hash bytea,
    number_hash bytea,
    iban_hash bytea,
    is_invoice boolean DEFAULT true NOT NULL,
    sort_total double precision GENERATED ALWAYS AS ((total)::double precision) STORED,
    fallback_code text
);

CREATE TABLE public.job_attempts (
    job_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    started_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    worker_id uuid NOT NULL,
    attempt integer NOT NULL,
    outcome text NOT NULL,
    error_type text,
    error_code text,
    error_message text,
    error_stack text
);

CREATE TABLE public.job_lanes (
    lane text NOT NULL COLLATE pg_catalog."C",
    max_running integer,
    max_running_per_tenant integer,
    paused_at timestamp with time zone,
    has_own_max_running boolean DEFAULT false NOT NULL,
    has_own_max_running_per_tenant boolean DEFAULT false NOT NULL,
    CONSTRAINT job_lanes_max_running_check CHECK ((max_running > 0)),
    CONSTRAINT job_lanes_max_running_per_tenant_check CHECK ((max_running_per_tenant > 0))
);

CREATE TABLE public.job_tenant_limits (
    lane text NOT NULL COLLATE pg_catalog."C",
    tenant_id uuid NOT NULL,
    max_running integer,
    paused_at timestamp with time zone,
    CONSTRAINT job_tenant_limits_max_running_check CHECK ((max_running > 0))
);

CREATE TABLE public.job_workers (
    id uuid NOT NULL,
    lane text NOT NULL COLLATE pg_catalog."C",
    host text NOT NULL,
    pid integer NOT NULL,
    slots integer NOT NULL,
    running integer NOT NULL,
    dependencies_down text[] NOT NULL,
    info jsonb NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    seen_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.legal_holds (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    series_id uuid NOT NULL,
    reason text NOT NULL,
    placed_by uuid NOT NULL,
    placed_at timestamp with time zone DEFAULT now() NOT NULL,
    lift_reason text,
    lifted_by uuid,
    lifted_at timestamp with time zone
);

CREATE TABLE public.lessons (
    document_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    content jsonb,
    buyer text,
    buyer_corrected boolean DEFAULT false NOT NULL,
    taught_at timestamp with time zone NOT NULL
);

CREATE TABLE public.mail_attachments (
    mail_id uuid NOT NULL,
    "position" integer NOT NULL,
    tenant_id uuid NOT NULL,
    document_id uuid,
    deduplicated boolean DEFAULT false NOT NULL,
    refusal text,
    refusal_code text
);

CREATE TABLE public.mail_preferences (
    member_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    kinds text[] NOT NULL
);

CREATE TABLE public.mailbox_refusals (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    mailbox_id uuid NOT NULL,
    mail_digest bytea NOT NULL,
    code text NOT NULL,
    details bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.mailboxes (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    owner_id uuid NOT NULL,
    settings jsonb NOT NULL,
    secret bytea,
    pending_sign_in bytea,
    paused boolean DEFAULT false NOT NULL,
    problem text,
    failing_since timestamp with time zone,
    revision integer DEFAULT 0 NOT NULL,
    uid_validity bigint,
    last_uid bigint DEFAULT 0 NOT NULL,
    backlog_uid bigint DEFAULT 0 NOT NULL,
    tries integer DEFAULT 0 NOT NULL,
    checking boolean DEFAULT false NOT NULL,
    checked_at timestamp with time zone,
    next_check_at timestamp with time zone DEFAULT now() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.metric_snapshots (
    hour timestamp with time zone NOT NULL,
    succeeded integer NOT NULL,
    failed integer NOT NULL,
    rejected integer NOT NULL,
    infected integer NOT NULL,
    within_sla integer NOT NULL,
    median_seconds double precision,
    p95_seconds double precision,
    processing integer,
    awaiting_retry integer,
    needs_attention integer,
    ready_jobs integer
);

CREATE TABLE public.notifications (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    member_id uuid NOT NULL,
    kind text NOT NULL,
    document_id uuid,
    subject_id uuid,
    file_name text,
    detail text,
    read_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    created_in xid8 DEFAULT pg_current_xact_id() NOT NULL,
    params jsonb
);

CREATE TABLE public.outgoing_mail (
    id uuid NOT NULL,
    recipients text[] NOT NULL,
    subject text NOT NULL,
    body text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.passwords (
    account_id uuid NOT NULL,
    tenant_id uuid,
    recipe text NOT NULL,
    digest bytea NOT NULL,
    staff_id uuid GENERATED ALWAYS AS (
CASE
    WHEN (tenant_id IS NULL) THEN account_id
    ELSE NULL::uuid
END) STORED
);

CREATE TABLE public.platform_settings (
    key text NOT NULL,
    value jsonb NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.processing_outcomes (
    id bigint NOT NULL,
    tenant_id uuid NOT NULL,
    document_id uuid NOT NULL,
    uploader_id uuid NOT NULL,
    outcome text NOT NULL,
    error_type text,
    error_code text,
    attempts integer NOT NULL,
    size bigint NOT NULL,
    started_at timestamp with time zone NOT NULL,
    completed_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT processing_outcomes_outcome_check CHECK ((outcome = ANY (ARRAY['active'::text, 'stored'::text, 'resolved'::text, 'cancelled'::text, 'deleted'::text, 'failed'::text, 'rejected'::text, 'infected'::text])))
);

ALTER TABLE public.processing_outcomes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.processing_outcomes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.reminders (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    author_id uuid NOT NULL,
    series_id uuid,
    doc_type text,
    day date,
    field text,
    lead_amount integer NOT NULL,
    lead_unit text NOT NULL,
    lead_time interval GENERATED ALWAYS AS (make_interval(months => (lead_amount *
CASE lead_unit
    WHEN 'years'::text THEN 12
    WHEN 'months'::text THEN 1
    ELSE 0
END), days => (lead_amount *
CASE lead_unit
    WHEN 'weeks'::text THEN 7
    WHEN 'days'::text THEN 1
    ELSE 0
END))) STORED NOT NULL,
    time_of_day time without time zone NOT NULL,
    note bytea,
    recipient_ids uuid[] NOT NULL,
    to_owner boolean NOT NULL,
    checked_on date NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT reminders_check CHECK (((series_id IS NULL) <> (doc_type IS NULL))),
    CONSTRAINT reminders_check1 CHECK (((day IS NULL) <> (field IS NULL))),
    CONSTRAINT reminders_check2 CHECK (((day IS NULL) OR (series_id IS NOT NULL))),
    CONSTRAINT reminders_lead_unit_check CHECK ((lead_unit = ANY (ARRAY['days'::text, 'weeks'::text, 'months'::text, 'years'::text])))
);

CREATE TABLE public.removed_fields (
    document_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    revision integer NOT NULL,
    doc_type text,
    in_force boolean NOT NULL
);

CREATE TABLE public.repeated_uploads (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    document_id uuid NOT NULL,
    uploader_id uuid NOT NULL
);

CREATE TABLE public.retention_periods (
    tenant_id uuid NOT NULL,
    kind text NOT NULL,
    years integer NOT NULL,
    days integer NOT NULL,
    CONSTRAINT length_only_for_period CHECK (((kind = 'period'::text) = ((years + days) > 0))),
    CONSTRAINT retention_periods_days_check CHECK ((days >= 0)),
    CONSTRAINT retention_periods_kind_check CHECK ((kind = ANY (ARRAY['none'::text, 'period'::text, 'indefinite'::text]))),
    CONSTRAINT retention_periods_years_check CHECK ((years >= 0))
);

CREATE TABLE public.revocation_requests (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    grant_id uuid NOT NULL,
    requested_by uuid NOT NULL,
    reason text NOT NULL,
    state text DEFAULT 'pending'::text NOT NULL,
    decided_by uuid,
    decided_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT revocation_requests_state_check CHECK ((state = ANY (ARRAY['pending'::text, 'approved'::text, 'declined'::text, 'lapsed'::text])))
);

CREATE TABLE public.saved_views (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    owner_id uuid NOT NULL,
    name text NOT NULL,
    filter jsonb NOT NULL,
    sort text,
    columns text[],
    shared boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.schema_migrations (
    name text NOT NULL,
    checksum text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.second_factors (
    account_id uuid NOT NULL,
    tenant_id uuid,
    staff_id uuid GENERATED ALWAYS AS (
CASE
    WHEN (tenant_id IS NULL) THEN account_id
    ELSE NULL::uuid
END) STORED,
    secret bytea,
    last_step integer NOT NULL,
    recovery_codes text[] NOT NULL
);

CREATE TABLE public.sender_keys (
    document_id uuid NOT NULL,
    key text NOT NULL,
    tenant_id uuid NOT NULL,
    confirmed boolean NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.sent_reminders (
    reminder_id uuid NOT NULL,
    series_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    sent_at timestamp without time zone NOT NULL
);

CREATE TABLE public.sessions (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    account_id uuid NOT NULL,
    tenant_id uuid,
    expires_at timestamp with time zone NOT NULL,
    staff_id uuid GENERATED ALWAYS AS (
CASE
    WHEN (tenant_id IS NULL) THEN account_id
    ELSE NULL::uuid
END) STORED
);

CREATE TABLE public.share_links (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    document_id uuid NOT NULL,
    token_digest bytea NOT NULL,
    password_recipe text,
    password_digest bytea,
    expires_at timestamp with time zone NOT NULL,
    download_count integer DEFAULT 0 NOT NULL,
    last_downloaded_at timestamp with time zone,
    created_by uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.staff (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    email text NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    pillars text[] NOT NULL,
    disabled_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    language text,
    language_chosen boolean DEFAULT false NOT NULL,
    CONSTRAINT staff_email_check CHECK ((email = lower(email))),
    CONSTRAINT staff_role_check CHECK ((role = ANY (ARRAY['ADMIN'::text, 'SUPPORT'::text])))
);

CREATE TABLE public.standing_consents (
    tenant_id uuid NOT NULL,
    engine text NOT NULL,
    granted_by uuid NOT NULL,
    granted_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.synced_files (
    sync_id uuid NOT NULL,
    remote_id text NOT NULL,
    tenant_id uuid NOT NULL,
    revision text NOT NULL,
    series_id uuid
);

CREATE TABLE public.syncs (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    connector_id uuid NOT NULL,
    source jsonb NOT NULL,
    options jsonb NOT NULL,
    interval_minutes integer NOT NULL,
    next_run_at timestamp with time zone DEFAULT now() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.tenant_erasures (
    id uuid NOT NULL,
    requested_by uuid NOT NULL,
    requested_at timestamp with time zone DEFAULT now() NOT NULL,
    erase_at timestamp with time zone NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    documents bigint,
    members bigint,
    bytes bigint
);

CREATE TABLE public.tenant_keys (
    tenant_id uuid NOT NULL,
    wrapped_key bytea NOT NULL,
    master_key_id text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.tenants (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    slug text NOT NULL,
    name text NOT NULL,
    policy text DEFAULT 'standard'::text NOT NULL,
    settings jsonb DEFAULT '{}'::jsonb NOT NULL,
    max_queued integer,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    managed boolean DEFAULT false NOT NULL,
    suspended_at timestamp with time zone,
    max_storage_bytes bigint,
    max_pages_per_month integer,
    CONSTRAINT only_standard_is_managed CHECK (((NOT managed) OR (policy = 'standard'::text))),
    CONSTRAINT tenants_max_pages_per_month_check CHECK ((max_pages_per_month > 0)),
    CONSTRAINT tenants_max_queued_check CHECK ((max_queued > 0)),
    CONSTRAINT tenants_max_storage_bytes_check CHECK ((max_storage_bytes > 0)),
    CONSTRAINT tenants_policy_check CHECK ((policy = ANY (ARRAY['standard'::text, 'custodial'::text])))
);

CREATE TABLE public.thumbnails (
    document_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    content bytea NOT NULL
);

CREATE TABLE public.upload_sessions (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    uploader_id uuid NOT NULL,
    protocol text NOT NULL,
    size bigint NOT NULL,
    pieces uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    received bigint DEFAULT 0 NOT NULL,
    writer_id uuid,
    active_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT upload_sessions_check CHECK ((received <= size)),
    CONSTRAINT upload_sessions_protocol_check CHECK ((protocol = ANY (ARRAY['presigned'::text, 'tus'::text])))
);

CREATE TABLE public.webhook_deliveries (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tenant_id uuid NOT NULL,
    endpoint_id uuid NOT NULL,
    document_id uuid,
    event_type text NOT NULL,
    data jsonb NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    attempts jsonb DEFAULT '[]'::jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT webhook_deliveries_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'delivered'::text, 'failed'::text])))
);

CREATE TABLE public.webhook_endpoints (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    url text NOT NULL,
    description text,
    event_types text[],
    secret bytea NOT NULL,
    previous_secret bytea,
    previous_secret_expires_at timestamp with time zone,
    enabled boolean DEFAULT true NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    timeouts integer DEFAULT 0 NOT NULL,
    timed_out_at timestamp with time zone
);

ALTER TABLE ONLY public.access_changes
    ADD CONSTRAINT access_changes_pkey PRIMARY KEY (tenant_id, created_in, subject_id);

ALTER TABLE ONLY public.account_links
    ADD CONSTRAINT account_links_pkey PRIMARY KEY (digest);

ALTER TABLE ONLY public.activity_events
    ADD CONSTRAINT activity_events_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.activity_notes
    ADD CONSTRAINT activity_notes_pkey PRIMARY KEY (event_id);

ALTER TABLE ONLY public.admissions
    ADD CONSTRAINT admissions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT alerts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_digest_key UNIQUE (digest);

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.attempt_counts
    ADD CONSTRAINT attempt_counts_pkey PRIMARY KEY (subject);

ALTER TABLE ONLY public.batch_edits
    ADD CONSTRAINT batch_edits_pkey PRIMARY KEY (document_id, batch_id);

ALTER TABLE ONLY public.batch_items
    ADD CONSTRAINT batch_items_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_undoes_key UNIQUE (undoes);

ALTER TABLE ONLY public.change_feeds
    ADD CONSTRAINT change_feeds_pkey PRIMARY KEY (tenant_id);

ALTER TABLE ONLY public.chunks
    ADD CONSTRAINT chunks_pkey PRIMARY KEY (document_id, ordinal);

ALTER TABLE ONLY public.classification_rules
    ADD CONSTRAINT classification_rules_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.classifications
    ADD CONSTRAINT classifications_pkey PRIMARY KEY (document_id);

ALTER TABLE ONLY public.connector_authorizations
    ADD CONSTRAINT connector_authorizations_pkey PRIMARY KEY (state_digest);

ALTER TABLE ONLY public.connectors
    ADD CONSTRAINT connectors_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.correspondents
    ADD CONSTRAINT correspondents_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.custody_transfers
    ADD CONSTRAINT custody_transfers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.daily_usage
    ADD CONSTRAINT daily_usage_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.derived_files
    ADD CONSTRAINT derived_files_pkey PRIMARY KEY (document_id, kind, name);

ALTER TABLE ONLY public.detail_changes
    ADD CONSTRAINT detail_changes_pkey PRIMARY KEY (tenant_id, id);

ALTER TABLE ONLY public.detail_terms
    ADD CONSTRAINT detail_terms_pkey PRIMARY KEY (document_id);

ALTER TABLE ONLY public.document_aliases
    ADD CONSTRAINT document_aliases_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.document_changes
    ADD CONSTRAINT document_changes_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.document_envelopes
    ADD CONSTRAINT document_envelopes_pkey PRIMARY KEY (document_id);

ALTER TABLE ONLY public.document_metadata
    ADD CONSTRAINT document_metadata_pkey PRIMARY KEY (document_id, entry);

ALTER TABLE ONLY public.document_notes
    ADD CONSTRAINT document_notes_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.document_series
    ADD CONSTRAINT document_series_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.document_tags
    ADD CONSTRAINT document_tags_pkey PRIMARY KEY (document_id, tag);

ALTER TABLE ONLY public.document_tallies
    ADD CONSTRAINT document_tallies_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.document_terms
    ADD CONSTRAINT document_terms_pkey PRIMARY KEY (document_id, part);

ALTER TABLE ONLY public.document_types
    ADD CONSTRAINT document_types_pkey PRIMARY KEY (tenant_id, key);

ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_series_id_version_key UNIQUE (series_id, version);

ALTER TABLE ONLY public.duties
    ADD CONSTRAINT duties_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.exports
    ADD CONSTRAINT exports_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.extraction_ranges
    ADD CONSTRAINT extraction_ranges_pkey PRIMARY KEY (document_id, range_key);

ALTER TABLE ONLY public.extraction_steps
    ADD CONSTRAINT extraction_steps_pkey PRIMARY KEY (document_id, step_key);

ALTER TABLE ONLY public.extractions
    ADD CONSTRAINT extractions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.field_definitions
    ADD CONSTRAINT field_definitions_pkey PRIMARY KEY (tenant_id, doc_type, key);

ALTER TABLE ONLY public.field_examples
    ADD CONSTRAINT field_examples_pkey PRIMARY KEY (document_id, key);

ALTER TABLE ONLY public.field_values
    ADD CONSTRAINT field_values_pkey PRIMARY KEY (document_id, key);

ALTER TABLE ONLY public.filing_labels
    ADD CONSTRAINT filing_labels_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.filing_models
    ADD CONSTRAINT filing_models_pkey PRIMARY KEY (tenant_id);

ALTER TABLE ONLY public.filing_rules
    ADD CONSTRAINT filing_rules_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.folder_grants
    ADD CONSTRAINT folder_grants_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.group_members
    ADD CONSTRAINT group_members_pkey PRIMARY KEY (member_id, group_id);

ALTER TABLE ONLY public.groups
    ADD CONSTRAINT groups_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.groups
    ADD CONSTRAINT groups_tenant_id_id_key UNIQUE (tenant_id, id);

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_pkey PRIMARY KEY (account_id, issuer);

ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_tenant_id_issuer_subject_key UNIQUE NULLS NOT DISTINCT (tenant_id, issuer, subject);

ALTER TABLE ONLY public.import_entries
    ADD CONSTRAINT import_entries_import_id_remote_id_key UNIQUE (import_id, remote_id);

ALTER TABLE ONLY public.import_entries
    ADD CONSTRAINT import_entries_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.intake_receipts
    ADD CONSTRAINT intake_receipts_pkey PRIMARY KEY (uploader_id, digest);

ALTER TABLE ONLY public.invoices
    ADD CONSTRAINT invoices_pkey PRIMARY KEY (document_id);

ALTER TABLE ONLY public.job_cursors
    ADD CONSTRAINT job_cursors_pkey PRIMARY KEY (lane, claim_number);

ALTER TABLE ONLY public.job_lanes
    ADD CONSTRAINT job_lanes_pkey PRIMARY KEY (lane);

ALTER TABLE ONLY public.job_tenant_limits
    ADD CONSTRAINT job_tenant_limits_pkey PRIMARY KEY (lane, tenant_id);

ALTER TABLE ONLY public.job_workers
    ADD CONSTRAINT job_workers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.legal_holds
    ADD CONSTRAINT legal_holds_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.lessons
    ADD CONSTRAINT lessons_pkey PRIMARY KEY (document_id);

ALTER TABLE ONLY public.mail_attachments
    ADD CONSTRAINT mail_attachments_pkey PRIMARY KEY (mail_id, "position");

ALTER TABLE ONLY public.mail_preferences
    ADD CONSTRAINT mail_preferences_pkey PRIMARY KEY (member_id);

ALTER TABLE ONLY public.mailbox_refusals
    ADD CONSTRAINT mailbox_refusals_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.mailboxes
    ADD CONSTRAINT mailboxes_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_tenant_id_email_key UNIQUE (tenant_id, email);

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_tenant_id_id_key UNIQUE (tenant_id, id);

ALTER TABLE ONLY public.metric_snapshots
    ADD CONSTRAINT metric_snapshots_pkey PRIMARY KEY (hour);

ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.document_changes
    ADD CONSTRAINT once_per_transaction UNIQUE (document_id, created_in, created_at, type, permanent);

ALTER TABLE ONLY public.outgoing_mail
    ADD CONSTRAINT outgoing_mail_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.passwords
    ADD CONSTRAINT passwords_pkey PRIMARY KEY (account_id);

ALTER TABLE ONLY public.platform_settings
    ADD CONSTRAINT platform_settings_pkey PRIMARY KEY (key);

ALTER TABLE ONLY public.processing_outcomes
    ADD CONSTRAINT processing_outcomes_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.reminders
    ADD CONSTRAINT reminders_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.removed_fields
    ADD CONSTRAINT removed_fields_pkey PRIMARY KEY (document_id);

ALTER TABLE ONLY public.repeated_uploads
    ADD CONSTRAINT repeated_uploads_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.retention_periods
    ADD CONSTRAINT retention_periods_pkey PRIMARY KEY (tenant_id);

ALTER TABLE ONLY public.review_items
    ADD CONSTRAINT review_items_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.review_items
    ADD CONSTRAINT review_items_upload_id_key UNIQUE (upload_id);

ALTER TABLE ONLY public.revocation_requests
    ADD CONSTRAINT revocation_requests_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.saved_views
    ADD CONSTRAINT saved_views_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.second_factors
    ADD CONSTRAINT second_factors_pkey PRIMARY KEY (account_id);

ALTER TABLE ONLY public.section_terms
    ADD CONSTRAINT section_terms_pkey PRIMARY KEY (document_id, first_ordinal);

ALTER TABLE ONLY public.sender_keys
    ADD CONSTRAINT sender_keys_pkey PRIMARY KEY (document_id, key);

ALTER TABLE ONLY public.sent_reminders
    ADD CONSTRAINT sent_reminders_pkey PRIMARY KEY (reminder_id, series_id);

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.share_links
    ADD CONSTRAINT share_links_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.share_links
    ADD CONSTRAINT share_links_token_digest_key UNIQUE (token_digest);

ALTER TABLE ONLY public.staff
    ADD CONSTRAINT staff_email_key UNIQUE (email);

ALTER TABLE ONLY public.staff
    ADD CONSTRAINT staff_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.standing_consents
    ADD CONSTRAINT standing_consents_pkey PRIMARY KEY (tenant_id, engine);

ALTER TABLE ONLY public.synced_files
    ADD CONSTRAINT synced_files_pkey PRIMARY KEY (sync_id, remote_id);

ALTER TABLE ONLY public.syncs
    ADD CONSTRAINT syncs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tenant_erasures
    ADD CONSTRAINT tenant_erasures_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tenant_keys
    ADD CONSTRAINT tenant_keys_pkey PRIMARY KEY (tenant_id);

ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_slug_key UNIQUE (slug);

ALTER TABLE ONLY public.thumbnails
    ADD CONSTRAINT thumbnails_pkey PRIMARY KEY (document_id);

ALTER TABLE ONLY public.upload_sessions
    ADD CONSTRAINT upload_sessions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.webhook_endpoints
    ADD CONSTRAINT webhook_endpoints_pkey PRIMARY KEY (id);

CREATE INDEX account_links_by_account ON public.account_links USING btree (account_id);

CREATE INDEX activity_events_by_document ON public.activity_events USING btree (document_id, id) WHERE (document_id IS NOT NULL);

CREATE INDEX activity_events_by_tenant ON public.activity_events USING btree (tenant_id, id);

CREATE INDEX admissions_by_tenant ON public.admissions USING btree (tenant_id);

CREATE INDEX alerts_newest ON public.alerts USING btree (fired_at, id) WHERE (fired_at IS NOT NULL);

CREATE UNIQUE INDEX alerts_open ON public.alerts USING btree (rule, lane) NULLS NOT DISTINCT WHERE (resolved_at IS NULL);

CREATE INDEX api_keys_by_account ON public.api_keys USING btree (account_id, created_at, id);

CREATE INDEX api_keys_by_parent ON public.api_keys USING btree (parent_id) WHERE (parent_id IS NOT NULL);

CREATE INDEX api_keys_of_uploads ON public.api_keys USING btree (expires_at) WHERE (upload_options IS NOT NULL);

CREATE INDEX batch_edits_of_batch ON public.batch_edits USING btree (batch_id);

CREATE INDEX batch_items_awaited ON public.batch_items USING btree (batch_id, file_name) WHERE (outcome = 'missing'::text);

CREATE INDEX batch_items_in_order ON public.batch_items USING btree (batch_id, created_at, id);

CREATE INDEX batch_items_of_document ON public.batch_items USING btree (document_id);

CREATE INDEX batches_newest ON public.batches USING btree (tenant_id, created_at, id);

CREATE INDEX classification_rules_in_order ON public.classification_rules USING btree (tenant_id, "position", created_at);

CREATE INDEX connector_authorizations_by_owner ON public.connector_authorizations USING btree (owner_id);

CREATE INDEX connectors_by_owner ON public.connectors USING btree (owner_id);

CREATE INDEX correspondents_by_name ON public.correspondents USING btree (tenant_id, name_key, id);

CREATE INDEX correspondents_by_reversed_name ON public.correspondents USING btree (tenant_id, reversed_key);

CREATE INDEX custody_transfers_newest ON public.custody_transfers USING btree (tenant_id, created_at, id);

CREATE INDEX daily_usage_by_day ON public.daily_usage USING btree (tenant_id, day);

CREATE INDEX detail_changes_by_document ON public.detail_changes USING btree (document_id);

CREATE INDEX detail_terms_matching ON public.detail_terms USING gin (terms) WITH (gin_pending_list_limit='128');

CREATE INDEX document_aliases_by_document ON public.document_aliases USING btree (document_id);

CREATE INDEX document_changes_by_age ON public.document_changes USING btree (created_at);

CREATE UNIQUE INDEX document_changes_in_order ON public.document_changes USING btree (tenant_id, "position") WHERE ("position" IS NOT NULL);

CREATE INDEX document_changes_unnumbered ON public.document_changes USING btree (tenant_id, written) WHERE ("position" IS NULL);

CREATE INDEX document_metadata_by_entry ON public.document_metadata USING btree (tenant_id, entry, document_id);

CREATE INDEX document_notes_in_order ON public.document_notes USING btree (series_id, created_at, id);

CREATE INDEX document_tags_by_tag ON public.document_tags USING btree (tenant_id, tag, document_id);

CREATE INDEX document_tallies_by_name ON public.document_tallies USING btree (tenant_id, kind, md5(name));

CREATE INDEX document_terms_by_version ON public.document_terms USING btree (version, tenant_id, created_at) WHERE (part = 0);

CREATE INDEX document_terms_matching ON public.document_terms USING gin (terms) WITH (gin_pending_list_limit='512') WHERE (NOT is_split);

CREATE INDEX document_terms_newest ON public.document_terms USING btree (tenant_id, created_at, document_id);

CREATE INDEX document_terms_split_matching ON public.document_terms USING gin (terms) WHERE is_split;

CREATE INDEX documents_archived ON public.documents USING btree (archived_at) WHERE (status = 'ARCHIVED'::text);

CREATE INDEX documents_by_batch ON public.documents USING btree (batch_id) WHERE (batch_id IS NOT NULL);

CREATE INDEX documents_by_change ON public.documents USING btree (tenant_id, changed_in);

CREATE INDEX documents_by_correspondent ON public.documents USING btree (correspondent_id, created_at, id) WHERE (correspondent_id IS NOT NULL);

CREATE INDEX documents_by_custodian ON public.documents USING btree (custodian_id, created_at, id) WHERE (custodian_id IS NOT NULL);

CREATE INDEX documents_by_date ON public.documents USING btree (tenant_id, document_date, created_at, id);

CREATE INDEX documents_by_enrichment_version ON public.documents USING btree (enrichment_version) WHERE (status = 'ACTIVE'::text);

CREATE INDEX documents_by_expiry ON public.documents USING btree (scheduled_deletion_at) WHERE (scheduled_deletion_at IS NOT NULL);

CREATE INDEX documents_by_external_id ON public.documents USING btree (tenant_id, external_id) WHERE (external_id IS NOT NULL);

CREATE INDEX documents_by_folder ON public.documents USING spgist (folder) WHERE (folder IS NOT NULL);

CREATE INDEX documents_by_media_type ON public.documents USING btree (tenant_id, media_type, created_at, id) WHERE (media_type <> 'application/pdf'::text);

CREATE INDEX documents_by_origin ON public.documents USING btree (origin_manager_id) WHERE (origin_manager_id IS NOT NULL);

CREATE INDEX documents_by_owner ON public.documents USING btree (owner_id);

CREATE INDEX documents_by_refiling ON public.documents USING btree (refiled_as) WHERE (refiled_as IS NOT NULL);

CREATE INDEX documents_by_size ON public.documents USING btree (tenant_id, size, id);

CREATE INDEX documents_by_source ON public.documents USING btree (tenant_id, source, created_at, id) WHERE (source <> 'upload'::text);

CREATE INDEX documents_by_source_name ON public.documents USING btree (tenant_id, source_name, created_at, id) WHERE (source_name IS NOT NULL);

CREATE INDEX documents_by_split_state ON public.documents USING btree (tenant_id, split_state) WHERE (split_state IS NOT NULL);

CREATE INDEX documents_by_stack ON public.documents USING btree (stack_id) WHERE (stack_id IS NOT NULL);

CREATE INDEX documents_by_title ON public.documents USING btree (tenant_id, title COLLATE public.natural_order, id);

CREATE INDEX documents_by_type ON public.documents USING btree (tenant_id, doc_type, created_at, id) WHERE (doc_type IS NOT NULL);

CREATE INDEX documents_by_uploader ON public.documents USING btree (uploader_id, created_at, id);

CREATE INDEX documents_by_verification ON public.documents USING btree (verified_at) WHERE ((sha256 IS NOT NULL) AND (status <> 'INFECTED'::text));

CREATE INDEX documents_damaged ON public.documents USING btree (tenant_id, sha256) WHERE (damage IS NOT NULL);

CREATE INDEX documents_enriching ON public.documents USING btree (updated_at) WHERE (enrichment = 'pending'::text);

CREATE INDEX documents_failed ON public.documents USING btree (failed_at, id) INCLUDE (next_retry_at, error_code) WHERE ((status = 'PROCESSING_FAILED'::text) AND (replaced_at IS NULL));

CREATE INDEX documents_filed_again ON public.documents USING btree (tenant_id, sha256) WHERE deduplicate_in_folder;

CREATE INDEX documents_infected ON public.documents USING btree (scanned_at, id) WHERE (status = 'INFECTED'::text);

CREATE INDEX documents_newest ON public.documents USING btree (tenant_id, created_at, id);

CREATE UNIQUE INDEX documents_one_per_external_id ON public.documents USING btree (tenant_id, external_id, version) WHERE ((external_id IS NOT NULL) AND (status <> 'PENDING_UPLOAD'::text));

CREATE UNIQUE INDEX documents_one_per_hash ON public.documents USING btree (tenant_id, sha256, uploader_id, origin_manager_id) NULLS NOT DISTINCT WHERE canonical;

CREATE INDEX documents_open_to_tenant ON public.documents USING btree (tenant_id) WHERE (visibility = 'tenant'::text);

CREATE INDEX documents_stored ON public.documents USING btree (tenant_id, created_at, id) WHERE (status = 'STORED'::text);

CREATE INDEX documents_to_inspect ON public.documents USING btree (id) WHERE ((scan_verdict = 'clean'::text) AND (unscanned_content IS NULL));

CREATE INDEX documents_under_way ON public.documents USING btree (created_at, id) WHERE ((status = 'PROCESSING'::text) OR ((status = 'ACTIVE'::text) AND (stage IS NOT NULL)));

CREATE INDEX documents_unfiled ON public.documents USING btree (tenant_id, created_at, id) WHERE (folder IS NULL);

CREATE INDEX documents_unsettled ON public.documents USING btree (tenant_id, status, created_at, id) WHERE (status = ANY (ARRAY['PENDING_UPLOAD'::text, 'PROCESSING'::text, 'PROCESSING_FAILED'::text]));

CREATE INDEX export_batches_by_export ON public.export_batches USING btree (export_id);

CREATE INDEX exports_by_member ON public.exports USING btree (member_id, created_at, id);

CREATE INDEX exports_of_tenant ON public.exports USING btree (tenant_id);

CREATE INDEX extractions_by_document ON public.extractions USING btree (document_id, created_at);

CREATE INDEX extractions_cache ON public.extractions USING btree (tenant_id, cache_key, finished_at) WHERE (cache_key IS NOT NULL);

CREATE INDEX extractions_charged ON public.extractions USING btree (tenant_id) INCLUDE (cost_cents) WHERE (cost_cents > 0);

CREATE UNIQUE INDEX extractions_one_live ON public.extractions USING btree (document_id) WHERE (status = ANY (ARRAY['queued'::text, 'running'::text]));

CREATE INDEX field_examples_newest ON public.field_examples USING btree (tenant_id, doc_type, key, is_corrected, confirmed_at) WHERE (content IS NOT NULL);

CREATE INDEX field_values_by_value ON public.field_values USING btree (tenant_id, filter_key) INCLUDE (document_id);

CREATE INDEX field_values_in_order ON public.field_values USING btree (tenant_id, key, sort_key, document_id);

CREATE INDEX filing_labels_of_tenant ON public.filing_labels USING btree (tenant_id);

CREATE INDEX filing_rules_in_order ON public.filing_rules USING btree (tenant_id, "position");

CREATE INDEX folder_grants_by_tenant ON public.folder_grants USING btree (tenant_id);

CREATE UNIQUE INDEX folder_grants_one_per_subject ON public.folder_grants USING btree (subject_id, md5(folder));

CREATE INDEX grants_by_group ON public.grants USING btree (group_id) WHERE (group_id IS NOT NULL);

CREATE INDEX grants_by_parent ON public.grants USING btree (parent_id) WHERE (parent_id IS NOT NULL);

CREATE INDEX grants_by_series ON public.grants USING btree (series_id);

CREATE INDEX grants_in_force ON public.grants USING btree (subject_id, series_id) WHERE (revoked_at IS NULL);

CREATE INDEX group_members_by_group ON public.group_members USING btree (group_id);

CREATE UNIQUE INDEX groups_by_name ON public.groups USING btree (tenant_id, lower(name));

CREATE INDEX idempotency_keys_expiry ON public.idempotency_keys USING btree (expires_at);

CREATE INDEX import_entries_by_document ON public.import_entries USING btree (document_id) WHERE (document_id IS NOT NULL);

CREATE INDEX import_entries_pending ON public.import_entries USING btree (import_id, tries, id) WHERE (status = 'pending'::text);

CREATE INDEX imports_by_end ON public.imports USING btree (finished_at);

CREATE INDEX imports_by_owner ON public.imports USING btree (owner_id, created_at, id);

CREATE UNIQUE INDEX imports_one_per_sync ON public.imports USING btree (sync_id) WHERE (status = 'running'::text);

CREATE INDEX imports_running ON public.imports USING btree (connector_id) WHERE (status = 'running'::text);

CREATE INDEX intake_receipts_by_document ON public.intake_receipts USING btree (document_id) WHERE (document_id IS NOT NULL);

CREATE INDEX invoices_by_bytes ON public.invoices USING btree (tenant_id, sha256);

CREATE INDEX invoices_by_currency ON public.invoices USING btree (tenant_id, currency) WHERE (currency IS NOT NULL);

CREATE INDEX invoices_by_due_date ON public.invoices USING btree (tenant_id, due_date) WHERE (due_date IS NOT NULL);

CREATE INDEX invoices_by_iban ON public.invoices USING btree (tenant_id, iban_hash) WHERE (iban_hash IS NOT NULL);

CREATE INDEX invoices_by_identity ON public.invoices USING btree (tenant_id, identity) WHERE (identity IS NOT NULL);

CREATE INDEX invoices_by_issue_date ON public.invoices USING btree (tenant_id, issue_date) WHERE (issue_date IS NOT NULL);

CREATE INDEX invoices_by_number ON public.invoices USING btree (tenant_id, number_hash) WHERE (number_hash IS NOT NULL);

CREATE INDEX invoices_by_seller ON public.invoices USING btree (tenant_id, seller_hash) WHERE (seller_hash IS NOT NULL);

CREATE INDEX invoices_by_seller_name ON public.invoices USING gin (public.ngram_keys(tenant_id, seller, 1)) WITH (gin_pending_list_limit='64') WHERE (seller IS NOT NULL);

CREATE INDEX invoices_by_tenant ON public.invoices USING btree (tenant_id, document_id);

CREATE INDEX invoices_by_total ON public.invoices USING btree (tenant_id, sort_total, document_id) WHERE (sort_total IS NOT NULL);

CREATE INDEX job_attempts_job ON public.job_attempts USING btree (job_id);

CREATE INDEX job_tenant_limits_paused ON public.job_tenant_limits USING btree (lane) WHERE (paused_at IS NOT NULL);

CREATE INDEX jobs_dead ON public.jobs USING btree (finished_at) WHERE (status = 'dead'::text);

CREATE INDEX jobs_delayed ON public.jobs USING btree (lane, run_at) WHERE delayed;

CREATE INDEX jobs_finished ON public.jobs USING btree (tenant_id, id) WHERE (finished_at IS NOT NULL);

CREATE INDEX jobs_leased ON public.jobs USING btree (lane, claim_number) WHERE (lease_id IS NOT NULL);

CREATE INDEX jobs_ready ON public.jobs USING btree (lane, tenant_id, priority, id) WHERE ((status = 'queued'::text) AND (NOT delayed));

CREATE INDEX jobs_subject ON public.jobs USING btree (subject_id) WHERE (subject_id IS NOT NULL);

CREATE UNIQUE INDEX jobs_unique_key ON public.jobs USING btree (tenant_id, type, unique_key) WHERE ((unique_key IS NOT NULL) AND (finished_at IS NULL));

CREATE INDEX legal_holds_by_series ON public.legal_holds USING btree (series_id);

CREATE INDEX lessons_with_buyer ON public.lessons USING btree (tenant_id, taught_at) WHERE (buyer IS NOT NULL);

CREATE INDEX mail_attachments_by_document ON public.mail_attachments USING btree (document_id);

CREATE INDEX mailbox_refusals_by_mail ON public.mailbox_refusals USING btree (mailbox_id, mail_digest);

CREATE INDEX mailboxes_by_owner ON public.mailboxes USING btree (owner_id);

CREATE INDEX mailboxes_due ON public.mailboxes USING btree (next_check_at) WHERE (NOT paused);

CREATE INDEX notifications_by_transaction ON public.notifications USING btree (created_in);

CREATE INDEX notifications_of_document ON public.notifications USING btree (document_id);

CREATE INDEX notifications_of_member ON public.notifications USING btree (member_id, created_at DESC, id DESC);

CREATE INDEX processing_outcomes_by_error ON public.processing_outcomes USING btree (error_type, completed_at, id) WHERE (error_type IS NOT NULL);

CREATE INDEX processing_outcomes_by_outcome ON public.processing_outcomes USING btree (outcome, completed_at, id) WHERE (outcome <> 'active'::text);

CREATE INDEX processing_outcomes_by_tenant ON public.processing_outcomes USING btree (tenant_id, completed_at, id);

CREATE INDEX processing_outcomes_newest ON public.processing_outcomes USING btree (completed_at, id);

CREATE INDEX processing_outcomes_stored ON public.processing_outcomes USING btree (document_id) WHERE (outcome = 'stored'::text);

CREATE INDEX reminders_by_series ON public.reminders USING btree (series_id) WHERE (series_id IS NOT NULL);

CREATE INDEX reminders_by_tenant ON public.reminders USING btree (tenant_id, created_at, id);

CREATE INDEX repeated_uploads_by_document ON public.repeated_uploads USING btree (document_id);

CREATE INDEX review_items_by_document ON public.review_items USING btree (document_id);

CREATE INDEX review_items_decided ON public.review_items USING btree (tenant_id, decided_at, id) WHERE (state <> 'pending'::text);

CREATE INDEX review_items_pending ON public.review_items USING btree (tenant_id) WHERE (state = 'pending'::text);

CREATE INDEX review_items_rejected ON public.review_items USING btree (tenant_id) WHERE (state = 'rejected'::text);

CREATE INDEX revocation_requests_by_grant ON public.revocation_requests USING btree (grant_id);

CREATE INDEX revocation_requests_newest ON public.revocation_requests USING btree (tenant_id, created_at, id);

CREATE UNIQUE INDEX revocation_requests_one_pending ON public.revocation_requests USING btree (grant_id, requested_by) WHERE (state = 'pending'::text);

CREATE INDEX saved_views_by_owner ON public.saved_views USING btree (tenant_id, owner_id);

CREATE INDEX section_terms_matching ON public.section_terms USING gin (public.section_keys(tenant_id, public.with_beginnings(terms))) WITH (gin_pending_list_limit='1024');

CREATE INDEX sender_keys_by_key ON public.sender_keys USING btree (tenant_id, key, confirmed DESC, recorded_at DESC);

CREATE INDEX sent_reminders_by_series ON public.sent_reminders USING btree (series_id);

CREATE INDEX sessions_by_account ON public.sessions USING btree (account_id);

CREATE INDEX share_links_by_document ON public.share_links USING btree (document_id);

CREATE INDEX share_links_newest ON public.share_links USING btree (tenant_id, created_at, id);

CREATE INDEX synced_files_by_series ON public.synced_files USING btree (series_id);

CREATE INDEX syncs_by_connector ON public.syncs USING btree (connector_id);

CREATE INDEX syncs_due ON public.syncs USING btree (next_run_at);

CREATE INDEX tenants_suspended ON public.tenants USING btree (id) WHERE (suspended_at IS NOT NULL);

CREATE INDEX webhook_deliveries_of_document ON public.webhook_deliveries USING btree (document_id);

CREATE INDEX webhook_deliveries_of_endpoint ON public.webhook_deliveries USING btree (endpoint_id, created_at DESC, id DESC);

CREATE INDEX webhook_endpoints_of_tenant ON public.webhook_endpoints USING btree (tenant_id);

CREATE TRIGGER access_change AFTER UPDATE OF revoked_at ON public.api_keys FOR EACH ROW EXECUTE FUNCTION public.note_member_access_change('account_id');

CREATE TRIGGER access_change AFTER UPDATE ON public.documents FOR EACH ROW WHEN ((((old.visibility = 'tenant'::text) AND (new.visibility <> 'tenant'::text)) OR ((old.status <> new.status) AND (new.status = ANY (ARRAY['ARCHIVED'::text, 'INFECTED'::text]))) OR (((old.owner_id IS DISTINCT FROM new.owner_id) OR (old.custodian_id IS DISTINCT FROM new.custodian_id)) OR (old.entered_in_error_at IS DISTINCT FROM new.entered_in_error_at)))) EXECUTE FUNCTION public.note_document_access_change();

CREATE TRIGGER access_change AFTER DELETE OR UPDATE ON public.folder_grants FOR EACH ROW EXECUTE FUNCTION public.note_subject_access_change();

CREATE TRIGGER access_change AFTER DELETE OR UPDATE OF revoked_at ON public.grants FOR EACH ROW WHEN ((old.revoked_at IS NULL)) EXECUTE FUNCTION public.note_subject_access_change();

CREATE TRIGGER access_change AFTER DELETE ON public.group_members FOR EACH ROW EXECUTE FUNCTION public.note_member_access_change('member_id');

CREATE TRIGGER access_change AFTER UPDATE ON public.members FOR EACH ROW WHEN (((old.role IS DISTINCT FROM new.role) OR (old.disabled_at IS DISTINCT FROM new.disabled_at))) EXECUTE FUNCTION public.note_member_access_change('id');

CREATE TRIGGER access_change AFTER DELETE ON public.sessions FOR EACH ROW WHEN ((old.expires_at > now())) EXECUTE FUNCTION public.note_member_access_change('account_id');

CREATE TRIGGER access_change AFTER UPDATE OF suspended_at ON public.tenants FOR EACH ROW WHEN (((old.suspended_at IS NULL) AND (new.suspended_at IS NOT NULL))) EXECUTE FUNCTION public.note_suspension();

CREATE TRIGGER access_change_on_delete AFTER DELETE ON public.documents FOR EACH ROW EXECUTE FUNCTION public.note_document_access_change();

CREATE TRIGGER access_change_on_move AFTER UPDATE OF folder ON public.documents FOR EACH ROW WHEN (((old.folder IS NOT NULL) AND (old.folder IS DISTINCT FROM new.folder))) EXECUTE FUNCTION public.note_move_from_granted_folder();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.activity_events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_audit_change();

CREATE TRIGGER correspondent_left AFTER UPDATE OF correspondent_id ON public.documents FOR EACH ROW WHEN (((old.correspondent_id IS NOT NULL) AND (old.correspondent_id IS DISTINCT FROM new.correspondent_id))) EXECUTE FUNCTION public.drop_unused_correspondent();

CREATE TRIGGER correspondent_purged AFTER DELETE ON public.documents FOR EACH ROW WHEN ((old.correspondent_id IS NOT NULL)) EXECUTE FUNCTION public.drop_unused_correspondent();

CREATE TRIGGER custodial_minimum BEFORE INSERT OR UPDATE ON public.retention_periods FOR EACH ROW WHEN (((new.kind <> 'indefinite'::text) AND (new.years < 6))) EXECUTE FUNCTION public.refuse_short_period();

CREATE TRIGGER custody_is_the_tenants BEFORE UPDATE OF owner_id, custodian_id, visibility, entered_in_error_at, legal_hold, retained, scheduled_deletion_at ON public.documents FOR EACH ROW EXECUTE FUNCTION public.refuse_staff_custody_change();

CREATE TRIGGER details_changed AFTER UPDATE OF name ON public.correspondents FOR EACH ROW WHEN ((old.name <> new.name)) EXECUTE FUNCTION public.note_detail_change();

CREATE TRIGGER details_changed AFTER INSERT OR DELETE OR UPDATE OF content ON public.document_notes FOR EACH ROW EXECUTE FUNCTION public.note_detail_change();

CREATE TRIGGER details_changed AFTER UPDATE OF tags, correspondent_id ON public.documents FOR EACH ROW WHEN (((old.tags IS DISTINCT FROM new.tags) OR (old.correspondent_id IS DISTINCT FROM new.correspondent_id))) EXECUTE FUNCTION public.note_detail_change();

CREATE TRIGGER details_given AFTER INSERT ON public.documents FOR EACH ROW WHEN (((new.tags <> '{}'::text[]) OR (new.correspondent_id IS NOT NULL) OR (new.version > 1))) EXECUTE FUNCTION public.note_detail_change();

CREATE TRIGGER discard_exports AFTER DELETE ON public.documents FOR EACH ROW WHEN ((old.status <> 'PENDING_UPLOAD'::text)) EXECUTE FUNCTION public.discard_exports_of_purged();

CREATE TRIGGER discard_if_outlived AFTER UPDATE OF status ON public.exports FOR EACH ROW WHEN (((old.status = 'queued'::text) AND (new.status <> 'queued'::text))) EXECUTE FUNCTION public.discard_export_if_outlived();

CREATE TRIGGER discard_ranges AFTER UPDATE OF status ON public.extractions FOR EACH ROW WHEN ((new.status = ANY (ARRAY['succeeded'::text, 'cancelled'::text]))) EXECUTE FUNCTION public.discard_ranges();

CREATE TRIGGER discard_steps AFTER UPDATE OF status ON public.extractions FOR EACH ROW WHEN ((new.status = ANY (ARRAY['succeeded'::text, 'cancelled'::text]))) EXECUTE FUNCTION public.discard_steps();

CREATE TRIGGER end_links AFTER UPDATE OF status ON public.documents FOR EACH ROW WHEN (((old.status <> new.status) AND (new.status = ANY (ARRAY['ARCHIVED'::text, 'INFECTED'::text])))) EXECUTE FUNCTION public.end_links_of_document();

CREATE TRIGGER end_links AFTER UPDATE OF role, disabled_at ON public.members FOR EACH ROW WHEN (((old.role IS DISTINCT FROM new.role) OR (old.disabled_at IS DISTINCT FROM new.disabled_at))) EXECUTE FUNCTION public.end_links_of_author();

CREATE TRIGGER enter_custody BEFORE INSERT ON public.documents FOR EACH ROW EXECUTE FUNCTION public.enter_custody();

CREATE TRIGGER erase_taught_labels AFTER DELETE ON public.documents FOR EACH ROW EXECUTE FUNCTION public.erase_taught_labels();

CREATE CONSTRAINT TRIGGER example_changed AFTER UPDATE ON public.documents DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (((public.teaches_filing(old.*) OR public.teaches_filing(new.*)) AND (((((((old.status IS DISTINCT FROM new.status) OR (old.folder IS DISTINCT FROM new.folder)) OR (old.tags IS DISTINCT FROM new.tags)) OR (old.filed_at IS DISTINCT FROM new.filed_at)) OR (old.document_date IS DISTINCT FROM new.document_date)) OR (old.extraction_id IS DISTINCT FROM new.extraction_id)) OR (old.enrichment_version IS DISTINCT FROM new.enrichment_version)))) EXECUTE FUNCTION public.request_training();

CREATE CONSTRAINT TRIGGER example_purged AFTER DELETE ON public.documents DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (public.teaches_filing(old.*)) EXECUTE FUNCTION public.request_training();

CREATE TRIGGER fixed_origin BEFORE UPDATE OF tenant_id, series_id, uploader_id, origin_manager_id, created_at, sha256, storage_key ON public.documents FOR EACH ROW WHEN (((((((old.tenant_id IS DISTINCT FROM new.tenant_id) OR (old.series_id IS DISTINCT FROM new.series_id)) OR (old.uploader_id IS DISTINCT FROM new.uploader_id)) OR (old.origin_manager_id IS DISTINCT FROM new.origin_manager_id)) OR (old.created_at IS DISTINCT FROM new.created_at)) OR ((old.sha256 IS NOT NULL) AND ((old.sha256 IS DISTINCT FROM new.sha256) OR (old.storage_key IS DISTINCT FROM new.storage_key))))) EXECUTE FUNCTION public.refuse_origin_change();

CREATE TRIGGER fixed_result BEFORE UPDATE ON public.extractions FOR EACH ROW WHEN ((old.status = 'succeeded'::text)) EXECUTE FUNCTION public.refuse_run_change();

CREATE TRIGGER forget_password BEFORE UPDATE ON public.documents FOR EACH ROW WHEN ((((new.sealed_password IS NOT NULL) OR (new.requested_run IS NOT NULL)) AND ((new.stage IS DISTINCT FROM 'scan'::text) OR ((new.status <> 'PROCESSING'::text) AND (new.next_retry_at IS NULL))))) EXECUTE FUNCTION public.forget_password();

CREATE TRIGGER forward_thumbnail BEFORE INSERT ON public.thumbnails FOR EACH ROW EXECUTE FUNCTION public.forward_thumbnail();

CREATE TRIGGER kept BEFORE DELETE ON public.documents FOR EACH ROW EXECUTE FUNCTION public.refuse_early_deletion();

CREATE TRIGGER kept_from_truncation BEFORE TRUNCATE ON public.documents FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_early_deletion();

CREATE TRIGGER mirror_first_metadata AFTER INSERT ON public.documents FOR EACH ROW WHEN ((new.metadata <> '{}'::jsonb)) EXECUTE FUNCTION public.mirror_metadata();

CREATE TRIGGER mirror_first_tags AFTER INSERT ON public.documents FOR EACH ROW WHEN ((new.tags <> '{}'::text[])) EXECUTE FUNCTION public.mirror_tags();

CREATE TRIGGER mirror_holds AFTER INSERT OR UPDATE ON public.legal_holds FOR EACH ROW EXECUTE FUNCTION public.mirror_holds();

CREATE TRIGGER mirror_metadata AFTER UPDATE OF metadata ON public.documents FOR EACH ROW WHEN ((old.metadata <> new.metadata)) EXECUTE FUNCTION public.mirror_metadata();

CREATE TRIGGER mirror_tags AFTER UPDATE OF tags ON public.documents FOR EACH ROW WHEN ((old.tags <> new.tags)) EXECUTE FUNCTION public.mirror_tags();

CREATE TRIGGER record_deletion AFTER DELETE ON public.documents FOR EACH ROW WHEN ((old.status <> 'PENDING_UPLOAD'::text)) EXECUTE FUNCTION public.record_document_deletion();

CREATE TRIGGER record_update AFTER UPDATE OF name ON public.correspondents FOR EACH ROW WHEN ((old.name <> new.name)) EXECUTE FUNCTION public.record_renamed_correspondent();

CREATE TRIGGER record_update AFTER UPDATE ON public.documents FOR EACH ROW WHEN (((((((((((((old.status IS DISTINCT FROM new.status) OR (old.enrichment IS DISTINCT FROM new.enrichment)) OR (old.entered_in_error_at IS DISTINCT FROM new.entered_in_error_at)) OR (old.title IS DISTINCT FROM new.title)) OR (old.folder IS DISTINCT FROM new.folder)) OR (old.tags IS DISTINCT FROM new.tags)) OR (old.visibility IS DISTINCT FROM new.visibility)) OR (old.external_id IS DISTINCT FROM new.external_id)) OR (old.metadata IS DISTINCT FROM new.metadata)) OR (old.doc_type IS DISTINCT FROM new.doc_type)) OR (old.document_date IS DISTINCT FROM new.document_date)) OR (old.correspondent_id IS DISTINCT FROM new.correspondent_id))) EXECUTE FUNCTION public.record_document_update();

CREATE TRIGGER record_update AFTER INSERT OR DELETE OR UPDATE OF revision ON public.invoices FOR EACH ROW EXECUTE FUNCTION public.record_change_of_fields();

CREATE TRIGGER remember_clean_scan BEFORE UPDATE OF scan_verdict, was_clean ON public.documents FOR EACH ROW WHEN ((old.was_clean OR ((old.scan_verdict = 'clean'::text) AND (new.scan_verdict IS DISTINCT FROM 'clean'::text)))) EXECUTE FUNCTION public.remember_clean_scan();

CREATE TRIGGER retention_only_grows BEFORE UPDATE OF retained, scheduled_deletion_at ON public.documents FOR EACH ROW WHEN ((old.retained AND ((NOT new.retained) OR (COALESCE(new.scheduled_deletion_at, 'infinity'::timestamp with time zone) < COALESCE(old.scheduled_deletion_at, 'infinity'::timestamp with time zone))))) EXECUTE FUNCTION public.refuse_shortening();

CREATE CONSTRAINT TRIGGER send_webhook AFTER INSERT ON public.document_changes DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.send_change_webhook();

CREATE TRIGGER stamp_change BEFORE UPDATE ON public.documents FOR EACH ROW WHEN (((((((old.status IS DISTINCT FROM new.status) OR (old.stage IS DISTINCT FROM new.stage)) OR (old.progress IS DISTINCT FROM new.progress)) OR (old.next_retry_at IS DISTINCT FROM new.next_retry_at)) OR (old.doc_type IS DISTINCT FROM new.doc_type)) OR (old.enrichment IS DISTINCT FROM new.enrichment))) EXECUTE FUNCTION public.stamp_change();

CREATE TRIGGER stamp_change AFTER INSERT OR UPDATE OF revoked_at ON public.grants FOR EACH ROW EXECUTE FUNCTION public.stamp_grant_change();

CREATE TRIGGER stamp_origin BEFORE UPDATE OF correspondent_id, document_date ON public.documents FOR EACH ROW WHEN (((old.correspondent_id IS DISTINCT FROM new.correspondent_id) OR (old.document_date IS DISTINCT FROM new.document_date))) EXECUTE FUNCTION public.stamp_change();

CREATE TRIGGER stamp_split BEFORE UPDATE OF split_state ON public.documents FOR EACH ROW WHEN ((old.split_state IS DISTINCT FROM new.split_state)) EXECUTE FUNCTION public.stamp_change();

CREATE TRIGGER tally_deletes AFTER DELETE ON public.documents REFERENCING OLD TABLE AS changed_rows FOR EACH STATEMENT EXECUTE FUNCTION public.tally_documents();

CREATE TRIGGER tally_inserts AFTER INSERT ON public.documents REFERENCING NEW TABLE AS changed_rows FOR EACH STATEMENT EXECUTE FUNCTION public.tally_documents();

CREATE TRIGGER tally_updates AFTER UPDATE ON public.documents REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION public.tally_documents();

CREATE TRIGGER usage AFTER UPDATE OF status ON public.extractions FOR EACH ROW WHEN (((new.status = 'succeeded'::text) AND (old.status <> 'succeeded'::text) AND (NOT new.cached))) EXECUTE FUNCTION public.count_run_usage();

CREATE TRIGGER usage_arrival AFTER UPDATE OF status, size ON public.documents FOR EACH ROW WHEN ((((old.status = 'PENDING_UPLOAD'::text) AND (new.status <> 'PENDING_UPLOAD'::text)) OR (old.size <> new.size))) EXECUTE FUNCTION public.count_document_usage();

CREATE TRIGGER usage_deletes AFTER DELETE ON public.documents REFERENCING OLD TABLE AS changed_rows FOR EACH STATEMENT EXECUTE FUNCTION public.count_document_usage();

CREATE TRIGGER usage_inserts AFTER INSERT ON public.documents REFERENCING NEW TABLE AS changed_rows FOR EACH STATEMENT EXECUTE FUNCTION public.count_document_usage();

ALTER TABLE ONLY public.account_links
    ADD CONSTRAINT account_links_staff_id_fkey FOREIGN KEY (staff_id) REFERENCES public.staff(id);

ALTER TABLE ONLY public.account_links
    ADD CONSTRAINT account_links_tenant_id_account_id_fkey FOREIGN KEY (tenant_id, account_id) REFERENCES public.members(tenant_id, id);

ALTER TABLE ONLY public.activity_notes
    ADD CONSTRAINT activity_notes_event_id_fkey FOREIGN KEY (event_id) REFERENCES public.activity_events(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_parent_id_fkey FOREIGN KEY (parent_id) REFERENCES public.api_keys(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_staff_id_fkey FOREIGN KEY (staff_id) REFERENCES public.staff(id);

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_tenant_id_account_id_fkey FOREIGN KEY (tenant_id, account_id) REFERENCES public.members(tenant_id, id);

ALTER TABLE ONLY public.batch_edits
    ADD CONSTRAINT batch_edits_batch_id_fkey FOREIGN KEY (batch_id) REFERENCES public.batches(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.batch_edits
    ADD CONSTRAINT batch_edits_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.batch_items
    ADD CONSTRAINT batch_items_batch_id_fkey FOREIGN KEY (batch_id) REFERENCES public.batches(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.batch_items
    ADD CONSTRAINT batch_items_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_tenant_id_created_by_fkey FOREIGN KEY (tenant_id, created_by) REFERENCES public.members(tenant_id, id);

ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_undoes_fkey FOREIGN KEY (undoes) REFERENCES public.batches(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.change_feeds
    ADD CONSTRAINT change_feeds_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.chunks
    ADD CONSTRAINT chunks_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.classification_rules
    ADD CONSTRAINT classification_rules_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);

ALTER TABLE ONLY public.classifications
    ADD CONSTRAINT classifications_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.connector_authorizations
    ADD CONSTRAINT connector_authorizations_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.members(id);

ALTER TABLE ONLY public.connector_authorizations
    ADD CONSTRAINT connector_authorizations_reconnects_fkey FOREIGN KEY (reconnects) REFERENCES public.connectors(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.connectors
    ADD CONSTRAINT connectors_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.members(id);

ALTER TABLE ONLY public.correspondents
    ADD CONSTRAINT correspondents_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);

ALTER TABLE ONLY public.custody_transfers
    ADD CONSTRAINT custody_transfers_tenant_id_from_id_fkey FOREIGN KEY (tenant_id, from_id) REFERENCES public.members(tenant_id, id);

ALTER TABLE ONLY public.custody_transfers
    ADD CONSTRAINT custody_transfers_tenant_id_to_id_fkey FOREIGN KEY (tenant_id, to_id) REFERENCES public.members(tenant_id, id);

ALTER TABLE ONLY public.daily_usage
    ADD CONSTRAINT daily_usage_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.derived_files
    ADD CONSTRAINT derived_files_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.detail_changes
    ADD CONSTRAINT detail_changes_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.detail_terms
    ADD CONSTRAINT detail_terms_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.document_aliases
    ADD CONSTRAINT document_aliases_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.document_changes
    ADD CONSTRAINT document_changes_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.document_envelopes
    ADD CONSTRAINT document_envelopes_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.document_metadata
    ADD CONSTRAINT document_metadata_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.document_notes
    ADD CONSTRAINT document_notes_author_id_fkey FOREIGN KEY (author_id) REFERENCES public.members(id);

ALTER TABLE ONLY public.document_notes
    ADD CONSTRAINT document_notes_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.document_series(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.document_series
    ADD CONSTRAINT document_series_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);

ALTER TABLE ONLY public.document_tags
    ADD CONSTRAINT document_tags_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.document_tallies
    ADD CONSTRAINT document_tallies_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.document_terms
    ADD CONSTRAINT document_terms_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.document_types
    ADD CONSTRAINT document_types_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);

ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_batch_id_fkey FOREIGN KEY (batch_id) REFERENCES public.batches(id);

ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_correspondent_id_fkey FOREIGN KEY (correspondent_id) REFERENCES public.correspondents(id);

ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_refiled_as_fkey FOREIGN KEY (refiled_as) REFERENCES public.documents(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.document_series(id);

ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_stack_id_fkey FOREIGN KEY (stack_id) REFERENCES public.documents(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_tenant_id_uploader_id_fkey FOREIGN KEY (tenant_id, uploader_id) REFERENCES public.members(tenant_id, id);

ALTER TABLE ONLY public.export_batches
    ADD CONSTRAINT export_batches_export_id_fkey FOREIGN KEY (export_id) REFERENCES public.exports(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.exports
    ADD CONSTRAINT exports_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);

ALTER TABLE ONLY public.extraction_ranges
    ADD CONSTRAINT extraction_ranges_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.extraction_steps
    ADD CONSTRAINT extraction_steps_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.extractions
    ADD CONSTRAINT extractions_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.field_definitions
    ADD CONSTRAINT field_definitions_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.field_examples
    ADD CONSTRAINT field_examples_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.invoices(document_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.field_values
    ADD CONSTRAINT field_values_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.invoices(document_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.filing_labels
    ADD CONSTRAINT filing_labels_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.filing_models(tenant_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.filing_models
    ADD CONSTRAINT filing_models_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.filing_rules
    ADD CONSTRAINT filing_rules_author_id_fkey FOREIGN KEY (author_id) REFERENCES public.members(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.filing_rules
    ADD CONSTRAINT filing_rules_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.folder_grants
    ADD CONSTRAINT folder_grants_tenant_id_group_id_fkey FOREIGN KEY (tenant_id, group_id) REFERENCES public.groups(tenant_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.folder_grants
    ADD CONSTRAINT folder_grants_tenant_id_member_id_fkey FOREIGN KEY (tenant_id, member_id) REFERENCES public.members(tenant_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_parent_id_fkey FOREIGN KEY (parent_id) REFERENCES public.grants(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.document_series(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_tenant_id_group_id_fkey FOREIGN KEY (tenant_id, group_id) REFERENCES public.groups(tenant_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_tenant_id_member_id_fkey FOREIGN KEY (tenant_id, member_id) REFERENCES public.members(tenant_id, id);

ALTER TABLE ONLY public.group_members
    ADD CONSTRAINT group_members_tenant_id_group_id_fkey FOREIGN KEY (tenant_id, group_id) REFERENCES public.groups(tenant_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.group_members
    ADD CONSTRAINT group_members_tenant_id_member_id_fkey FOREIGN KEY (tenant_id, member_id) REFERENCES public.members(tenant_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.groups
    ADD CONSTRAINT groups_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_staff_id_fkey FOREIGN KEY (staff_id) REFERENCES public.staff(id);

ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_tenant_id_account_id_fkey FOREIGN KEY (tenant_id, account_id) REFERENCES public.members(tenant_id, id);

ALTER TABLE ONLY public.import_entries
    ADD CONSTRAINT import_entries_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.import_entries
    ADD CONSTRAINT import_entries_import_id_fkey FOREIGN KEY (import_id) REFERENCES public.imports(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_batch_id_fkey FOREIGN KEY (batch_id) REFERENCES public.batches(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_connector_id_fkey FOREIGN KEY (connector_id) REFERENCES public.connectors(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.members(id);

ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_sync_id_fkey FOREIGN KEY (sync_id) REFERENCES public.syncs(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.intake_receipts
    ADD CONSTRAINT intake_receipts_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.intake_receipts
    ADD CONSTRAINT intake_receipts_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.intake_receipts
    ADD CONSTRAINT intake_receipts_uploader_id_fkey FOREIGN KEY (uploader_id) REFERENCES public.members(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.invoices
    ADD CONSTRAINT invoices_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.legal_holds
    ADD CONSTRAINT legal_holds_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.document_series(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.lessons
    ADD CONSTRAINT lessons_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.mail_attachments
    ADD CONSTRAINT mail_attachments_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.mail_attachments
    ADD CONSTRAINT mail_attachments_mail_id_fkey FOREIGN KEY (mail_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.mail_preferences
    ADD CONSTRAINT mail_preferences_tenant_id_member_id_fkey FOREIGN KEY (tenant_id, member_id) REFERENCES public.members(tenant_id, id);

ALTER TABLE ONLY public.mailbox_refusals
    ADD CONSTRAINT mailbox_refusals_mailbox_id_fkey FOREIGN KEY (mailbox_id) REFERENCES public.mailboxes(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.mailboxes
    ADD CONSTRAINT mailboxes_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.members(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.mailboxes
    ADD CONSTRAINT mailboxes_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);

ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_tenant_id_member_id_fkey FOREIGN KEY (tenant_id, member_id) REFERENCES public.members(tenant_id, id);

ALTER TABLE ONLY public.passwords
    ADD CONSTRAINT passwords_staff_id_fkey FOREIGN KEY (staff_id) REFERENCES public.staff(id);

ALTER TABLE ONLY public.passwords
    ADD CONSTRAINT passwords_tenant_id_account_id_fkey FOREIGN KEY (tenant_id, account_id) REFERENCES public.members(tenant_id, id);

ALTER TABLE ONLY public.reminders
    ADD CONSTRAINT reminders_author_id_fkey FOREIGN KEY (author_id) REFERENCES public.members(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.reminders
    ADD CONSTRAINT reminders_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.document_series(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.reminders
    ADD CONSTRAINT reminders_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);

ALTER TABLE ONLY public.removed_fields
    ADD CONSTRAINT removed_fields_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.repeated_uploads
    ADD CONSTRAINT repeated_uploads_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.retention_periods
    ADD CONSTRAINT retention_periods_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);

ALTER TABLE ONLY public.review_items
    ADD CONSTRAINT review_items_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.revocation_requests
    ADD CONSTRAINT revocation_requests_grant_id_fkey FOREIGN KEY (grant_id) REFERENCES public.grants(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.saved_views
    ADD CONSTRAINT saved_views_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.members(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.saved_views
    ADD CONSTRAINT saved_views_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.second_factors
    ADD CONSTRAINT second_factors_staff_id_fkey FOREIGN KEY (staff_id) REFERENCES public.staff(id);

ALTER TABLE ONLY public.second_factors
    ADD CONSTRAINT second_factors_tenant_id_account_id_fkey FOREIGN KEY (tenant_id, account_id) REFERENCES public.members(tenant_id, id);

ALTER TABLE ONLY public.section_terms
    ADD CONSTRAINT section_terms_document_id_first_ordinal_fkey FOREIGN KEY (document_id, first_ordinal) REFERENCES public.chunks(document_id, ordinal) ON DELETE CASCADE;

ALTER TABLE ONLY public.sender_keys
    ADD CONSTRAINT sender_keys_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.sent_reminders
    ADD CONSTRAINT sent_reminders_reminder_id_fkey FOREIGN KEY (reminder_id) REFERENCES public.reminders(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.sent_reminders
    ADD CONSTRAINT sent_reminders_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.document_series(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_staff_id_fkey FOREIGN KEY (staff_id) REFERENCES public.staff(id);

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_tenant_id_account_id_fkey FOREIGN KEY (tenant_id, account_id) REFERENCES public.members(tenant_id, id);

ALTER TABLE ONLY public.share_links
    ADD CONSTRAINT share_links_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.share_links
    ADD CONSTRAINT share_links_tenant_id_created_by_fkey FOREIGN KEY (tenant_id, created_by) REFERENCES public.members(tenant_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY public.standing_consents
    ADD CONSTRAINT standing_consents_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);

ALTER TABLE ONLY public.synced_files
    ADD CONSTRAINT synced_files_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.document_series(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.synced_files
    ADD CONSTRAINT synced_files_sync_id_fkey FOREIGN KEY (sync_id) REFERENCES public.syncs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.syncs
    ADD CONSTRAINT syncs_connector_id_fkey FOREIGN KEY (connector_id) REFERENCES public.connectors(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.tenant_erasures
    ADD CONSTRAINT tenant_erasures_requested_by_fkey FOREIGN KEY (requested_by) REFERENCES public.staff(id);

ALTER TABLE ONLY public.tenant_keys
    ADD CONSTRAINT tenant_keys_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);

ALTER TABLE ONLY public.upload_sessions
    ADD CONSTRAINT upload_sessions_tenant_id_uploader_id_fkey FOREIGN KEY (tenant_id, uploader_id) REFERENCES public.members(tenant_id, id);

ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_endpoint_id_fkey FOREIGN KEY (endpoint_id) REFERENCES public.webhook_endpoints(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.webhook_endpoints
    ADD CONSTRAINT webhook_endpoints_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);

ALTER TABLE public.access_changes ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.account_links ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.activity_events ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.activity_notes ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.admissions ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.api_keys ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.batch_edits ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.batch_items ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.batches ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.change_feeds ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.chunks ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.classification_rules ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.classifications ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.connector_authorizations ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.connectors ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.correspondents ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.custody_transfers ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.daily_usage ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.derived_files ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.detail_changes ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.detail_terms ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.document_aliases ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.document_changes ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.document_envelopes ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.document_metadata ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.document_notes ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.document_series ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.document_tags ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.document_tallies ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.document_terms ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.document_types ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.documents ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.export_batches ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.exports ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.extraction_ranges ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.extraction_steps ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.extractions ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.field_definitions ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.field_examples ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.field_values ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.filing_labels ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.filing_models ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.filing_rules ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.folder_grants ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.grants ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.group_members ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.groups ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.idempotency_keys ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.identities ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.import_entries ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.imports ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.intake_receipts ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.invoices ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.job_attempts ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.job_tenant_limits ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.jobs ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.legal_holds ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.lessons ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.mail_attachments ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.mail_preferences ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.mailbox_refusals ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.mailboxes ENABLE ROW LEVEL SECURITY;

CREATE POLICY maintenance ON public.tenant_keys FOR SELECT TO dpq_maintenance USING (true);

ALTER TABLE public.members ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.notifications ENABLE ROW LEVEL SECURITY;

CREATE POLICY own_tenant ON public.access_changes TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.account_links TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.activity_events TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.activity_notes TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.admissions TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.api_keys TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.batch_edits TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.batch_items TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.batches TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.change_feeds TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.chunks TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.classification_rules TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.classifications TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.connector_authorizations TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.connectors TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.correspondents TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.custody_transfers TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.daily_usage TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.derived_files TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.detail_changes TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.detail_terms TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.document_aliases TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.document_changes TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.document_envelopes TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.document_metadata TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.document_notes TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.document_series TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.document_tags TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.document_tallies TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.document_terms TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.document_types TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.documents TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.export_batches TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.exports TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.extraction_ranges TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.extraction_steps TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.extractions TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.field_definitions TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.field_examples TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.field_values TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.filing_labels TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.filing_models TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.filing_rules TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.folder_grants TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.grants TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.group_members TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.groups TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.idempotency_keys TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.identities TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.import_entries TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.imports TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.intake_receipts TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.invoices TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.job_attempts TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.job_tenant_limits TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.jobs TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.legal_holds TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.lessons TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.mail_attachments TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.mail_preferences TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.mailbox_refusals TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.mailboxes TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.members TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.notifications TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.passwords TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.processing_outcomes TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.reminders TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.removed_fields TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.repeated_uploads TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.retention_periods TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.review_items TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.revocation_requests TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.saved_views TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.second_factors TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.section_terms TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.sender_keys TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.sent_reminders TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.sessions TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.share_links TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.standing_consents TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.synced_files TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.syncs TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.tenant_keys TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.tenants TO dpq_tenant USING ((id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.thumbnails TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.upload_sessions TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.webhook_deliveries TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

CREATE POLICY own_tenant ON public.webhook_endpoints TO dpq_tenant USING ((tenant_id = ( SELECT public.current_tenant_id() AS current_tenant_id)));

ALTER TABLE public.passwords ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.processing_outcomes ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.reminders ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.removed_fields ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.repeated_uploads ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.retention_periods ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.review_items ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.revocation_requests ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.saved_views ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.second_factors ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.section_terms ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.sender_keys ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.sent_reminders ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.sessions ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.share_links ENABLE ROW LEVEL SECURITY;

CREATE POLICY staff ON public.account_links TO dpq_staff USING ((tenant_id IS NULL));

CREATE POLICY staff ON public.activity_events TO dpq_staff USING (true);

CREATE POLICY staff ON public.admissions TO dpq_staff USING (true);

CREATE POLICY staff ON public.api_keys TO dpq_staff USING ((tenant_id IS NULL));

CREATE POLICY staff ON public.batches TO dpq_staff USING (true);

CREATE POLICY staff ON public.daily_usage TO dpq_staff USING (true);

CREATE POLICY staff ON public.document_series TO dpq_staff USING (true);

CREATE POLICY staff ON public.documents TO dpq_staff USING (true);

CREATE POLICY staff ON public.extractions TO dpq_staff USING (true);

CREATE POLICY staff ON public.idempotency_keys TO dpq_staff USING ((tenant_id IS NULL));

CREATE POLICY staff ON public.identities TO dpq_staff USING ((tenant_id IS NULL));

CREATE POLICY staff ON public.job_attempts TO dpq_staff USING (true);

CREATE POLICY staff ON public.job_tenant_limits TO dpq_staff USING (true);

CREATE POLICY staff ON public.jobs TO dpq_staff USING (true);

CREATE POLICY staff ON public.members TO dpq_staff USING (true);

CREATE POLICY staff ON public.passwords TO dpq_staff USING ((tenant_id IS NULL));

CREATE POLICY staff ON public.processing_outcomes TO dpq_staff USING (true);

CREATE POLICY staff ON public.second_factors TO dpq_staff USING ((tenant_id IS NULL));

CREATE POLICY staff ON public.sessions TO dpq_staff USING ((tenant_id IS NULL));

CREATE POLICY staff ON public.standing_consents TO dpq_staff USING (true);

CREATE POLICY staff ON public.tenants TO dpq_staff USING (true);

CREATE POLICY staff ON public.upload_sessions TO dpq_staff USING (true);

CREATE POLICY staff_no_folders ON public.activity_notes AS RESTRICTIVE FOR SELECT TO dpq_staff USING ((NOT (EXISTS ( SELECT
   FROM public.activity_events e
  WHERE ((e.id = activity_notes.event_id) AND (e.event ^@ 'FOLDER_'::text))))));

CREATE POLICY staff_read ON public.activity_notes FOR SELECT TO dpq_staff USING ((EXISTS ( SELECT
   FROM (public.activity_events e
     LEFT JOIN public.tenants t ON ((t.id = e.tenant_id)))
  WHERE ((e.id = activity_notes.event_id) AND ((e.actor_type = 'staff'::text) OR ((e.document_id IS NULL) AND (t.policy IS DISTINCT FROM 'custodial'::text)))))));

CREATE POLICY staff_write ON public.activity_notes FOR INSERT TO dpq_staff WITH CHECK (true);

ALTER TABLE public.standing_consents ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.synced_files ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.syncs ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.tenant_keys ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.tenants ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.thumbnails ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.upload_sessions ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.webhook_deliveries ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.webhook_endpoints ENABLE ROW LEVEL SECURITY;

GRANT USAGE ON SCHEMA public TO dpq_service;

REVOKE ALL ON FUNCTION public.acknowledge_jobs(job_ids uuid[], lease_ids uuid[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.current_tenant_id() FROM PUBLIC;
GRANT ALL ON FUNCTION public.current_tenant_id() TO dpq_service;

REVOKE ALL ON FUNCTION public.acts_for_tenant(tenant uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.add_notification(tenant uuid, member uuid, new_kind text, document uuid, subject uuid, new_file_name text, new_detail text, new_params jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.add_notification(tenant uuid, member uuid, new_kind text, document uuid, subject uuid, new_file_name text, new_detail text, new_params jsonb) TO dpq_service;

REVOKE ALL ON FUNCTION public.add_to_tally(p_tenant uuid, p_kind text, p_name text, p_change bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.add_usage(p_tenant uuid, p_outside_engine text, p_documents bigint, p_bytes bigint, p_storage_change bigint, p_pages integer, p_ocr_pages integer, p_outside_pages integer, p_cost_cents integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.add_usage(p_tenant uuid, p_outside_engine text, p_documents bigint, p_bytes bigint, p_storage_change bigint, p_pages integer, p_ocr_pages integer, p_outside_pages integer, p_cost_cents integer) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.batch_outcomes(batch uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.batch_outcomes(batch uuid) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.best_chunks(p_documents uuid[], p_query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.best_chunks(p_documents uuid[], p_query jsonb) TO dpq_tenant;

GRANT SELECT ON TABLE public.document_changes TO dpq_tenant;

REVOKE ALL ON FUNCTION public.change_event_data(change public.document_changes, shows_document boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION public.change_event_data(change public.document_changes, shows_document boolean) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.check_reminders(zone text, local_time timestamp without time zone) FROM PUBLIC;
GRANT ALL ON FUNCTION public.check_reminders(zone text, local_time timestamp without time zone) TO dpq_maintenance;

REVOKE ALL ON FUNCTION public.job_id_at(moment timestamp with time zone) FROM PUBLIC;

GRANT SELECT ON TABLE public.jobs TO dpq_tenant;
GRANT SELECT ON TABLE public.jobs TO dpq_staff;

REVOKE ALL ON FUNCTION public.claim_jobs(claimed_lane text, claimer uuid, free_slots integer, new_lease uuid, lease_ms integer, default_lane_cap integer, default_tenant_cap integer, done_ids uuid[], done_leases uuid[], sweep boolean, slots_per_tenant integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.claim_jobs(claimed_lane text, claimer uuid, free_slots integer, new_lease uuid, lease_ms integer, default_lane_cap integer, default_tenant_cap integer, done_ids uuid[], done_leases uuid[], sweep boolean, slots_per_tenant integer) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.complete_job(job uuid, lease uuid, job_result jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.complete_job(job uuid, lease uuid, job_result jsonb) TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.documents TO dpq_tenant;
GRANT DELETE ON TABLE public.documents TO dpq_staff;

GRANT SELECT(id),UPDATE(id) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(tenant_id),UPDATE(tenant_id) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(series_id),UPDATE(series_id) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(version),UPDATE(version) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(uploader_id),UPDATE(uploader_id) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(owner_id),UPDATE(owner_id) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(origin_manager_id),UPDATE(origin_manager_id) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(custodian_id),UPDATE(custodian_id) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(visibility),UPDATE(visibility) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(doc_type_locked),UPDATE(doc_type_locked) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(media_type),UPDATE(media_type) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(size),UPDATE(size) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(sha256),UPDATE(sha256) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(storage_key),UPDATE(storage_key) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(page_count),UPDATE(page_count) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(canonical),UPDATE(canonical) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(replaced_at),UPDATE(replaced_at) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(status),UPDATE(status) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(stage),UPDATE(stage) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(progress),UPDATE(progress) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(priority),UPDATE(priority) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(batch_id),UPDATE(batch_id) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(extraction_id),UPDATE(extraction_id) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(scan_verdict),UPDATE(scan_verdict) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(scan_signature),UPDATE(scan_signature) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(scan_engine),UPDATE(scan_engine) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(scanned_at),UPDATE(scanned_at) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(waived_signatures),UPDATE(waived_signatures) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(quarantine_until),UPDATE(quarantine_until) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(error_type),UPDATE(error_type) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(error_code),UPDATE(error_code) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(error_message),UPDATE(error_message) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(error_stack),UPDATE(error_stack) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(failed_at),UPDATE(failed_at) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(next_retry_at),UPDATE(next_retry_at) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(attempt_count),UPDATE(attempt_count) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(max_attempts),UPDATE(max_attempts) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(processing_started_at),UPDATE(processing_started_at) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(completed_at),UPDATE(completed_at) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(archived_at),UPDATE(archived_at) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(archive_reason),UPDATE(archive_reason) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(scheduled_deletion_at),UPDATE(scheduled_deletion_at) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(created_at),UPDATE(created_at) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(updated_at),UPDATE(updated_at) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(changed_in),UPDATE(changed_in) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(low_confidence),UPDATE(low_confidence) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(unread_parts),UPDATE(unread_parts) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(decrypted_key),UPDATE(decrypted_key) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(retained),UPDATE(retained) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(was_clean),UPDATE(was_clean) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(legal_hold),UPDATE(legal_hold) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(entered_in_error_at),UPDATE(entered_in_error_at) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(refiled_as),UPDATE(refiled_as) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(enrichment),UPDATE(enrichment) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(enrichment_version),UPDATE(enrichment_version) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(damage),UPDATE(damage) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(damaged_at),UPDATE(damaged_at) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(verified_at),UPDATE(verified_at) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(unscanned_content),UPDATE(unscanned_content) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(correspondent_id),UPDATE(correspondent_id) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(stack_id),UPDATE(stack_id) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(attachments_taken),UPDATE(attachments_taken) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(filed_at),UPDATE(filed_at) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(awaits_filing),UPDATE(awaits_filing) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(unfinished_rule_id),UPDATE(unfinished_rule_id) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(deduplicate_in_folder),UPDATE(deduplicate_in_folder) ON TABLE public.documents TO dpq_staff;

GRANT SELECT(parts_scanned),UPDATE(parts_scanned) ON TABLE public.documents TO dpq_staff;

REVOKE ALL ON FUNCTION public.copies_of(p_document uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.copies_of(p_document uuid) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.copies_of(p_document uuid, p_seller bytea, p_number bytea) FROM PUBLIC;
GRANT ALL ON FUNCTION public.copies_of(p_document uuid, p_seller bytea, p_number bytea) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.correct_first_admin(tenant uuid, new_email text, new_name text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.correct_first_admin(tenant uuid, new_email text, new_name text) TO dpq_staff;

REVOKE ALL ON FUNCTION public.count_document_usage() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.count_outcomes(since timestamp with time zone, until timestamp with time zone, sla_seconds double precision) FROM PUBLIC;
GRANT ALL ON FUNCTION public.count_outcomes(since timestamp with time zone, until timestamp with time zone, sla_seconds double precision) TO dpq_staff;

REVOKE ALL ON FUNCTION public.count_run_usage() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.create_managed_tenant(slug text, name text, key_prefix text, key_digest bytea, OUT tenant_id uuid, OUT account_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.create_managed_tenant(slug text, name text, key_prefix text, key_digest bytea, OUT tenant_id uuid, OUT account_id uuid) TO dpq_staff;

REVOKE ALL ON FUNCTION public.create_tenant(slug text, name text, policy text, admin_email text, admin_name text, password_recipe text, password_digest bytea, OUT tenant_id uuid, OUT admin_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.create_tenant(slug text, name text, policy text, admin_email text, admin_name text, password_recipe text, password_digest bytea, OUT tenant_id uuid, OUT admin_id uuid) TO dpq_staff;

REVOKE ALL ON FUNCTION public.create_webhook_deliveries(tenant uuid, new_type text, document uuid, full_data jsonb, custodial_data jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.create_webhook_deliveries(tenant uuid, new_type text, document uuid, full_data jsonb, custodial_data jsonb) TO dpq_service;

REVOKE ALL ON FUNCTION public.credential_owner(session_id uuid, key_digest bytea, OUT account_id uuid, OUT tenant_id uuid) FROM PUBLIC;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.exports TO dpq_tenant;

REVOKE ALL ON FUNCTION public.discard_export_files(export public.exports) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.discard_export_if_outlived() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.discard_exports_of_purged() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.discard_ranges() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.discard_steps() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.document_event_data(p_document uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.document_event_data(p_document uuid) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.documents_of_seller(p_part text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.documents_of_seller(p_part text) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.drop_unused_correspondent() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.due_mailboxes(most integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.due_mailboxes(most integer) TO dpq_maintenance;

REVOKE ALL ON FUNCTION public.due_syncs(most integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.due_syncs(most integer) TO dpq_maintenance;

REVOKE ALL ON FUNCTION public.end_attempt(job uuid, lease uuid, ending text, delay_ms double precision, job_result jsonb, failure jsonb, advanced boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION public.end_attempt(job uuid, lease uuid, ending text, delay_ms double precision, job_result jsonb, failure jsonb, advanced boolean) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.end_links_of_author() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.end_links_of_document() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.end_share_links(link_ids uuid[], cause text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.end_share_links(link_ids uuid[], cause text) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.enqueue_job(job jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.enqueue_job(job jsonb) TO dpq_tenant;
GRANT ALL ON FUNCTION public.enqueue_job(job jsonb) TO dpq_staff;

REVOKE ALL ON FUNCTION public.enter_custody() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.erase_taught_labels() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.erase_tenant_rows(tenant uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.erase_tenant_rows(tenant uuid) TO dpq_maintenance;

REVOKE ALL ON FUNCTION public.examine_document(p_tenant uuid, p_document uuid, p_query public.search_query, OUT matches boolean, OUT work integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.filtered_documents(p_tenant uuid, p_member uuid, p_role text, p_policy text, f jsonb, p_folders text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION public.filtered_documents(p_tenant uuid, p_member uuid, p_role text, p_policy text, f jsonb, p_folders text[]) TO dpq_tenant;

GRANT SELECT,INSERT ON TABLE public.members TO dpq_tenant;
GRANT SELECT ON TABLE public.members TO dpq_staff;

GRANT UPDATE(name) ON TABLE public.members TO dpq_tenant;

GRANT UPDATE(role) ON TABLE public.members TO dpq_tenant;

GRANT UPDATE(disabled_at) ON TABLE public.members TO dpq_tenant;

GRANT UPDATE(language) ON TABLE public.members TO dpq_tenant;

GRANT UPDATE(language_chosen) ON TABLE public.members TO dpq_tenant;

REVOKE ALL ON FUNCTION public.filtered_sql(m public.members, p_policy text, f jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.find_identity(tenant_slug text, by_issuer text, by_subject text, address text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.find_identity(tenant_slug text, by_issuer text, by_subject text, address text) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.find_member(tenant_slug text, address text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.find_member(tenant_slug text, address text) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.find_tenant(tenant_slug text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.find_tenant(tenant_slug text) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.finish_tenant_erasure(tenant uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.finish_tenant_erasure(tenant uuid) TO dpq_maintenance;

REVOKE ALL ON FUNCTION public.first_admin(tenant uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.first_admin(tenant uuid) TO dpq_staff;

REVOKE ALL ON FUNCTION public.folder_digests(folder text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.folder_digests(folder text) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.folder_grants_as_json(p_member uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.folder_grants_as_json(p_member uuid) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.folder_grants_of(p_member uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.folder_grants_of(p_member uuid) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.folders_in_use(p_tenant uuid, p_policy text) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.forget_password() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.forward_thumbnail() FROM PUBLIC;

REVOKE ALL ON PROCEDURE public.give_jobs_to_maintenance() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.granted_series(p_member uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.granted_series(p_member uuid) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.group_keys(group_by text, correspondent_id uuid, folder text, tags text[], document_date date) FROM PUBLIC;
GRANT ALL ON FUNCTION public.group_keys(group_by text, correspondent_id uuid, folder text, tags text[], document_date date) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.has_activity(status text, stage text, next_retry_at timestamp with time zone, activities text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION public.has_activity(status text, stage text, next_retry_at timestamp with time zone, activities text[]) TO dpq_service;

REVOKE ALL ON FUNCTION public.has_free_place(p_tenant uuid, p_limit integer, p_bulk boolean, p_member uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.has_free_place(p_tenant uuid, p_limit integer, p_bulk boolean, p_member uuid) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.hold_lease(job uuid, lease uuid, expected_status text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.hold_lease(job uuid, lease uuid, expected_status text) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.identify_member(session_id uuid, key_digest bytea) FROM PUBLIC;
GRANT ALL ON FUNCTION public.identify_member(session_id uuid, key_digest bytea) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.identify_staff(session_id uuid, key_digest bytea) FROM PUBLIC;
GRANT ALL ON FUNCTION public.identify_staff(session_id uuid, key_digest bytea) TO dpq_staff;

REVOKE ALL ON FUNCTION public.is_in_group(group_by text, key text, correspondent_id uuid, folder text, tags text[], document_date date) FROM PUBLIC;
GRANT ALL ON FUNCTION public.is_in_group(group_by text, key text, correspondent_id uuid, folder text, tags text[], document_date date) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.is_in_view(status text, stage text, next_retry_at timestamp with time zone, name text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.is_in_view(status text, stage text, next_retry_at timestamp with time zone, name text) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.is_suspended(tenant uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.is_suspended(tenant uuid) TO dpq_service;

REVOKE ALL ON FUNCTION public.is_usable(d public.documents) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.is_whole_match(p_document uuid, p_query tsquery) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.is_withdrawn(d public.documents) FROM PUBLIC;

REVOKE ALL ON PROCEDURE public.isolate_by_tenant(IN target regclass, IN privileges text) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.job_from_front(asked_lane text, tenant uuid, front uuid, picked tid[], full_groups uuid[], OUT row_id tid, OUT tenant_id uuid, OUT group_id uuid, OUT group_limit integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.lane_is_quiet(asked_lane text, quiet_ms integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.lane_is_quiet(asked_lane text, quiet_ms integer) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.lease_lasts(expires_at timestamp with time zone) FROM PUBLIC;

GRANT SELECT,INSERT ON TABLE public.section_terms TO dpq_tenant;

REVOKE ALL ON FUNCTION public.likely_sections(p_tenant uuid, p_term public.search_term) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.link_tenant(link_digest bytea) FROM PUBLIC;
GRANT ALL ON FUNCTION public.link_tenant(link_digest bytea) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.metadata_entries(metadata jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.metadata_entries(metadata jsonb) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.mirror_holds() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.mirror_metadata() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.mirror_tags() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.move_key_folders(old_name text, new_name text, only_of uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.move_key_folders(old_name text, new_name text, only_of uuid) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.moved_fronts(last_claim public.job_cursors) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.newest_candidates(p_tenant uuid, p_searchable text, p_query public.search_query, p_scattered public.search_position[], p_before public.search_position, p_limit integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.ngram_keys(p_tenant uuid, p_name text, p_shortest integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.ngram_keys(p_tenant uuid, p_name text, p_shortest integer) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.note_access_change(tenant uuid, changed_type text, changed uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.note_detail_change() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.note_document_access_change() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.note_member_access_change() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.note_move_from_granted_folder() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.note_subject_access_change() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.note_suspension() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.number_changes(tenant uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.number_own_changes() FROM PUBLIC;
GRANT ALL ON FUNCTION public.number_own_changes() TO dpq_tenant;

REVOKE ALL ON FUNCTION public.old_imports(most integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.old_imports(most integer) TO dpq_maintenance;

REVOKE ALL ON FUNCTION public.old_snapshot_is_held() FROM PUBLIC;

REVOKE ALL ON PROCEDURE public.open_documents_to_staff() FROM PUBLIC;

REVOKE ALL ON PROCEDURE public.open_to_staff(IN target regclass, IN privileges text) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.password_matches(account uuid, candidate bytea) FROM PUBLIC;
GRANT ALL ON FUNCTION public.password_matches(account uuid, candidate bytea) TO dpq_tenant;
GRANT ALL ON FUNCTION public.password_matches(account uuid, candidate bytea) TO dpq_staff;

REVOKE ALL ON FUNCTION public.pick_jobs(picked_lane text, last_claim public.job_cursors, wanted integer, tenant_cap integer, running_tenants uuid[], running_groups uuid[], full_groups uuid[], tenants_elsewhere uuid[], slots_per_tenant integer, OUT picked tid[], OUT served uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.prune_audit(keep_days integer, after_id bigint, most integer, OUT deleted bigint, OUT last_id bigint) FROM PUBLIC;
GRANT ALL ON FUNCTION public.prune_audit(keep_days integer, after_id bigint, most integer, OUT deleted bigint, OUT last_id bigint) TO dpq_maintenance;

REVOKE ALL ON FUNCTION public.prune_changes(keep_days integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.prune_changes(keep_days integer) TO dpq_maintenance;

REVOKE ALL ON FUNCTION public.prune_jobs(keep_days double precision, keep_dead_days double precision, most integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.prune_jobs(keep_days double precision, keep_dead_days double precision, most integer) TO dpq_maintenance;

REVOKE ALL ON FUNCTION public.prune_notifications(keep_days integer, batch integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.prune_notifications(keep_days integer, batch integer) TO dpq_maintenance;

REVOKE ALL ON FUNCTION public.purge_expired_credentials() FROM PUBLIC;
GRANT ALL ON FUNCTION public.purge_expired_credentials() TO dpq_maintenance;

REVOKE ALL ON FUNCTION public.ranked_matches(p_member uuid, p_query jsonb, p_filters jsonb, p_before_time timestamp with time zone, p_before_id uuid, p_max_ranked integer, p_max_documents integer, p_max_chunks integer, OUT ids uuid[], OUT scores double precision[], OUT truncated boolean, OUT stopped_at timestamp with time zone, OUT stopped_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.ranked_matches(p_member uuid, p_query jsonb, p_filters jsonb, p_before_time timestamp with time zone, p_before_id uuid, p_max_ranked integer, p_max_documents integer, p_max_chunks integer, OUT ids uuid[], OUT scores double precision[], OUT truncated boolean, OUT stopped_at timestamp with time zone, OUT stopped_id uuid) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.read_changes(tenant_ids uuid[], since pg_snapshot, document_ids uuid[]) FROM PUBLIC;
GRANT ALL ON FUNCTION public.read_changes(tenant_ids uuid[], since pg_snapshot, document_ids uuid[]) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.readable_documents(p_tenant uuid, p_member uuid, p_role text, p_policy text, p_folders text[], p_within text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.readable_documents(p_tenant uuid, p_member uuid, p_role text, p_policy text, p_folders text[], p_within text) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.record_change(before public.documents, after public.documents, new_type text, sends boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.record_change_of_fields() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.record_document_deletion() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.record_document_update() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.record_renamed_correspondent() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.refuse_audit_change() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.refuse_early_deletion() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.refuse_origin_change() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.refuse_run_change() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.refuse_short_period() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.refuse_shortening() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.refuse_staff_custody_change() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.remember_clean_scan() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.renew_leases(job_ids uuid[], lease_ids uuid[], lease_ms integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.renew_leases(job_ids uuid[], lease_ids uuid[], lease_ms integer) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.request_training() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.resolve_typed_filter(p_tenant uuid, p_policy text, p_typed jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.retention_end(created_at timestamp with time zone, years integer, days integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.retention_end(created_at timestamp with time zone, years integer, days integer) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.retention_of(p_tenant uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.retention_of(p_tenant uuid) TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.review_items TO dpq_tenant;

REVOKE ALL ON FUNCTION public.review_of(p_document uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.review_of(p_document uuid) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.review_queue_counts() FROM PUBLIC;
GRANT ALL ON FUNCTION public.review_queue_counts() TO dpq_maintenance;

REVOKE ALL ON FUNCTION public.scattered_candidates(p_tenant uuid, p_query public.search_query) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.scores_of(p_documents uuid[], p_query public.search_query) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.searchable_documents_sql(p_tenant uuid, p_member uuid, p_filters jsonb, p_typed jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.section_keys(p_tenant uuid, p_lexemes text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION public.section_keys(p_tenant uuid, p_lexemes text[]) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.send_change_webhook() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.share_link_tenant(digest bytea) FROM PUBLIC;
GRANT ALL ON FUNCTION public.share_link_tenant(digest bytea) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.stamp_change() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.stamp_grant_change() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.standing_in_totals(p_tenant uuid, p_member uuid, p_role text, p_policy text, p_within text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.standing_in_totals(p_tenant uuid, p_member uuid, p_role text, p_policy text, p_within text) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.start_of_sections(p_document uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.start_tenant_erasure(tenant uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.start_tenant_erasure(tenant uuid) TO dpq_maintenance;

REVOKE ALL ON FUNCTION public.steer_jobs(action text, job_ids uuid[], subject uuid, job_types text[], spared uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.steer_jobs(action text, job_ids uuid[], subject uuid, job_types text[], spared uuid) TO dpq_tenant;
GRANT ALL ON FUNCTION public.steer_jobs(action text, job_ids uuid[], subject uuid, job_types text[], spared uuid) TO dpq_staff;

REVOKE ALL ON FUNCTION public.stranded_imports(most integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.stranded_imports(most integer) TO dpq_maintenance;

REVOKE ALL ON FUNCTION public.subfolder_prefixes(folders text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION public.subfolder_prefixes(folders text[]) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.subjects_of(p_member uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.subjects_of(p_member uuid) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.summable_documents(p_tenant uuid, p_member uuid, p_role text, p_policy text, p_within text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.summable_documents(p_tenant uuid, p_member uuid, p_role text, p_policy text, p_within text) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.sweep_jobs(swept_lane text) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.tables_to_erase() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.tags_in_use(p_tenant uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.taken_admission_slots(p_tenant uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.taken_admission_slots(p_tenant uuid) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.tallies_of(folder text, tags text[], origin_manager_id uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.tally_documents() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.teaches_filing(d public.documents) FROM PUBLIC;
GRANT ALL ON FUNCTION public.teaches_filing(d public.documents) TO dpq_service;

REVOKE ALL ON FUNCTION public.tenants_with_outdated_index(p_version integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.tenants_with_outdated_index(p_version integer) TO dpq_maintenance;

REVOKE ALL ON FUNCTION public.text_array(list jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.text_array(list jsonb) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.typed_condition(m public.members, p_policy text, p_typed jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION public.unsent_reminders(p_tenant uuid, until timestamp without time zone) FROM PUBLIC;
GRANT ALL ON FUNCTION public.unsent_reminders(p_tenant uuid, until timestamp without time zone) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.uuid_array(list jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.uuid_array(list jsonb) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.with_beginnings(p_terms tsvector) FROM PUBLIC;
GRANT ALL ON FUNCTION public.with_beginnings(p_terms tsvector) TO dpq_tenant;

REVOKE ALL ON FUNCTION public.with_fronts(last_claim public.job_cursors) FROM PUBLIC;

GRANT SELECT ON TABLE public.access_changes TO dpq_tenant;

GRANT SELECT,INSERT,DELETE ON TABLE public.account_links TO dpq_tenant;
GRANT SELECT,INSERT,DELETE ON TABLE public.account_links TO dpq_staff;

GRANT SELECT,INSERT ON TABLE public.activity_events TO dpq_tenant;
GRANT SELECT,INSERT ON TABLE public.activity_events TO dpq_staff;

GRANT SELECT,INSERT,DELETE ON TABLE public.activity_notes TO dpq_tenant;
GRANT SELECT,INSERT ON TABLE public.activity_notes TO dpq_staff;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.admissions TO dpq_tenant;
GRANT SELECT,DELETE ON TABLE public.admissions TO dpq_staff;

GRANT SELECT ON TABLE public.alerts TO dpq_staff;
GRANT INSERT,DELETE,UPDATE ON TABLE public.alerts TO dpq_maintenance;

GRANT UPDATE(acknowledged_at) ON TABLE public.alerts TO dpq_staff;

GRANT UPDATE(acknowledged_by) ON TABLE public.alerts TO dpq_staff;

GRANT SELECT,INSERT ON TABLE public.api_keys TO dpq_tenant;
GRANT SELECT,INSERT ON TABLE public.api_keys TO dpq_staff;

GRANT UPDATE(revoked_at) ON TABLE public.api_keys TO dpq_tenant;
GRANT UPDATE(revoked_at) ON TABLE public.api_keys TO dpq_staff;

GRANT SELECT,INSERT,UPDATE ON TABLE public.attempt_counts TO dpq_tenant;
GRANT SELECT,INSERT,UPDATE ON TABLE public.attempt_counts TO dpq_staff;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.batch_edits TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.batch_items TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.batches TO dpq_tenant;

GRANT SELECT(id) ON TABLE public.batches TO dpq_staff;

GRANT SELECT(tenant_id) ON TABLE public.batches TO dpq_staff;

GRANT SELECT(skip_webhooks) ON TABLE public.batches TO dpq_staff;

GRANT SELECT(finished_at) ON TABLE public.batches TO dpq_staff;

GRANT SELECT ON TABLE public.change_feeds TO dpq_tenant;

GRANT SELECT,INSERT,DELETE ON TABLE public.chunks TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.classification_rules TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.classifications TO dpq_tenant;

GRANT SELECT,INSERT,DELETE ON TABLE public.connector_authorizations TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.connectors TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.correspondents TO dpq_tenant;

GRANT SELECT,INSERT ON TABLE public.custody_transfers TO dpq_tenant;

GRANT UPDATE(state) ON TABLE public.custody_transfers TO dpq_tenant;

GRANT UPDATE(decided_by) ON TABLE public.custody_transfers TO dpq_tenant;

GRANT UPDATE(decided_at) ON TABLE public.custody_transfers TO dpq_tenant;

GRANT UPDATE(document_count) ON TABLE public.custody_transfers TO dpq_tenant;

GRANT SELECT,INSERT,UPDATE ON TABLE public.daily_usage TO dpq_tenant;
GRANT SELECT ON TABLE public.daily_usage TO dpq_staff;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.derived_files TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.detail_changes TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.detail_terms TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.document_aliases TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.document_envelopes TO dpq_tenant;

GRANT SELECT ON TABLE public.document_metadata TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.document_notes TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.document_series TO dpq_tenant;
GRANT SELECT,DELETE,UPDATE ON TABLE public.document_series TO dpq_staff;

GRANT SELECT ON TABLE public.document_tags TO dpq_tenant;

GRANT SELECT ON TABLE public.document_tallies TO dpq_tenant;

GRANT SELECT,INSERT,DELETE ON TABLE public.document_terms TO dpq_tenant;

GRANT UPDATE(terms) ON TABLE public.document_terms TO dpq_tenant;

GRANT UPDATE(version) ON TABLE public.document_terms TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.document_types TO dpq_tenant;

GRANT SELECT ON TABLE public.duties TO dpq_staff;
GRANT INSERT,DELETE,UPDATE ON TABLE public.duties TO dpq_maintenance;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.export_batches TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.extraction_ranges TO dpq_tenant;

GRANT SELECT,INSERT ON TABLE public.extraction_steps TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.extractions TO dpq_tenant;
GRANT SELECT,INSERT,UPDATE ON TABLE public.extractions TO dpq_staff;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.field_definitions TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.field_examples TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.field_values TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.filing_labels TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.filing_models TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.filing_rules TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.folder_grants TO dpq_tenant;

GRANT SELECT,INSERT,UPDATE ON TABLE public.grants TO dpq_tenant;

GRANT SELECT,INSERT,DELETE ON TABLE public.group_members TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.groups TO dpq_tenant;

GRANT SELECT,INSERT,UPDATE ON TABLE public.idempotency_keys TO dpq_tenant;
GRANT SELECT,INSERT,UPDATE ON TABLE public.idempotency_keys TO dpq_staff;

GRANT SELECT,INSERT,DELETE ON TABLE public.identities TO dpq_tenant;
GRANT SELECT,INSERT,DELETE ON TABLE public.identities TO dpq_staff;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.import_entries TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.imports TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.intake_receipts TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.invoices TO dpq_tenant;

GRANT SELECT ON TABLE public.job_attempts TO dpq_staff;

GRANT SELECT(job_id) ON TABLE public.job_attempts TO dpq_tenant;

GRANT SELECT(tenant_id) ON TABLE public.job_attempts TO dpq_tenant;

GRANT SELECT(started_at) ON TABLE public.job_attempts TO dpq_tenant;

GRANT SELECT(finished_at) ON TABLE public.job_attempts TO dpq_tenant;

GRANT SELECT(attempt) ON TABLE public.job_attempts TO dpq_tenant;

GRANT SELECT(outcome) ON TABLE public.job_attempts TO dpq_tenant;

GRANT SELECT(error_type) ON TABLE public.job_attempts TO dpq_tenant;

GRANT SELECT(error_code) ON TABLE public.job_attempts TO dpq_tenant;

GRANT SELECT(error_message) ON TABLE public.job_attempts TO dpq_tenant;

GRANT SELECT ON TABLE public.job_lanes TO dpq_service;
GRANT INSERT,UPDATE ON TABLE public.job_lanes TO dpq_staff;

GRANT SELECT ON TABLE public.job_tenant_limits TO dpq_tenant;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.job_tenant_limits TO dpq_staff;

GRANT SELECT ON TABLE public.job_workers TO dpq_service;
GRANT INSERT,DELETE,UPDATE ON TABLE public.job_workers TO dpq_tenant;

GRANT SELECT,INSERT ON TABLE public.legal_holds TO dpq_tenant;

GRANT UPDATE(lift_reason) ON TABLE public.legal_holds TO dpq_tenant;

GRANT UPDATE(lifted_by) ON TABLE public.legal_holds TO dpq_tenant;

GRANT UPDATE(lifted_at) ON TABLE public.legal_holds TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.lessons TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.mail_attachments TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.mail_preferences TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.mailbox_refusals TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.mailboxes TO dpq_tenant;

GRANT SELECT ON TABLE public.metric_snapshots TO dpq_staff;
GRANT INSERT,DELETE ON TABLE public.metric_snapshots TO dpq_maintenance;

GRANT SELECT,DELETE ON TABLE public.notifications TO dpq_tenant;

GRANT UPDATE(read_at) ON TABLE public.notifications TO dpq_tenant;

GRANT INSERT ON TABLE public.outgoing_mail TO dpq_service;
GRANT SELECT,DELETE ON TABLE public.outgoing_mail TO dpq_maintenance;

GRANT INSERT ON TABLE public.passwords TO dpq_tenant;
GRANT INSERT ON TABLE public.passwords TO dpq_staff;

GRANT SELECT(account_id) ON TABLE public.passwords TO dpq_tenant;
GRANT SELECT(account_id) ON TABLE public.passwords TO dpq_staff;

GRANT SELECT(tenant_id) ON TABLE public.passwords TO dpq_tenant;
GRANT SELECT(tenant_id) ON TABLE public.passwords TO dpq_staff;

GRANT SELECT(recipe),UPDATE(recipe) ON TABLE public.passwords TO dpq_tenant;
GRANT SELECT(recipe),UPDATE(recipe) ON TABLE public.passwords TO dpq_staff;

GRANT UPDATE(digest) ON TABLE public.passwords TO dpq_tenant;
GRANT UPDATE(digest) ON TABLE public.passwords TO dpq_staff;

GRANT SELECT ON TABLE public.platform_settings TO dpq_service;
GRANT INSERT,DELETE,UPDATE ON TABLE public.platform_settings TO dpq_staff;

GRANT INSERT ON TABLE public.processing_outcomes TO dpq_tenant;
GRANT SELECT,INSERT ON TABLE public.processing_outcomes TO dpq_staff;
GRANT DELETE ON TABLE public.processing_outcomes TO dpq_maintenance;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.reminders TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.removed_fields TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.repeated_uploads TO dpq_tenant;

GRANT SELECT,INSERT,UPDATE ON TABLE public.retention_periods TO dpq_tenant;

GRANT SELECT,INSERT ON TABLE public.revocation_requests TO dpq_tenant;

GRANT UPDATE(state) ON TABLE public.revocation_requests TO dpq_tenant;

GRANT UPDATE(decided_by) ON TABLE public.revocation_requests TO dpq_tenant;

GRANT UPDATE(decided_at) ON TABLE public.revocation_requests TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.saved_views TO dpq_tenant;

GRANT SELECT,INSERT,DELETE ON TABLE public.second_factors TO dpq_tenant;
GRANT SELECT,INSERT,DELETE ON TABLE public.second_factors TO dpq_staff;

GRANT UPDATE(secret) ON TABLE public.second_factors TO dpq_tenant;
GRANT UPDATE(secret) ON TABLE public.second_factors TO dpq_staff;

GRANT UPDATE(last_step) ON TABLE public.second_factors TO dpq_tenant;
GRANT UPDATE(last_step) ON TABLE public.second_factors TO dpq_staff;

GRANT UPDATE(recovery_codes) ON TABLE public.second_factors TO dpq_tenant;
GRANT UPDATE(recovery_codes) ON TABLE public.second_factors TO dpq_staff;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.sender_keys TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.sent_reminders TO dpq_tenant;

GRANT SELECT,INSERT,DELETE ON TABLE public.sessions TO dpq_tenant;
GRANT SELECT,INSERT,DELETE ON TABLE public.sessions TO dpq_staff;

GRANT SELECT,INSERT,DELETE ON TABLE public.share_links TO dpq_tenant;

GRANT UPDATE(download_count) ON TABLE public.share_links TO dpq_tenant;

GRANT UPDATE(last_downloaded_at) ON TABLE public.share_links TO dpq_tenant;

GRANT SELECT,INSERT ON TABLE public.staff TO dpq_staff;

GRANT UPDATE(name) ON TABLE public.staff TO dpq_staff;

GRANT UPDATE(role) ON TABLE public.staff TO dpq_staff;

GRANT UPDATE(pillars) ON TABLE public.staff TO dpq_staff;

GRANT UPDATE(disabled_at) ON TABLE public.staff TO dpq_staff;

GRANT UPDATE(language) ON TABLE public.staff TO dpq_staff;

GRANT UPDATE(language_chosen) ON TABLE public.staff TO dpq_staff;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.standing_consents TO dpq_tenant;
GRANT SELECT ON TABLE public.standing_consents TO dpq_staff;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.synced_files TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.syncs TO dpq_tenant;

GRANT SELECT,DELETE ON TABLE public.tenant_erasures TO dpq_staff;

GRANT INSERT(id) ON TABLE public.tenant_erasures TO dpq_staff;

GRANT INSERT(requested_by),UPDATE(requested_by) ON TABLE public.tenant_erasures TO dpq_staff;

GRANT UPDATE(requested_at) ON TABLE public.tenant_erasures TO dpq_staff;

GRANT INSERT(erase_at),UPDATE(erase_at) ON TABLE public.tenant_erasures TO dpq_staff;

GRANT SELECT,INSERT ON TABLE public.tenant_keys TO dpq_tenant;

GRANT UPDATE(wrapped_key) ON TABLE public.tenant_keys TO dpq_tenant;

GRANT UPDATE(master_key_id) ON TABLE public.tenant_keys TO dpq_tenant;

GRANT SELECT ON TABLE public.tenants TO dpq_tenant;
GRANT SELECT ON TABLE public.tenants TO dpq_staff;

GRANT UPDATE(name) ON TABLE public.tenants TO dpq_tenant;
GRANT UPDATE(name) ON TABLE public.tenants TO dpq_staff;

GRANT UPDATE(settings) ON TABLE public.tenants TO dpq_tenant;

GRANT UPDATE(max_queued) ON TABLE public.tenants TO dpq_staff;

GRANT UPDATE(suspended_at) ON TABLE public.tenants TO dpq_staff;

GRANT UPDATE(max_storage_bytes) ON TABLE public.tenants TO dpq_staff;

GRANT UPDATE(max_pages_per_month) ON TABLE public.tenants TO dpq_staff;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.thumbnails TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.upload_sessions TO dpq_tenant;
GRANT SELECT ON TABLE public.upload_sessions TO dpq_staff;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.webhook_deliveries TO dpq_tenant;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.webhook_endpoints TO dpq_tenant;

ALTER DEFAULT PRIVILEGES FOR ROLE dpq REVOKE ALL ON FUNCTIONS FROM PUBLIC;
