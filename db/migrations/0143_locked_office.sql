-- Whether a clean verdict left out an Office file with a password, which ClamAV does not report. It is null until
-- that has been looked into. The default fills the existing rows without rewriting them.
alter table documents add column unscanned_content boolean default false;
alter table documents alter column unscanned_content drop default;

update documents set unscanned_content = case when media_type = 'application/x-ooxml-encrypted' then true end
where scan_verdict = 'clean' and media_type <> 'application/pdf' and media_type ~ '^(application|message)/';

create index documents_to_inspect on documents (id) where scan_verdict = 'clean' and unscanned_content is null;
