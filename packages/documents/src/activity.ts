import { type RawBuilder, sql } from 'kysely';
import type { Document } from './document.ts';

/** The ways in which a document is still in progress. A reprocessed one stays ACTIVE meanwhile. */
export const ACTIVITIES = ['uploading', 'processing', 'retrying', 'reprocessing'] as const;
export type Activity = (typeof ACTIVITIES)[number];

type State = Pick<Document, 'status' | 'stage' | 'nextRetryAt'>;

export function activityOf({ status, stage, nextRetryAt }: State): Activity | null {
  if (status === 'PENDING_UPLOAD') return 'uploading';
  if (status === 'PROCESSING') return 'processing';
  if (status === 'PROCESSING_FAILED' && nextRetryAt !== null) return 'retrying';
  return status === 'ACTIVE' && stage !== null ? 'reprocessing' : null;
}

/** The same as a condition on `documents`. */
export function hasActivity(...activities: Activity[]): RawBuilder<boolean> {
  return sql`has_activity(documents.status, documents.stage, documents.next_retry_at, ${activities})`;
}

/** It will change without anybody's help. */
export const isBusy = (document: State): boolean => activityOf(document) !== null;

export const isRetrying = (document: State): boolean => activityOf(document) === 'retrying';

/** Its status depends on a job that is queued, running or waiting for a retry. */
export const isProcessing = (document: State): boolean =>
  document.status === 'PROCESSING' || isRetrying(document);
