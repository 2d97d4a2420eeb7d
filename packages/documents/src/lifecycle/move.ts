import { type AuditEvent, recordEvent } from '@dpq/audit';
import { type DocumentsTable, type DocumentStatus, now, type Tx } from '@dpq/db';
import type { RawBuilder, Updateable } from 'kysely';
import type { Document } from '../document.ts';
import { endProcessing, outcomeOfMove } from './outcomes.ts';
import { assertCanMove } from './transitions.ts';

type Columns = Omit<Updateable<DocumentsTable>, 'status'>;

/** New values for any column but the status. */
export type DocumentChanges = { [Name in keyof Columns]: Columns[Name] | RawBuilder<Columns[Name]> };

export type DocumentEvent = Omit<AuditEvent, 'tenantId' | 'documentId' | 'originManagerId'>;

export function auditDocument(
  tx: Tx,
  document: Pick<Document, 'id' | 'tenantId' | 'originManagerId'>,
  event: DocumentEvent,
): Promise<void> {
  const { id: documentId, tenantId, originManagerId } = document;
  return recordEvent(tx, { ...event, tenantId, documentId, originManagerId });
}

function write(
  tx: Tx,
  id: string,
  changes: DocumentChanges & { status?: DocumentStatus },
): Promise<Document> {
  return tx
    .updateTable('documents')
    .set({ ...changes, updatedAt: now })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function updateDocument(
  tx: Tx,
  document: Pick<Document, 'id'>,
  changes: DocumentChanges,
): Promise<Document> {
  return write(tx, document.id, changes);
}

/** The only way in which a status changes: checked against the table, and audited. Lock the document first. */
export async function moveDocument(
  tx: Tx,
  document: Document,
  to: DocumentStatus,
  { changes, ...event }: DocumentEvent & { changes?: DocumentChanges },
): Promise<Document> {
  assertCanMove(document.status, to);
  const moved = await write(tx, document.id, { nextRetryAt: null, ...changes, status: to });
  await auditDocument(tx, document, { ...event, fromStatus: document.status, toStatus: to });
  const outcome = outcomeOfMove(document.status, to, event.event);
  if (outcome)
    await endProcessing(tx, outcome, { before: document, after: moved, reason: event.note?.reason });
  return moved;
}

export const NO_ERROR = {
  errorType: null,
  errorCode: null,
  errorMessage: null,
  errorStack: null,
  failedAt: null,
} as const satisfies DocumentChanges;

/** For a document on which nothing more is to be done. */
export const NO_STAGE = { stage: null, progress: null } as const satisfies DocumentChanges;
