import { hasActivity } from '@dpq/documents';
import { type RawBuilder, sql } from 'kysely';

// Each is the predicate of a partial index, which PostgreSQL uses only if a query repeats it.

/** A job for it is queued or running. */
export const IS_UNDER_WAY: RawBuilder<boolean> = hasActivity('processing', 'reprocessing');

/** Retrying or needing attention. One that a new upload has replaced needs none. */
export const HAS_FAILED: RawBuilder<boolean> = sql`
  (documents.status = 'PROCESSING_FAILED' and documents.replaced_at is null)`;

export const IS_INFECTED: RawBuilder<boolean> = sql`documents.status = 'INFECTED'`;
