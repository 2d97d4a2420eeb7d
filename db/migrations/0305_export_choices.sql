-- Spreadsheets, ZIPs of documents, and the choice of columns and of single documents.
alter table exports
  drop constraint exports_format_check,
  add constraint exports_format_check check (format in ('jsonl', 'parquet', 'csv', 'xlsx', 'zip')),
  add column columns text[] not null default '{}',
  add column csv_style text not null default 'comma' check (csv_style in ('comma', 'semicolon')),
  add column files text not null default 'originals' check (files in ('originals', 'searchable')),
  add column index_format text not null default 'xlsx' check (index_format in ('xlsx', 'csv')),
  -- Null if the filter alone selects.
  add column document_ids uuid[],
  -- How far the current attempt has come.
  add column written_count integer not null default 0;
