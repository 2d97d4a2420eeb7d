import { hasActivity } from '@dpq/documents';
import { type RawBuilder, sql } from 'kysely';

// Each is the predicate of a partial index, which PostgreSQL uses only if a query repeats it.

/** A job for it is queued or running. */
export const IS_UNDER_WAY: RawBuilder<boolean> = hasActivity('processing', 'reprocessing');

/** Retrying or needing attention. One that a new upload has replaced needs none. */
export const HAS_FAILED: RawBuilder<boolean> = sql`
  (documents.status = 'PROCESSING_FAILED' and documents.replaced_at is null)`;

export const IS_INFECTED: RawBuilder<boolean> = sql`documents.status = 'INFECTED'`;

/** Quarantined files are left out: a scanner on the host may remove them, and nobody is to get them back. */
export const IS_VERIFIABLE: RawBuilder<boolean> = sql`(documents.sha256 is not null and documents.status <> 'INFECTED')`;

export const IS_DAMAGED: RawBuilder<boolean> = sql`documents.damage is not null`;
