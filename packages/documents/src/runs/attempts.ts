import { SYSTEM } from '@dpq/audit';
import { type Db, now, type Tx } from '@dpq/db';
import { documentRetry, type Job, type NextAttempt, type RetryPolicy } from '@dpq/queue';
import type { Failure } from '@dpq/runtime';
import { isProcessing, isRetrying } from '../activity.ts';
import type { Document } from '../document.ts';
import {
  auditDocument,
  type DocumentChanges,
  moveDocument,
  NO_ERROR,
  updateDocument,
} from '../lifecycle/move.ts';
import { endProcessing, outcomeOfFailure } from '../lifecycle/outcomes.ts';
import { lockDocument } from '../lock.ts';
import type { ReadSettings } from '../processing-settings.ts';

type DocumentJob = Job<{ documentId: string }>;

/** The `retry` of every job that works on a document. */
export function documentRetryPolicy(db: Db, readSettings: ReadSettings): () => Promise<RetryPolicy> {
  return async () => {
    const settings = await readSettings(db);
    return documentRetry({
      enabled: settings.autoRetryEnabled,
      maxAttempts: settings.maxRetryAttempts,
      intervalSeconds: settings.retryIntervalSeconds,
      multiplier: settings.retryBackoffMultiplier,
    });
  };
}

/** Makes a locked document PROCESSING again if this attempt is the retry that it waited for. */
export async function resumeIfRetrying(tx: Tx, document: Document): Promise<Document> {
  if (!isRetrying(document)) return document;
  return moveDocument(tx, document, 'PROCESSING', {
    event: 'RETRY_TRIGGERED',
    actor: SYSTEM,
    facts: { stage: document.stage, attempt: document.attemptCount + 1 },
    changes: NO_ERROR,
  });
}

async function markFailed(
  tx: Tx,
  document: Document,
  failure: Failure,
  extra: DocumentChanges,
): Promise<Document> {
  const changes = {
    errorType: failure.type,
    errorCode: failure.code,
    errorMessage: failure.message,
    errorStack: failure.stack,
    failedAt: now,
    progress: null,
    ...extra,
  };
  const event = {
    event: 'DOCUMENT_PROCESSING_FAILED',
    actor: SYSTEM,
    outcome: 'failure',
    facts: { stage: document.stage, errorType: failure.type, errorCode: failure.code },
  } as const;
  if (document.status === 'PROCESSING')
    return moveDocument(tx, document, 'PROCESSING_FAILED', { ...event, changes });
  // The attempt failed before it could record that it had begun.
  await auditDocument(tx, document, event);
  return updateDocument(tx, document, changes);
}

/** An `onRetry`: the document shows that it is delayed, and nobody is notified. */
export async function recordRetry(
  tx: Tx,
  job: DocumentJob,
  failure: Failure,
  next: NextAttempt,
): Promise<void> {
  const document = await lockDocument(tx, job.payload.documentId);
  if (!document || !isProcessing(document)) return;
  await markFailed(tx, document, failure, {
    nextRetryAt: next.runAt,
    attemptCount: next.attempts,
    maxAttempts: next.maxAttempts,
  });
  await auditDocument(tx, document, {
    event: 'RETRY_SCHEDULED',
    actor: SYSTEM,
    facts: { attempt: next.attempts + 1, maxAttempts: next.maxAttempts, runAt: next.runAt.toISOString() },
  });
}

/** Ends the processing of a locked document with a failure that is not retried. */
export async function markNeedsAttention(
  tx: Tx,
  document: Document,
  failure: Failure,
  attempts: number,
  changes: DocumentChanges = {},
): Promise<Document> {
  const failed = await markFailed(tx, document, failure, {
    ...changes,
    nextRetryAt: null,
    attemptCount: attempts,
    maxAttempts: Math.max(document.maxAttempts ?? 0, attempts),
  });
  await endProcessing(tx, outcomeOfFailure(failure.code), { before: failed });
  return failed;
}
