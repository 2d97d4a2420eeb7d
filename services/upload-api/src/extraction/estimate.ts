import { getTenant, type MemberCaller } from '@dpq/accounts';
import type { Engine } from '@dpq/db';
import {
  assertConfigured,
  billablePages,
  costCents,
  countPagesJob,
  EXTRACTION_ENGINES,
  extractionSettings,
  getReadable,
  hasConsent,
  isClean,
  isOutside,
} from '@dpq/documents';
import { z } from 'zod';
import type { Dependencies } from '../dependencies.ts';
import { documentInput } from '../documents/read.ts';
import { defineOperation } from '../operation.ts';
import { askWorker, type WaitingRequest } from './ask-worker.ts';

export const engineInput = z
  .enum(EXTRACTION_ENGINES)
  .optional()
  .describe("By default, the tenant's `extractionEngine`.");

const estimateSchema = z
  .object({
    engine: z.enum(EXTRACTION_ENGINES),
    pages: z.int(),
    pagesCounted: z.boolean().describe('False if `pages` is reckoned from the size, at one for 100 KB.'),
    costCents: z.int(),
    leavesSystem: z.boolean(),
    consentRequired: z.boolean().describe('It leaves the system, and the tenant has no standing consent.'),
  })
  .meta({ id: 'ExtractionEstimate' });

type Estimate = z.output<typeof estimateSchema>;

interface EstimateRequest extends WaitingRequest {
  caller: MemberCaller;
  deps: Dependencies;
  input: { documentId: string; engine?: Engine | undefined };
}

export async function estimate({ caller, deps, input, ...request }: EstimateRequest): Promise<Estimate> {
  const look = () =>
    request.transaction(async (tx) => {
      const document = await getReadable(tx, caller, input.documentId);
      const tenant = await getTenant(tx, caller.tenantId);
      const engine = input.engine ?? extractionSettings(tenant).extractionEngine;
      return { document, engine, consented: hasConsent(tenant, engine) };
    });

  const { engine, consented, ...first } = await look();
  let { document } = first;
  assertConfigured(deps.config, engine);
  if (isOutside(engine)) {
    // Pages are money here, so they are counted if nothing has done that yet.
    if (isClean(document) && document.pageCount === null && document.extractionId === null) {
      await askWorker(request, document, countPagesJob, { documentId: document.id });
      ({ document } = await look());
    }
  }
  const pages = billablePages(document);
  return {
    engine,
    pages,
    pagesCounted: document.pageCount !== null,
    costCents: costCents(deps.config, engine, pages),
    leavesSystem: isOutside(engine),
    consentRequired: !consented,
  };
}

export const estimateExtraction = defineOperation({
  id: 'estimateExtraction',
  method: 'GET',
  path: '/documents/:documentId/extractions/estimate',
  summary: 'Estimate the pages and cost of extracting a document',
  tag: 'Extraction',
  permission: 'member',
  input: documentInput.extend({ engine: engineInput }),
  output: estimateSchema,
  errors: ['NOT_CONFIGURED'],
  handler: estimate,
});
