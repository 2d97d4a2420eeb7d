-- Who wrote a note in the system that it was imported from, and when. Its author here is whoever imported it.
alter table document_notes
  add column origin_author text,
  add column origin_written_at timestamptz;
