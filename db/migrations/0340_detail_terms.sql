-- A document's tags, correspondent and notes are its details. A label is what stands before a value on a page.
alter table label_terms rename to detail_terms;
alter table detail_terms rename constraint label_terms_pkey to detail_terms_pkey;
alter table detail_terms rename constraint label_terms_document_id_fkey to detail_terms_document_id_fkey;
alter index label_terms_matching rename to detail_terms_matching;

alter table label_changes rename to detail_changes;
alter table detail_changes rename constraint label_changes_pkey to detail_changes_pkey;
alter table detail_changes rename constraint label_changes_document_id_fkey to detail_changes_document_id_fkey;
alter index label_changes_by_document rename to detail_changes_by_document;
alter sequence label_changes_id_seq rename to detail_changes_id_seq;
