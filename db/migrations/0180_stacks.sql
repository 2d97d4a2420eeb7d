alter table documents
  -- Null unless the file seemed to hold several documents, or somebody has split it.
  add column split_state text check (split_state in ('suggested', 'declined', 'split', 'failed')),
  -- For a part: the file that it was cut from, and its first and last page there.
  add column stack_id uuid references documents on delete set null,
  add column stack_pages integer[];

create index documents_by_stack on documents (stack_id) where stack_id is not null;

create trigger stamp_split before update of split_state on documents for each row
  when (old.split_state is distinct from new.split_state)
  execute function stamp_change();
