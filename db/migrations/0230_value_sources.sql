-- A folder or a title without a source was given by a person, at the upload or under an earlier release. So was a
-- tag that is in neither list of tags.
alter table documents
  add column folder_source text check (folder_source in ('person', 'rule', 'learned')),
  add column title_source text check (title_source in ('person', 'rule', 'learned')),
  -- Null while it has the tenant's default.
  add column visibility_source text check (visibility_source in ('person', 'rule', 'learned')),
  add column rule_tags text[] not null default '{}',
  add column learned_tags text[] not null default '{}',
  -- A person has taken these off, so nothing else puts them back.
  add column removed_tags text[] not null default '{}',
  -- The type that a filing rule has given. It outranks the classifier's verdict, and yields to `doc_type_locked`.
  add column rule_type text,
  -- When a person last chose its folder, tags or type. Null if nobody has since the upload.
  add column filed_at timestamptz;

update documents set visibility_source = 'person'
where series_id in (
  select d.series_id from activity_events e join documents d on d.id = e.document_id
  where e.event = 'DOCUMENT_UPDATED' and e.facts -> 'fields' ? 'visibility');
