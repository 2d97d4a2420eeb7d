import { keysetPage } from '@dpq/db';
import {
  EXTRACTION_ENGINES,
  getReadable,
  isOutside,
  readDerivedFile,
  RESULT_SHA256,
  readsEverything,
  type Run,
  type Viewer,
} from '@dpq/documents';
import { ENGINE_VERSION } from '@dpq/extraction';
import { pageInput, pageOf, rawReply } from '@dpq/http';
import { ApiError } from '@dpq/runtime';
import { z } from 'zod';
import { documentInput } from '../documents/read.ts';
import { defineOperation } from '../operation.ts';
import { getForViewing } from './viewing.ts';

const runSchema = z
  .object({
    id: z.uuid(),
    status: z.enum(['queued', 'running', 'succeeded', 'failed', 'cancelled']),
    current: z.boolean().describe('Its result is the one that serves.'),
    engine: z.enum(EXTRACTION_ENGINES),
    outdated: z.boolean().describe('An older version of the local engine gave its result.'),
    reprocess: z.boolean(),
    triggeredBy: z.object({ type: z.enum(['member', 'staff', 'system']), id: z.uuid().nullable() }),
    consent: z
      .object({ type: z.enum(['run', 'standing']), by: z.uuid().nullable(), at: z.date().nullable() })
      .nullable(),
    method: z.enum(['text', 'ocr', 'mixed']).nullable(),
    languages: z.array(z.string()).nullable(),
    confidence: z.number().nullable().describe('Of the recognised text, from 0 to 1.'),
    estimatedPages: z.int().nullable(),
    estimatedCostCents: z.int().nullable(),
    pages: z.int().nullable(),
    ocrPages: z.int().nullable(),
    recognizers: z
      .object({ paddle: z.int().optional(), tesseract: z.int().optional() })
      .nullable()
      .describe('How many pages each OCR engine recognised.'),
    chunkCount: z.int().nullable(),
    costCents: z
      .int()
      .nullable()
      .describe('A reused result is free, so for an outside engine this is null whenever `cached` is.'),
    cached: z
      .boolean()
      .nullable()
      .describe('It reused the result of identical bytes. Null unless the caller can read every document.'),
    error: z.object({ code: z.string(), message: z.string() }).nullable(),
    createdAt: z.date(),
    startedAt: z.date().nullable(),
    finishedAt: z.date().nullable(),
  })
  .meta({ id: 'Extraction' });

function viewOfRun(run: Run, currentId: string | null, viewer: Viewer): z.output<typeof runSchema> {
  const { consentType, errorCode, errorMessage } = run;
  // A cache hit says that somebody else holds the same file.
  const showsReuse = readsEverything(viewer);
  return {
    ...run,
    current: run.id === currentId,
    outdated: run.status === 'succeeded' && run.engine === 'local' && run.engineVersion < ENGINE_VERSION,
    triggeredBy: { type: run.triggeredByType, id: run.triggeredBy },
    consent: consentType && { type: consentType, by: run.consentedBy, at: run.consentedAt },
    costCents: showsReuse || !isOutside(run.engine) ? run.costCents : null,
    cached: showsReuse ? run.cached : null,
    error: errorCode && errorMessage ? { code: errorCode, message: errorMessage } : null,
  };
}

export const listExtractions = defineOperation({
  id: 'listExtractions',
  method: 'GET',
  path: '/documents/:documentId/extractions',
  summary: "List a document's runs, newest first",
  tag: 'Extraction',
  permission: 'member',
  input: documentInput.extend(pageInput),
  output: pageOf(runSchema),
  handler: ({ caller, input, transaction }) =>
    transaction(async (tx) => {
      const document = await getReadable(tx, caller, input.documentId);
      const runs = tx.selectFrom('extractions').selectAll().where('documentId', '=', document.id);
      const page = await keysetPage(runs, input, ['createdAt', 'id']);
      return { ...page, items: page.items.map((run) => viewOfRun(run, document.extractionId, caller)) };
    }),
});

export const getElements = defineOperation({
  id: 'getElements',
  method: 'GET',
  path: '/documents/:documentId/elements',
  summary: 'Get the typed elements that a run found',
  tag: 'Extraction',
  permission: 'member',
  input: documentInput.extend({
    extractionId: z.uuid().optional().describe('An earlier run; by default the one that serves.'),
  }),
  produces: ['application/json'],
  errors: ['NOT_SCANNED', 'NOT_READY'],
  async handler({ caller, input, deps, transaction }) {
    const [document, run] = await transaction(async (tx) => {
      const found = await getForViewing(tx, caller, input.documentId, { content: 'elements' });
      const result = tx
        .selectFrom('extractions')
        .select(['resultKey', RESULT_SHA256])
        .where('documentId', '=', found.id)
        .where('id', '=', input.extractionId ?? found.extractionId);
      return [found, await result.executeTakeFirst()] as const;
    });
    if (!run?.resultKey) throw new ApiError('NOT_FOUND', 'No run with this id has given a result.');
    const json = await readDerivedFile(deps, document, {
      kind: 'elements',
      key: run.resultKey,
      sha256: run.resultSha256,
    });
    return rawReply(json, 'application/json');
  },
});
