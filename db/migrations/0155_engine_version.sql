-- The ENGINE_VERSION that gave a run's result. Release 1 did not record it, and its runs count as older than any.
alter table extractions add column engine_version smallint not null default 0;
