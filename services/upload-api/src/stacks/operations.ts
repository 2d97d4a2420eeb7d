import {
  actorOf,
  documentSchema,
  loadExtraction,
  lockFor,
  isSplit,
  RESULT_SHA256,
  SPLIT_STATES,
  viewOf,
  viewsOf,
} from '@dpq/documents';
import type { PageRange } from '@dpq/extraction';
import {
  CUT_REASONS,
  findPartUploader,
  findSuggestion,
  keepWhole,
  listParts,
  MAX_PARTS,
  mayBeStack,
  pageRangeSchema,
  splitStack,
  suggestParts,
} from '@dpq/stacks';
import { z } from 'zod';
import { documentInput } from '../documents/read.ts';
import { getForViewing } from '../extraction/viewing.ts';
import { defineOperation, type Operation } from '../operation.ts';

const splitSchema = z
  .object({
    splitState: z.enum(SPLIT_STATES).nullable(),
    ranges: z
      .array(pageRangeSchema)
      .describe('The suggested parts. One range of all pages suggests no split.'),
    cuts: z.array(
      z.object({
        page: z.int().describe('The first page of a suggested part after the first.'),
        reasons: z.array(z.enum(CUT_REASONS)),
        sure: z.boolean().describe('Automatic splitting needs every cut to be sure.'),
      }),
    ),
    parts: z
      .array(
        z.object({
          range: pageRangeSchema,
          id: z.uuid().nullable().describe('Null, as is `title`, if the caller may not read it.'),
          title: z.string().nullable(),
        }),
      )
      .describe('The documents that have been made of its pages.'),
  })
  .meta({ id: 'Split' });

const getSplit = defineOperation({
  id: 'getSplit',
  method: 'GET',
  path: '/documents/:documentId/split',
  summary: 'Get the suggested cuts of a stack, and its parts',
  tag: 'Stacks',
  permission: 'member',
  input: documentInput,
  output: splitSchema,
  errors: ['NOT_SCANNED', 'NOT_READY'],
  async handler({ caller, input, deps, transaction }) {
    const { stack, stored, parts, run } = await transaction(async (tx) => {
      const stack = await getForViewing(tx, caller, input.documentId, { content: 'split' });
      return {
        stack,
        stored: await findSuggestion(tx, deps, stack),
        parts: await listParts(tx, caller, stack),
        run: await tx
          .selectFrom('extractions')
          .select(['resultKey', RESULT_SHA256])
          .where('id', '=', stack.extractionId)
          .executeTakeFirstOrThrow(),
      };
    });
    const answer = { splitState: stack.splitState, parts };
    if (!mayBeStack(stack)) return { ...answer, ranges: [[1, stack.pageCount ?? 1]], cuts: [] };
    // Nothing is stored until enrichment has run.
    return { ...answer, ...(stored ?? (await suggestParts(await loadExtraction(deps, stack, run)))) };
  },
});

const splitDocument = defineOperation({
  id: 'splitDocument',
  method: 'POST',
  path: '/documents/:documentId/split',
  summary: 'Split a PDF or a TIFF into documents',
  description:
    'Each range becomes a document that is scanned and enriched like an upload, with the text of its pages. ' +
    'The original is kept and loses its fields. One range of all pages keeps the file whole, and gives its own id.',
  tag: 'Stacks',
  permission: 'member',
  input: documentInput.extend({
    ranges: z
      .array(pageRangeSchema)
      .min(1)
      .max(MAX_PARTS)
      .describe('They must not overlap, and may leave pages out.'),
  }),
  output: z.object({ items: z.array(documentSchema).describe('In the order of the ranges.') }),
  status: 202,
  errors: ['INVALID_TRANSITION', 'CONFLICT'],
  handler: ({ caller, input, commit }) =>
    commit(async (tx) => {
      const stack = await lockFor(tx, caller, 'edit', input.documentId);
      const ranges = input.ranges as PageRange[];
      const isWhole = ranges.length === 1 && ranges[0]![0] === 1 && ranges[0]![1] === stack.pageCount;
      if (isWhole && !isSplit(stack))
        return { items: [await viewOf(tx, await keepWhole(tx, caller, stack), caller)] };
      const uploader = (await findPartUploader(tx, stack)) ?? caller;
      const { parts } = await splitStack(tx, stack, ranges, { uploader, actor: actorOf(caller) });
      return { items: await viewsOf(tx, parts, caller) };
    }),
});

const keepDocumentWhole = defineOperation({
  id: 'keepDocumentWhole',
  method: 'DELETE',
  path: '/documents/:documentId/split',
  summary: 'Decline the suggested split, or undo a split',
  description: 'The file counts as one document again. Parts that were made of it go to the bin.',
  tag: 'Stacks',
  permission: 'member',
  input: documentInput,
  output: documentSchema,
  errors: ['INVALID_TRANSITION', 'CONFLICT', 'RETAINED', 'LEGAL_HOLD'],
  handler: ({ caller, input, commit }) =>
    commit(async (tx) => {
      const stack = await lockFor(tx, caller, 'edit', input.documentId);
      return viewOf(tx, await keepWhole(tx, caller, stack), caller);
    }),
});

export const stackOperations: Operation[] = [getSplit, splitDocument, keepDocumentWhole];
