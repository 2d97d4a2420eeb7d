import { ENRICHMENT_CAUSES, FIELD_ENGINES } from '@dpq/documents';
import { defineJob } from '@dpq/queue';
import { z } from 'zod';

const ofDocument = z.object({ documentId: z.uuid() });
const cause = z.enum(ENRICHMENT_CAUSES).default('changed');

export const extractFieldsJob = defineJob({
  type: 'extract_fields',
  lane: 'extract',
  payload: ofDocument.extend({
    cause,
    /** Someone asked for this extraction, so no cached one will do. */
    fresh: z.boolean(),
    /** Left out, the tenant's standing consent decides. */
    engine: z.enum(FIELD_ENGINES).optional(),
    /** Who agreed to send this one document to a language model. */
    consentedBy: z.uuid().optional(),
  }),
});

export const writeResultFilesJob = defineJob({
  type: 'write_result_files',
  lane: 'extract',
  payload: ofDocument,
});

export const splitAttachmentsJob = defineJob({
  type: 'split_attachments',
  lane: 'extract',
  payload: ofDocument.extend({ cause }),
});

export const discardValuesJob = defineJob({
  type: 'discard_field_values',
  lane: 'extract',
  payload: z.object({ documentIds: z.array(z.uuid()), keys: z.array(z.string()) }),
});
