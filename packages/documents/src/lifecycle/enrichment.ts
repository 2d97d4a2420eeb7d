import type { Actor } from '@dpq/audit';
import type { Tx } from '@dpq/db';
import { ApiError } from '@dpq/runtime';
import type { Document } from '../document.ts';
import { enqueueForDocument } from '../enqueue-for-document.ts';
import { enrichDocumentJob, type EnrichmentCause } from '../jobs.ts';
import { assertAllows } from './actions.ts';
import { auditDocument, updateDocument } from './move.ts';

/** Raise this when a step would improve stored documents. The scheduler then has them enriched again. */
export const ENRICHMENT_VERSION = 1;

/** Has a locked document's type, fields and review brought up to date with its text, if it has any. */
export async function requestEnrichment(
  tx: Tx,
  document: Document,
  cause: EnrichmentCause,
): Promise<Document> {
  const { id: documentId, extractionId } = document;
  if (!extractionId) return document;
  const pending = await updateDocument(tx, document, {
    enrichment: 'pending',
    enrichmentVersion: ENRICHMENT_VERSION,
  });
  const priority = cause === 'upgraded' ? 'bulk' : pending.priority;
  await enqueueForDocument(tx, { ...pending, priority }, enrichDocumentJob, {
    documentId,
    extractionId,
    cause,
  });
  return pending;
}

/** Runs every step again on a locked document, at a person's request. */
export async function enrichAgain(tx: Tx, document: Document, actor: Actor): Promise<Document> {
  assertAllows(document, 'edit');
  if (document.enrichment === 'pending')
    throw new ApiError('RUN_IN_PROGRESS', 'This document is being enriched already.');
  await auditDocument(tx, document, { event: 'DOCUMENT_ENRICHMENT_REQUESTED', actor });
  return requestEnrichment(tx, document, 'requested');
}
