-- Whether a clean verdict covers the parts that clamd does not see, such as a file in Base64 inside XML. Verdicts of
-- earlier releases do not, so those parts are scanned before the document is next extracted.
alter table documents add column parts_scanned boolean not null default false;
