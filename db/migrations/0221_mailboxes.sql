-- A folder of a member's IMAP account, from which mail is taken in.
create table mailboxes (
  id uuid primary key,
  tenant_id uuid not null references tenants on delete cascade,
  owner_id uuid not null references members on delete cascade,
  settings jsonb not null,
  -- The password or the OAuth tokens, sealed under the tenant's key. Null until the owner has signed in.
  secret bytea,
  -- A sign-in that has begun at the provider and not come back yet, also sealed.
  pending_sign_in bytea,
  paused boolean not null default false,
  problem text,
  failing_since timestamptz,
  -- Grows with every request of the owner. A check that began before one starts again.
  revision integer not null default 0,
  -- Under this UIDVALIDITY, all mail up to last_uid is dealt with. Mail up to backlog_uid was there at the first look.
  uid_validity bigint,
  last_uid bigint not null default 0,
  backlog_uid bigint not null default 0,
  -- How many checks in a row have broken off at the mail after last_uid.
  tries integer not null default 0,
  checking boolean not null default false,
  checked_at timestamptz,
  next_check_at timestamptz not null default now(),
  created_at timestamptz not null default now()
);

create index mailboxes_by_owner on mailboxes (owner_id);
create index mailboxes_due on mailboxes (next_check_at) where not paused;
call isolate_by_tenant('mailboxes');

-- A mail or an attachment that was not taken in, and has stayed in the mailbox.
create table mailbox_refusals (
  id uuid primary key default gen_random_uuid(),
  tenant_id uuid not null,
  mailbox_id uuid not null references mailboxes on delete cascade,
  -- A keyed hash that tells the mail again, also under another UID.
  mail_digest bytea not null,
  code text not null,
  -- The sender, subject, date and file name, sealed under the tenant's key.
  details bytea not null,
  created_at timestamptz not null default now()
);

create index mailbox_refusals_by_mail on mailbox_refusals (mailbox_id, mail_digest);
call isolate_by_tenant('mailbox_refusals');

-- The sender, subject and date of the mail that a document came in. They are content, and sealed as such.
create table document_envelopes (
  document_id uuid primary key references documents on delete cascade,
  tenant_id uuid not null,
  envelope bytea not null
);

call isolate_by_tenant('document_envelopes');

-- The mailbox that brought this mail has made documents of its attachments too.
alter table documents add column attachments_taken boolean not null default false;
