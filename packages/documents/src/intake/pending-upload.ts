import { assertAddedFileFits, assertPagesLeft, getTenant, quotasInForce } from '@dpq/accounts';
import type { Actor } from '@dpq/audit';
import { now, type Tx } from '@dpq/db';
import { actorOf, type Viewer } from '../access/permissions.ts';
import type { Document } from '../document.ts';
import { auditDocument, moveDocument } from '../lifecycle/move.ts';
import { discardPendingUpload } from '../lifecycle/purge.ts';
import { cleanFileName } from '../metadata.ts';
import { admit, handOverSlot, slotOf } from './admission.ts';
import { type Arrival, arriveAsDuplicate, arriveAsNew, type Intake } from './arrival.ts';
import { createDocument } from './create-document.ts';
import { compareUpload } from './deduplicate.ts';
import { type Draft, draftDocument, type UploadOptions } from './draft.ts';
import type { FileFacts } from './inspect.ts';
import { assertSizeAllowed, uploadLimit } from './restrictions.ts';

/** An upload with no activity for this long is abandoned, and removed with its bytes. */
export const PENDING_UPLOAD_HOURS = 24;

/** A document whose bytes are still to come. It has no admission slot yet. */
export async function createPendingUpload(
  tx: Tx,
  draft: Draft,
  actor: Actor,
  file: Pick<Document, 'fileName' | 'size'> & Partial<Pick<Document, 'mediaType' | 'stackId' | 'stackPages'>>,
): Promise<Document> {
  const fileName = cleanFileName(file.fileName);
  const document = await createDocument(tx, draft, {
    ...file,
    fileName,
    status: 'PENDING_UPLOAD',
    stage: 'upload',
  });
  await auditDocument(tx, document, { event: 'DOCUMENT_UPLOAD_STARTED', actor, toStatus: 'PENDING_UPLOAD' });
  return document;
}

/** Admits an upload whose bytes come in later requests, and gives it a PENDING_UPLOAD document. */
export async function beginPendingUpload(
  tx: Tx,
  intake: Intake,
  viewer: Viewer,
  file: { fileName: string; size: number },
  options: UploadOptions,
): Promise<Document> {
  const tenant = await getTenant(tx, viewer.tenantId);
  assertSizeAllowed(file.size, uploadLimit(intake.maxUploadBytes, tenant));
  assertPagesLeft(await quotasInForce(tx, tenant));
  const draft = await draftDocument(tx, viewer, tenant, options);
  const { fileName, size } = file;
  const document = await createPendingUpload(tx, draft, actorOf(viewer), { fileName, size });
  await assertAddedFileFits(tx, tenant, size);
  await admit(tx, intake.readSettings, slotOf(draft, tenant));
  return document;
}

/** Takes in the bytes of a locked PENDING_UPLOAD document, which must be durable at `storageKey`. */
export async function finishPendingUpload(
  tx: Tx,
  intake: Intake,
  viewer: Viewer,
  pending: Document,
  file: FileFacts & { storageKey: string },
): Promise<Arrival> {
  const comparison = await compareUpload(tx, viewer, pending, file.sha256);
  if (comparison.duplicateOf) {
    const { id, tenantId } = pending;
    await discardPendingUpload(tx, pending, actorOf(viewer), 'duplicate');
    await tx
      .insertInto('documentAliases')
      .values({ id, tenantId, documentId: comparison.duplicateOf.id })
      .execute();
    return arriveAsDuplicate(tx, viewer, pending, comparison.duplicateOf);
  }

  const tenant = await getTenant(tx, viewer.tenantId);
  await handOverSlot(tx, intake.readSettings, slotOf(pending, tenant));
  const document = await moveDocument(tx, pending, 'PROCESSING', {
    event: 'DOCUMENT_UPLOADED',
    actor: actorOf(viewer),
    facts: { size: file.size, version: pending.version },
    changes: { ...file, canonical: comparison.canonical, stage: 'scan', processingStartedAt: now },
  });
  return arriveAsNew(tx, viewer, document);
}
