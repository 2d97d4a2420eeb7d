import type { DocumentsTable } from '@dpq/db';
import type { Selectable } from 'kysely';

/** A row of `documents`. */
export type Document = Selectable<DocumentsTable>;

/** Serving and parsing depend on this alone, whatever the status. */
export function isClean(document: Pick<Document, 'scanVerdict'>): boolean {
  return document.scanVerdict === 'clean';
}

export function isRetrying(document: Pick<Document, 'nextRetryAt'>): boolean {
  return document.nextRetryAt !== null;
}

/** Whether a job will still take it further by itself. */
export function isInProgress(document: Pick<Document, 'status' | 'nextRetryAt'>): boolean {
  return document.status === 'PROCESSING' || isRetrying(document);
}

/** A later upload of the same file took its place, so it is not processed again. */
export function isReplaced(document: Pick<Document, 'status' | 'replacedAt'>): boolean {
  return document.replacedAt !== null && document.status !== 'ACTIVE';
}

/** Every object of a document lies under this prefix, and no other document's does. */
export function objectPrefix(document: Pick<Document, 'id' | 'tenantId'>): string {
  return `${document.tenantId}/${document.id}/`;
}

/** A key that nobody has written to. Each attempt takes its own, so none can overwrite the winner's. */
export function freshKey(document: Pick<Document, 'id' | 'tenantId'>, kind: string): string {
  return `${objectPrefix(document)}${kind}-${crypto.randomUUID()}`;
}
