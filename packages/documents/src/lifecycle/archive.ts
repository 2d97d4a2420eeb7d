import type { Actor } from '@dpq/audit';
import { now, policyOf, type Tx } from '@dpq/db';
import { ApiError } from '@dpq/runtime';
import { type Document, isClean, isInProgress } from '../document.ts';
import { classifyAgain } from './classify-again.ts';
import {
  AT_REST,
  auditDocument,
  type DocumentEvent,
  moveDocument,
  NO_ERROR,
  updateDocument,
} from './move.ts';
import { assertDeletable, discardPendingUpload } from './purge.ts';
import { stopWork } from './stop-work.ts';
import { hasNewerActiveVersion, supersedeOlderVersions } from './versions.ts';

/** How long an archived document can be restored before it is purged. */
export const ARCHIVE_GRACE_DAYS = 30;

/** Ends work on a locked document and archives it. A clean custodial one becomes STORED instead. */
export async function setAside(
  tx: Tx,
  document: Document,
  reason: NonNullable<Document['archiveReason']>,
  event: DocumentEvent,
): Promise<Document> {
  const result =
    policyOf(document).hasCustodians && isClean(document)
      ? await moveDocument(tx, document, 'STORED', { ...event, changes: { ...AT_REST, ...NO_ERROR } })
      : await moveDocument(tx, document, 'ARCHIVED', {
          ...event,
          changes: { ...AT_REST, archivedAt: now, archiveReason: reason },
        });
  await stopWork(tx, document);
  return result;
}

/** Stops whatever is under way. Gives null when that removed the document, whose bytes had not arrived. */
export async function cancelDocument(tx: Tx, document: Document, actor: Actor): Promise<Document | null> {
  const event = { event: 'DOCUMENT_PROCESSING_CANCELLED', actor } as const;
  if (document.status === 'PENDING_UPLOAD') {
    await discardPendingUpload(tx, document, actor, 'cancelled');
    return null;
  }
  if (isInProgress(document)) return setAside(tx, document, 'cancelled', event);
  if (document.status !== 'ACTIVE' || document.stage === null) {
    throw new ApiError('INVALID_TRANSITION', `Nothing is under way on this ${document.status} document.`);
  }
  await stopWork(tx, document);
  // What was still to follow the last good reading has been cancelled too.
  await classifyAgain(tx, document);
  await auditDocument(tx, document, event);
  return updateDocument(tx, document, AT_REST);
}

/** A user's delete: into the bin, from which a clean document can be restored. */
export async function archiveDocument(tx: Tx, document: Document, actor: Actor): Promise<Document | null> {
  if (document.status === 'PENDING_UPLOAD') return cancelDocument(tx, document, actor);
  assertDeletable(document);
  return setAside(tx, document, 'deleted', { event: 'DOCUMENT_ARCHIVED', actor });
}

export async function restoreDocument(tx: Tx, document: Document, actor: Actor): Promise<Document> {
  if (document.status !== 'ARCHIVED' || !document.archivedAt) {
    throw new ApiError('INVALID_TRANSITION', `A document that is ${document.status} cannot be restored.`);
  }
  if (!isClean(document)) {
    throw new ApiError('INVALID_TRANSITION', 'This document never passed the scan. Upload it again.');
  }
  // Cancelling archives even what must be kept. That is not purged, so it must not be stuck in the bin either.
  const isKept = document.legalHold || document.retained;
  if (!isKept && Date.now() - document.archivedAt.getTime() > ARCHIVE_GRACE_DAYS * 86_400_000) {
    throw new ApiError('INVALID_TRANSITION', `It was archived more than ${ARCHIVE_GRACE_DAYS} days ago.`);
  }

  const unlessSuperseded = document.extractionId ? 'ACTIVE' : 'STORED';
  const to = (await hasNewerActiveVersion(tx, document)) ? 'SUPERSEDED' : unlessSuperseded;
  const restored = await moveDocument(tx, document, to, {
    event: 'DOCUMENT_RESTORED',
    actor,
    changes: { ...NO_ERROR, archivedAt: null, archiveReason: null },
  });
  if (to === 'ACTIVE') {
    await supersedeOlderVersions(tx, restored);
    // Archiving cancelled whatever was still to follow its reading.
    await classifyAgain(tx, restored);
  }
  return restored;
}
