import { getTenant } from '@dpq/accounts';
import { now, type Tx } from '@dpq/db';
import { ApiError } from '@dpq/runtime';
import { leaveFinishedBatch } from '../batches/membership.ts';
import { type Document, isClean, isReplaced } from '../document.ts';
import { enqueueForDocument } from '../enqueue-for-document.ts';
import { scanDocumentJob } from '../jobs.ts';
import { type DocumentEvent, moveDocument, NO_ERROR } from '../lifecycle/move.ts';
import { stopWork } from '../lifecycle/stop-work.ts';
import { consentedRun } from './consent.ts';
import { type RunRequest, startRun } from './runs.ts';
import { extractionSettings } from './settings.ts';

export function assertNotReplaced(document: Document): void {
  if (document.enteredInErrorAt) {
    throw new ApiError('INVALID_TRANSITION', 'This record was entered in error, and is not processed again.');
  }
  if (isReplaced(document)) {
    throw new ApiError(
      'INVALID_TRANSITION',
      'This file was uploaded again, and the new upload took its place.',
    );
  }
}

/**
 * Sends a locked document that failed, or left quarantine, through processing again with fresh attempts:
 * to the scanner unless it is known to be clean, and otherwise into a new run.
 */
export async function processAgain(
  tx: Tx,
  document: Document,
  event: DocumentEvent,
  runValues?: RunRequest['values'],
): Promise<Document> {
  assertNotReplaced(document);
  await leaveFinishedBatch(tx, document);
  const moved = await moveDocument(tx, document, 'PROCESSING', {
    ...event,
    changes: {
      ...NO_ERROR,
      stage: isClean(document) ? 'extract' : 'scan',
      attemptCount: 0,
      processingStartedAt: now,
      completedAt: null,
    },
  });
  await stopWork(tx, document);
  if (isClean(moved)) {
    const tenant = await getTenant(tx, moved.tenantId);
    // Where the tenant's engine lacks standing consent, a retry that names none reads locally.
    const values = runValues ?? (await consentedRun(tx, tenant, extractionSettings(tenant).extractionEngine));
    return (await startRun(tx, moved, { actor: event.actor, values })).document;
  }
  await enqueueForDocument(tx, moved, scanDocumentJob, { documentId: moved.id });
  return moved;
}
