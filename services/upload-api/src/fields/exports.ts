import { keysetPage } from '@dpq/db';
import { isStartedWithinLimit, tenantOf } from '@dpq/documents';
import {
  authorizeDownload,
  EXPORT_FORMATS,
  exportFilterSchema,
  getExport,
  openStream,
  requestExport,
} from '@dpq/exports';
import { fieldKeySchema } from '@dpq/fields';
import { pageInput, pageOf, rawReply } from '@dpq/http';
import { contentDisposition } from '@dpq/runtime';
import { z } from 'zod';
import { defineOperation, type Operation } from '../operation.ts';

const format = z.enum(['jsonl', 'parquet', 'csv']);

const duplicates = z
  .enum(['mark', 'omit'])
  .describe('An invoice that repeats another in the export gets `duplicateOf`, or is left out.');

const exportSchema = z
  .object({
    id: z.uuid(),
    format,
    duplicates,
    fields: z.array(z.string()),
    filter: z.record(z.string(), z.unknown()),
    status: z.enum(['queued', 'done', 'failed']),
    rowCount: z.int().nullable(),
    errorMessage: z.string().nullable(),
    createdAt: z.date(),
    finishedAt: z.date().nullable(),
    expiresAt: z.date(),
  })
  .meta({ id: 'Export' });

const exportInput = z.object({ exportId: z.uuid() });
const common = { tag: 'Exports', permission: 'member' } as const;

export const exportOperations: Operation[] = [
  defineOperation({
    ...common,
    id: 'createExport',
    permission: 'reader',
    method: 'POST',
    path: '/exports',
    summary: 'Export the fields of the documents that you may read',
    input: z.strictObject({
      format,
      filter: exportFilterSchema.default({}),
      duplicates: duplicates.default('mark'),
      fields: z
        .array(fieldKeySchema)
        .max(200)
        .default([])
        .overwrite((keys) => [...new Set(keys)])
        .describe(
          'Adds these fields as `field.<key>`, and the documents of every type that has one of them.',
        ),
    }),
    output: exportSchema,
    status: 202,
    errors: ['QUEUE_FULL'],
    handler: ({ caller, input, commit }) => commit((tx) => requestExport(tx, caller, input)),
  }),

  defineOperation({
    ...common,
    id: 'listExports',
    method: 'GET',
    path: '/exports',
    summary: 'List your exports, newest first',
    input: z.object(pageInput),
    output: pageOf(exportSchema),
    handler: ({ caller, input, transaction }) =>
      transaction((tx) =>
        keysetPage(
          tx
            .selectFrom('exports')
            .selectAll()
            .where('memberId', '=', caller.id)
            .where(isStartedWithinLimit(caller)),
          input,
          ['createdAt', 'id'],
        ),
      ),
  }),

  defineOperation({
    ...common,
    id: 'getExport',
    method: 'GET',
    path: '/exports/:exportId',
    summary: 'Get an export',
    input: exportInput,
    output: exportSchema,
    handler: ({ caller, input, transaction }) => transaction((tx) => getExport(tx, caller, input.exportId)),
  }),

  defineOperation({
    ...common,
    id: 'downloadExport',
    method: 'GET',
    path: '/exports/:exportId/content',
    summary: 'Download an export',
    description: 'Answers 410 once it holds a document that you can no longer read.',
    input: exportInput,
    produces: Object.values(EXPORT_FORMATS).map(({ mediaType }) => mediaType),
    errors: ['NOT_READY', 'GONE'],
    async handler({ caller, input, deps, transaction }) {
      const { key, format, createdAt } = await transaction(async (tx) => {
        const found = await getExport(tx, caller, input.exportId);
        return { ...found, key: await authorizeDownload(tx, caller, found) };
      });
      const cipher = await deps.keyring.contentCipher(tenantOf(caller));
      const fileName = `invoices-${createdAt.toISOString().slice(0, 10)}.${format}`;
      return rawReply(openStream(cipher, await deps.store.get(key), key), EXPORT_FORMATS[format].mediaType, {
        headers: { 'content-disposition': contentDisposition(fileName) },
      });
    },
  }),
];
