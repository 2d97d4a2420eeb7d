-- How many pages each OCR engine recognised. Null for an outside engine, and for runs from before there was a choice.
alter table extractions add column recognizers jsonb;
