import type { Actor } from '@dpq/audit';
import type { Tx } from '@dpq/db';
import type { Document } from '../document.ts';
import { assertAllows } from '../lifecycle/actions.ts';
import { moveDocument, NO_ERROR, NO_STAGE } from '../lifecycle/move.ts';
import { stopWork } from '../lifecycle/stop-work.ts';

/** Clears the failure of a locked, clean document, which then waits for a new trigger. */
export async function resetToStored(tx: Tx, document: Document, actor: Actor): Promise<Document> {
  assertAllows(document, 'reset');
  await stopWork(tx, document);
  return moveDocument(tx, document, 'STORED', {
    event: 'DOCUMENT_STORED',
    actor,
    facts: { reset: true },
    changes: { ...NO_STAGE, ...NO_ERROR, attemptCount: 0 },
  });
}
