import type { Actor } from '@dpq/audit';
import { policyOf, type Tx } from '@dpq/db';
import { ApiError } from '@dpq/runtime';
import type { Document } from '../document.ts';
import { enqueueForDocument } from '../enqueue-for-document.ts';
import { enrichDocumentJob, type EnrichmentCause } from '../jobs.ts';
import { assertAllows } from './actions.ts';
import { auditDocument, updateDocument } from './move.ts';

/** Raise this when a step would improve stored documents. The scheduler then has them enriched again. */
export const ENRICHMENT_VERSION = 2;

/** A backfill yields to all other work. A lesson must not wait behind the batch that its document came in. */
const QUEUEING: Partial<Record<EnrichmentCause, Partial<Pick<Document, 'priority' | 'batchId'>>>> = {
  upgraded: { priority: 'bulk' },
  confirmed: { priority: 'standard', batchId: null },
};

/** Has a locked document's sender, type, fields and review brought up to date with its text, if it has any. */
export async function requestEnrichment(
  tx: Tx,
  document: Document,
  cause: EnrichmentCause,
): Promise<Document> {
  const { id: documentId, extractionId } = document;
  if (!extractionId) return document;
  const pending = await updateDocument(tx, document, {
    enrichment: 'pending',
    // Learning runs only some of the steps.
    enrichmentVersion: cause === 'confirmed' ? undefined : ENRICHMENT_VERSION,
  });
  await enqueueForDocument(tx, { ...pending, ...QUEUEING[cause] }, enrichDocumentJob, {
    documentId,
    extractionId,
    cause,
  });
  return pending;
}

/** Has what a person has just corrected, decided or assigned on a locked document learned for its sender. */
export async function requestLearning(tx: Tx, document: Document): Promise<Document> {
  if (!policyOf(document).hasMemory || document.status !== 'ACTIVE') return document;
  // Learning alone would report as done the steps that have failed.
  return requestEnrichment(tx, document, document.enrichment === 'failed' ? 'changed' : 'confirmed');
}

/** Runs every step again on a locked document, at a person's request. */
export async function enrichAgain(tx: Tx, document: Document, actor: Actor): Promise<Document> {
  assertAllows(document, 'edit');
  if (document.enrichment === 'pending')
    throw new ApiError('RUN_IN_PROGRESS', 'This document is being enriched already.');
  await auditDocument(tx, document, { event: 'DOCUMENT_ENRICHMENT_REQUESTED', actor });
  return requestEnrichment(tx, await updateDocument(tx, document, { awaitsFiling: true }), 'requested');
}
