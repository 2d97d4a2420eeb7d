import type { Actor } from '@dpq/audit';
import type { Tx } from '@dpq/db';
import { ApiError } from '@dpq/runtime';
import { type Document, isClean } from '../document.ts';
import { AT_REST, moveDocument, NO_ERROR } from '../lifecycle/move.ts';
import { stopWork } from '../lifecycle/stop-work.ts';
import { assertNotReplaced } from './retry.ts';

/** Clears the failure of a locked, clean document, which then waits for a new trigger. */
export async function resetToStored(tx: Tx, document: Document, actor: Actor): Promise<Document> {
  if (document.status !== 'PROCESSING_FAILED') {
    throw new ApiError(
      'INVALID_TRANSITION',
      `Only a failed document can be reset; this one is ${document.status}.`,
    );
  }
  if (!isClean(document)) {
    throw new ApiError('NOT_SCANNED', 'This file has not passed the malware scan. Retry it instead.');
  }
  assertNotReplaced(document);
  await stopWork(tx, document);
  return moveDocument(tx, document, 'STORED', {
    event: 'DOCUMENT_STORED',
    actor,
    facts: { reset: true },
    changes: { ...AT_REST, ...NO_ERROR, attemptCount: 0 },
  });
}
