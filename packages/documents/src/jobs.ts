import { defineJob } from '@dpq/queue';
import { z } from 'zod';

const ofDocument = z.object({ documentId: z.uuid() });

export const scanDocumentJob = defineJob({ type: 'scan_document', lane: 'scan', payload: ofDocument });

/** Searches a file that an earlier release called clean for Office files with a password. */
export const inspectStoredJob = defineJob({ type: 'inspect_stored', lane: 'scan', payload: ofDocument });

/** Scans the hidden parts of a file that an earlier release called clean, and then lets its extraction go on. */
export const scanPartsJob = defineJob({
  type: 'scan_parts',
  lane: 'scan',
  payload: ofDocument.extend({ extractionId: z.uuid() }),
});

export const extractDocumentJob = defineJob({
  type: 'extract_document',
  lane: 'extract',
  payload: ofDocument.extend({ extractionId: z.uuid() }),
});

/**
 * Why a document is enriched: it has new text; it was changed; a person has confirmed or corrected something that
 * teaches; a person asked for every step again; or the steps are newer than its results.
 */
export const ENRICHMENT_CAUSES = ['extracted', 'changed', 'confirmed', 'requested', 'upgraded'] as const;
export type EnrichmentCause = (typeof ENRICHMENT_CAUSES)[number];

export const enrichDocumentJob = defineJob({
  // The name under which it was released. Such jobs carry `isRepeat` in place of a cause.
  type: 'classify_document',
  lane: 'extract',
  payload: ofDocument
    .extend({
      extractionId: z.uuid(),
      cause: z.enum(ENRICHMENT_CAUSES).optional(),
      isRepeat: z.boolean().optional(),
    })
    .transform(({ isRepeat, cause, ...ids }) => ({
      ...ids,
      cause: cause ?? (isRepeat ? 'changed' : 'extracted'),
    })),
});

/** The bytes of `documentId` were uploaded once more. */
export const repeatedUploadJob = defineJob({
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

/** Adds the recognised text to a copy of a scan when somebody first asks for that. */
export const writeSearchablePdfJob = defineJob({
  type: 'write_searchable_pdf',
  lane: 'extract',
  payload: z.object({ documentId: z.uuid() }),
});

/** Counts the pages of a document that has not been extracted, for an estimate. */
export const countPagesJob = defineJob({
  type: 'count_pages',
  lane: 'extract',
  payload: z.object({ documentId: z.uuid() }),
});
