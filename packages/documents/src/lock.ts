import type { Tx } from '@dpq/db';
import type { Document } from './document.ts';

/**
 * Locks a document for the rest of the transaction and returns its current row. Lock before any job.
 *
 * The series is locked first. That orders everything that touches several versions, or their grants.
 */
export function lockDocument(tx: Tx, documentId: string): Promise<Document | undefined> {
  return tx
    .selectFrom('documentSeries')
    .innerJoin('documents', 'documents.seriesId', 'documentSeries.id')
    .selectAll('documents')
    .where('documents.id', '=', documentId)
    .forNoKeyUpdate()
    .executeTakeFirst();
}
