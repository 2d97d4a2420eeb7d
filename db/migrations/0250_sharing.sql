alter table members
  drop constraint members_role_check,
  add constraint members_role_check check (role in ('admin', 'manager', 'member', 'reader'));

create table groups (
  id uuid primary key default gen_random_uuid(),
  tenant_id uuid not null references tenants on delete cascade,
  name text not null,
  created_at timestamptz not null default now(),
  unique (tenant_id, id)
);

create unique index groups_by_name on groups (tenant_id, lower(name));
call isolate_by_tenant('groups');

create table group_members (
  tenant_id uuid not null,
  group_id uuid not null,
  member_id uuid not null,
  primary key (member_id, group_id),
  foreign key (tenant_id, group_id) references groups (tenant_id, id) on delete cascade,
  foreign key (tenant_id, member_id) references members (tenant_id, id) on delete cascade
);

create index group_members_by_group on group_members (group_id);
call isolate_by_tenant('group_members', 'select, insert, delete');

-- The subject of a grant is a member or a group. The generated columns give each kind its foreign key.
alter table grants
  add column subject_type text not null default 'member' check (subject_type in ('member', 'group')),
  add column member_id uuid generated always as (case subject_type when 'member' then subject_id end) stored,
  add column group_id uuid generated always as (case subject_type when 'group' then subject_id end) stored,
  drop constraint grants_tenant_id_subject_id_fkey,
  add foreign key (tenant_id, member_id) references members (tenant_id, id),
  add foreign key (tenant_id, group_id) references groups (tenant_id, id) on delete cascade;

create index grants_by_group on grants (group_id) where group_id is not null;

-- Covers a folder and its subfolders, whether or not they hold documents yet.
create table folder_grants (
  id uuid primary key default gen_random_uuid(),
  tenant_id uuid not null,
  folder text not null,
  subject_id uuid not null,
  subject_type text not null check (subject_type in ('member', 'group')),
  member_id uuid generated always as (case subject_type when 'member' then subject_id end) stored,
  group_id uuid generated always as (case subject_type when 'group' then subject_id end) stored,
  access text not null check (access in ('read', 'edit')),
  granted_by uuid not null,
  created_at timestamptz not null default now(),
  foreign key (tenant_id, member_id) references members (tenant_id, id) on delete cascade,
  foreign key (tenant_id, group_id) references groups (tenant_id, id) on delete cascade
);

-- The hash, because a path can be longer than a B-tree's entry.
create unique index folder_grants_one_per_subject on folder_grants (subject_id, md5(folder));
create index folder_grants_by_tenant on folder_grants (tenant_id);
call isolate_by_tenant('folder_grants');

-- With these, every way in which a member comes to read a document has an index.
create index documents_by_owner on documents (owner_id);
create index documents_open_to_tenant on documents (tenant_id) where visibility = 'tenant';
