import { type AuditEvent, recordEvent } from '@dpq/audit';
import { type DocumentsTable, type DocumentStatus, now, type Tx } from '@dpq/db';
import { Keyring } from '@dpq/keys';
import { indexKeysOf, reindexName } from '@dpq/search';
import type { RawBuilder, Updateable } from 'kysely';
import type { Document } from '../document.ts';
import { endProcessing, outcomeOfMove } from './outcomes.ts';
import { assertCanMove } from './transitions.ts';

type Columns = Omit<Updateable<DocumentsTable>, 'status' | 'title'>;

/** New values for any column but the status and the title, which `moveDocument` and `retitleDocument` change. */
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
  changes: DocumentChanges & { status?: DocumentStatus; title?: string },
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

/** The only way in which a title changes, so that the search index follows it. Lock the document first. */
export async function retitleDocument(
  tx: Tx,
  keyring: Keyring,
  document: Document,
  title: string,
): Promise<Document> {
  if (title === document.title) return document;
  const retitled = await write(tx, document.id, { title });
  const { codec } = await indexKeysOf(keyring, {
    id: document.tenantId,
    originManagerId: document.originManagerId,
  });
  await reindexName(tx, codec, retitled);
  return retitled;
}

/** The only way in which a status changes: checked against the table, and audited. Lock the document first. */
export async function moveDocument(
  tx: Tx,
  document: Document,
  to: DocumentStatus,
  { changes, ...event }: DocumentEvent & { changes?: DocumentChanges },
): Promise<Document> {
  assertCanMove(document.status, to);
  // Only an ACTIVE document is enriched, so leaving that status ends the work unfinished.
  const enrichment = document.enrichment === 'pending' ? 'failed' : undefined;
  const moved = await write(tx, document.id, { nextRetryAt: null, enrichment, ...changes, status: to });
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
