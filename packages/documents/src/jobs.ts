import { defineJob } from '@dpq/queue';
import { z } from 'zod';

const ofDocument = z.object({ documentId: z.uuid() });

export const scanDocumentJob = defineJob({ type: 'scan_document', lane: 'scan', payload: ofDocument });

export const extractDocumentJob = defineJob({
  type: 'extract_document',
  lane: 'extract',
  payload: ofDocument.extend({ extractionId: z.uuid() }),
});

export const classifyDocumentJob = defineJob({
  type: 'classify_document',
  lane: 'extract',
  payload: ofDocument.extend({
    extractionId: z.uuid(),
    /** The text has not changed, so fields that were read from it stand. */
    isRepeat: z.boolean().optional(),
  }),
});

/** The bytes of `documentId` were uploaded once more. */
export const reviewDuplicateJob = defineJob({
  type: 'review_duplicate',
  lane: 'extract',
  payload: ofDocument.extend({ uploadId: z.uuid(), uploaderId: z.uuid(), batchId: z.uuid().nullable() }),
});

/** Empties the store's prefix of a document that no longer exists. */
export const deleteObjectsJob = defineJob({ type: 'delete_objects', lane: 'deliver', payload: ofDocument });

/** Starts a closed batch's waiting documents, and finishes the batch once all have an outcome. */
export const advanceBatchJob = defineJob({
  type: 'drive_batch',
  lane: 'deliver',
  payload: z.object({ batchId: z.uuid() }),
});

/** Draws a page when somebody first looks at it. */
export const renderPreviewJob = defineJob({
  type: 'render_preview',
  lane: 'extract',
  payload: z.object({ documentId: z.uuid(), page: z.int().min(1) }),
});

/** Counts the pages of a document that has not been read, for an estimate. */
export const countPagesJob = defineJob({
  type: 'count_pages',
  lane: 'extract',
  payload: z.object({ documentId: z.uuid() }),
});
