import { getTenant } from '@dpq/accounts';
import { now, type Tx } from '@dpq/db';
import { leaveFinishedBatch } from '../batches/membership.ts';
import { type Document, isClean } from '../document.ts';
import { enqueueForDocument } from '../enqueue-for-document.ts';
import { scanDocumentJob } from '../jobs.ts';
import { assertNotReplaced } from '../lifecycle/actions.ts';
import { type DocumentEvent, moveDocument, NO_ERROR } from '../lifecycle/move.ts';
import { stopWork } from '../lifecycle/stop-work.ts';
import { consentedRun } from './consent.ts';
import { type RunRequest, startRun } from './runs.ts';
import { extractionSettings } from './settings.ts';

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
    // Where the tenant's engine lacks standing consent, a retry that names none uses the local one.
    const values = runValues ?? (await consentedRun(tx, tenant, extractionSettings(tenant).extractionEngine));
    return (await startRun(tx, moved, { actor: event.actor, values })).document;
  }
  await enqueueForDocument(tx, moved, scanDocumentJob, { documentId: moved.id });
  return moved;
}
