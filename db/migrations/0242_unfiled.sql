-- The fewer documents are left to file, the longer a list would otherwise look for them.
create index documents_unfiled on documents (tenant_id, created_at, id) where folder is null;
