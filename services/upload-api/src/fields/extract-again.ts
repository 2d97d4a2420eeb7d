import { getTenant } from '@dpq/accounts';
import { findDocumentType } from '@dpq/classification';
import type { Tx } from '@dpq/db';
import {
  assertAllows,
  assertConfigured,
  costCents,
  type Document,
  enqueueForDocument,
  FIELD_ENGINES,
  getServable,
  isConfigured,
  isOutside,
  lockFor,
  updateDocument,
} from '@dpq/documents';
import { type ConsentScope, endRemoval, extractFieldsJob, hasFieldConsent } from '@dpq/fields';
import { MODEL_SOURCES } from '@dpq/invoices';
import { ApiError } from '@dpq/runtime';
import { z } from 'zod';
import { documentInput } from '../documents/read.ts';
import { defineOperation } from '../operation.ts';

async function scopeOf(tx: Tx, { tenantId, docType }: Document): Promise<ConsentScope> {
  const type = docType === null ? undefined : await findDocumentType(tx, docType);
  return { tenant: await getTenant(tx, tenantId), type };
}

export const estimateFields = defineOperation({
  id: 'estimateFields',
  method: 'GET',
  path: '/documents/:documentId/fields/estimate',
  summary: 'Estimate what it costs to have a language model extract the fields',
  tag: 'Fields',
  permission: 'member',
  input: documentInput.extend({ engine: z.enum(MODEL_SOURCES).default('gemini') }),
  output: z.object({
    available: z.boolean().describe('Whether the engine is configured.'),
    model: z.string(),
    pages: z.int(),
    costCents: z.int(),
    needsConsent: z
      .boolean()
      .describe('False when the tenant has given a standing consent that covers this document.'),
  }),
  handler: ({ caller, input: { documentId, engine }, deps: { config }, transaction }) =>
    transaction(async (tx) => {
      const document = await getServable(tx, caller, documentId);
      const pages = document.pageCount ?? 1;
      return {
        available: isConfigured(config, engine),
        model: { gemini: config.DPQ_GEMINI_MODEL, openai: config.DPQ_OPENAI_MODEL ?? '' }[engine],
        pages,
        costCents: costCents(config, engine, pages),
        needsConsent: !(await hasFieldConsent(tx, await scopeOf(tx, document), engine)),
      };
    }),
});

export const rereadFields = defineOperation({
  id: 'rereadFields',
  method: 'POST',
  path: '/documents/:documentId/fields/extractions',
  summary: 'Extract the fields again',
  description: 'Works on any ACTIVE document, whatever its type. Corrected fields keep their values.',
  tag: 'Fields',
  permission: 'member',
  input: documentInput.extend({
    engine: z
      .enum(FIELD_ENGINES)
      .optional()
      .describe('By default a language model that has standing consent, else `builtin`.'),
    consent: z.boolean().default(false).describe('Agrees to send this document to the engine.'),
  }),
  output: z.object({ documentId: z.uuid() }),
  status: 202,
  errors: ['CONSENT_REQUIRED', 'NOT_CONFIGURED', 'INVALID_TRANSITION'],
  handler: ({ caller, input: { documentId, engine, consent }, deps, commit }) =>
    commit(async (tx) => {
      const document = await lockFor(tx, caller, 'extract', documentId);
      assertAllows(document, 'edit');
      if (engine) assertConfigured(deps.config, engine);
      if (engine && !(await hasFieldConsent(tx, await scopeOf(tx, document), engine, consent))) {
        throw new ApiError(
          'CONSENT_REQUIRED',
          `This sends the document to ${engine}. Get the estimate, then repeat with consent: true.`,
        );
      }
      const consentedBy = engine && isOutside(engine) && consent ? caller.id : undefined;
      await endRemoval(tx, document.id);
      await enqueueForDocument(tx, document, extractFieldsJob, {
        documentId: document.id,
        fresh: true,
        engine,
        consentedBy,
      });
      await updateDocument(tx, document, { enrichment: 'pending' });
      return { documentId: document.id };
    }),
});
