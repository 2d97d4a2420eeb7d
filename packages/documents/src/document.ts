import type { DocumentsTable } from '@dpq/db';
import type { Selectable } from 'kysely';

/** A row of `documents`. */
export type Document = Selectable<DocumentsTable>;

/** Serving and parsing depend on this alone, whatever the status. */
export function isClean(document: Pick<Document, 'scanVerdict'>): boolean {
  return document.scanVerdict === 'clean';
}

/** It failed or was deleted, and the same file was then uploaded again. It is never processed again. */
export function isReplaced(document: Pick<Document, 'status' | 'replacedAt'>): boolean {
  return document.replacedAt !== null && document.status !== 'ACTIVE';
}

/** The ways in which a document can have come in. */
export const DOCUMENT_SOURCES = [
  'upload',
  'watched_folder',
  'mailbox',
  'drive',
  'split',
  'attachment',
  'archive',
] as const;

export const SPLIT_STATES = ['suggested', 'declined', 'split', 'failed'] as const;

/** A stack whose pages have become documents of their own. It is kept as their original, and is not enriched. */
export function isSplit({ splitState }: Pick<Document, 'splitState'>): boolean {
  return splitState === 'split' || splitState === 'failed';
}

/** Every object of a document lies under this prefix, and no other document's does. */
export function objectPrefix(document: Pick<Document, 'id' | 'tenantId'>): string {
  return `${document.tenantId}/${document.id}/`;
}

/** A key that nobody has written to. Each attempt takes its own, so none can overwrite the winner's. */
export function freshKey(document: Pick<Document, 'id' | 'tenantId'>, kind: string): string {
  return `${objectPrefix(document)}${kind}-${crypto.randomUUID()}`;
}
