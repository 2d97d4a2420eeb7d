-- What decides whether an upload must give its admission slot to another. See has_free_place.
alter table admissions
  add column uploader_id uuid,
  add column admitted_at timestamptz not null default now(),
  add column active_at timestamptz not null default now();

-- It gains a parameter with a default, so replicas of the last release can still call it.
drop function if exists has_free_place(uuid, integer, boolean);
