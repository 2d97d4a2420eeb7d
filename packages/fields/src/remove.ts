import type { Actor } from '@dpq/audit';
import type { Tx } from '@dpq/db';
import { assertAllows, auditDocument, type Document } from '@dpq/documents';
import { ApiError } from '@dpq/runtime';

/** Removes the fields of a locked document with their corrections. The orphan sweep deletes their files. */
export async function removeFields(
  tx: Tx,
  document: Document,
  actor: Actor,
  { revision }: { revision: number },
): Promise<void> {
  const { id: documentId, tenantId, docType } = document;
  assertAllows(document, 'edit');
  if (document.legalHold) throw new ApiError('LEGAL_HOLD', 'This document is under a legal hold.');

  await tx.deleteFrom('invoices').where('documentId', '=', documentId).execute();
  await tx
    .deleteFrom('derivedFiles')
    .where('documentId', '=', documentId)
    .where('kind', '=', 'fields')
    .execute();
  const removal = { revision, docType, inForce: true };
  await tx
    .insertInto('removedFields')
    .values({ documentId, tenantId, ...removal })
    .onConflict((conflict) => conflict.column('documentId').doUpdateSet(removal))
    .execute();
  await auditDocument(tx, document, { event: 'DOCUMENT_FIELDS_REMOVED', actor, facts: { revision } });
}

export async function removeStoredFields(tx: Tx, document: Document, actor: Actor): Promise<void> {
  const stored = await tx
    .selectFrom('invoices')
    .select('revision')
    .where('documentId', '=', document.id)
    .executeTakeFirst();
  if (stored) await removeFields(tx, document, actor, stored);
}

export async function areFieldsRemoved(tx: Tx, documentId: string): Promise<boolean> {
  const removal = await tx
    .selectFrom('removedFields')
    .select('inForce')
    .where('documentId', '=', documentId)
    .executeTakeFirst();
  return removal?.inForce ?? false;
}

/** Lets a locked document have fields again, because a person asks for them. */
export async function endRemoval(tx: Tx, documentId: string): Promise<void> {
  await tx
    .updateTable('removedFields')
    .set({ inForce: false })
    .where('documentId', '=', documentId)
    .execute();
}

/** A person who gives a document another type that has fields wants them back. The classifier's word is not enough. */
export async function endRemovalIfRetyped(
  tx: Tx,
  { id, docType, docTypeLocked }: Document,
  typeHasFields: boolean,
): Promise<void> {
  await tx
    .updateTable('removedFields')
    .set({ docType, inForce: !(docTypeLocked && typeHasFields) })
    .where('documentId', '=', id)
    .where('inForce', '=', true)
    .where('docType', 'is distinct from', docType)
    .execute();
}
