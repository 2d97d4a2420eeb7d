import type { Actor } from '@dpq/audit';
import { now, policyOf, type Tx } from '@dpq/db';
import { isProcessing } from '../activity.ts';
import { type Document, isClean } from '../document.ts';
import { assertAllows } from './actions.ts';
import { requestEnrichment } from './enrichment.ts';
import {
  auditDocument,
  type DocumentEvent,
  moveDocument,
  NO_ERROR,
  NO_STAGE,
  updateDocument,
} from './move.ts';
import { discardPendingUpload } from './purge.ts';
import { stopWork } from './stop-work.ts';
import { hasNewerActiveVersion, supersedeOlderVersions } from './versions.ts';

/** Ends work on a locked document and archives it. A clean custodial one becomes STORED instead. */
export async function stopAndArchive(
  tx: Tx,
  document: Document,
  reason: NonNullable<Document['archiveReason']>,
  event: DocumentEvent,
): Promise<Document> {
  const result =
    policyOf(document).hasCustodians && isClean(document)
      ? await moveDocument(tx, document, 'STORED', { ...event, changes: { ...NO_STAGE, ...NO_ERROR } })
      : await moveDocument(tx, document, 'ARCHIVED', {
          ...event,
          changes: { ...NO_STAGE, archivedAt: now, archiveReason: reason },
        });
  await stopWork(tx, document);
  return result;
}

/** Stops whatever is under way. Gives null when that removed the document, whose bytes had not arrived. */
export async function cancelDocument(tx: Tx, document: Document, actor: Actor): Promise<Document | null> {
  assertAllows(document, 'cancel');
  const event = { event: 'DOCUMENT_PROCESSING_CANCELLED', actor } as const;
  if (document.status === 'PENDING_UPLOAD') {
    await discardPendingUpload(tx, document, actor, 'cancelled');
    return null;
  }
  if (isProcessing(document)) return stopAndArchive(tx, document, 'cancelled', event);

  await stopWork(tx, document);
  // The enrichment of the text that still serves may have been cancelled too.
  await requestEnrichment(tx, document, 'changed');
  await auditDocument(tx, document, event);
  return updateDocument(tx, document, NO_STAGE);
}

/** A user's delete: into the bin, from which a clean document can be restored. */
export async function archiveDocument(tx: Tx, document: Document, actor: Actor): Promise<Document | null> {
  if (document.status === 'PENDING_UPLOAD') return cancelDocument(tx, document, actor);
  assertAllows(document, 'delete');
  return stopAndArchive(tx, document, 'deleted', { event: 'DOCUMENT_ARCHIVED', actor });
}

export async function restoreDocument(tx: Tx, document: Document, actor: Actor): Promise<Document> {
  assertAllows(document, 'restore');

  const unlessSuperseded = document.extractionId ? 'ACTIVE' : 'STORED';
  const to = (await hasNewerActiveVersion(tx, document)) ? 'SUPERSEDED' : unlessSuperseded;
  const restored = await moveDocument(tx, document, to, {
    event: 'DOCUMENT_RESTORED',
    actor,
    changes: { ...NO_ERROR, archivedAt: null, archiveReason: null },
  });
  if (to !== 'ACTIVE') return restored;
  await supersedeOlderVersions(tx, restored);
  // Archiving cancelled any enrichment that was under way.
  return requestEnrichment(tx, restored, 'changed');
}
