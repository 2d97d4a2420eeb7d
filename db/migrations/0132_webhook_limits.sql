-- How many attempts in a row got no answer in time, and when the last one ended.
alter table webhook_endpoints
  add column timeouts integer not null default 0,
  add column timed_out_at timestamptz;

-- Deliveries that are waiting come under the limit for each endpoint too.
update jobs set group_id = delivery.endpoint_id, group_limit = 3
from webhook_deliveries delivery
where jobs.type = 'deliver_webhook' and jobs.finished_at is null and delivery.id = jobs.subject_id;

-- claim_jobs gains a parameter with a default, so replicas of the last release can still call it.
drop function if exists claim_jobs(text, uuid, integer, uuid, integer, integer, integer, uuid[], uuid[], boolean);
drop function if exists pick_jobs(text, integer, integer, uuid[], uuid[], uuid[]);
