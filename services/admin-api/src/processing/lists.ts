import { activityOf } from '@dpq/documents';
import { csvReply, pageInput } from '@dpq/http';
import {
  explainWaiting,
  failedFilter,
  type HistoryEntry,
  historyFilter,
  listFailed,
  listFilter,
  listHistory,
  listInfected,
  listUnderWay,
  stageSchema,
} from '@dpq/operations';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import { documentsOf, failedSchema, historySchema, infectedSchema, processingSchema } from './schemas.ts';

const common = { method: 'GET', tag: 'Processing', permission: 'support' } as const;

export const listOperations = [
  defineOperation({
    ...common,
    id: 'listProcessing',
    path: '/processing/active',
    rpc: 'documentProcessing/listProcessing',
    summary: 'List the documents under way, oldest first',
    input: listFilter.extend({ stage: stageSchema.optional(), ...pageInput }),
    output: documentsOf(processingSchema),
    async handler({ input, deps }) {
      const { items, nextCursor } = await listUnderWay(deps.db, input);
      const ids = items.map(({ id }) => id);
      const reasonFor = await explainWaiting(deps, ids);
      const documents = items.map((document) => {
        const reprocessing = activityOf(document) === 'reprocessing';
        const startedAt =
          (reprocessing ? document.runCreatedAt : document.processingStartedAt) ?? document.createdAt;
        const elapsedSeconds = Math.max(0, Date.now() - startedAt.getTime()) / 1000;
        return { ...document, reprocessing, startedAt, elapsedSeconds, waitReason: reasonFor(document.id) };
      });
      return { documents, nextCursor };
    },
  }),

  defineOperation({
    ...common,
    id: 'listFailed',
    path: '/processing/failed',
    rpc: 'documentProcessing/listFailed',
    summary: 'List the documents that are retrying or need attention, latest failure first',
    input: failedFilter.extend(pageInput),
    output: documentsOf(failedSchema),
    async handler({ input, deps }) {
      const { items, nextCursor } = await listFailed(deps.db, input);
      const documents = items.map((document) => ({
        ...document,
        state: document.nextRetryAt ? ('retrying' as const) : ('needs_attention' as const),
      }));
      return { documents, nextCursor };
    },
  }),

  defineOperation({
    ...common,
    id: 'listInfected',
    path: '/processing/infected',
    rpc: 'documentProcessing/listInfected',
    summary: 'List the documents in quarantine, latest first',
    input: listFilter.extend({ signature: z.string().max(255).optional(), ...pageInput }),
    output: documentsOf(infectedSchema),
    async handler({ input, deps }) {
      const { items, nextCursor } = await listInfected(deps.db, input);
      const documents = items.map((document) => ({
        ...document,
        signature: document.scanSignature,
        engine: document.scanEngine,
        detectedAt: document.scannedAt,
        deletionAt: document.quarantineUntil,
      }));
      return { documents, nextCursor };
    },
  }),

  defineOperation({
    ...common,
    id: 'listHistory',
    path: '/processing/history',
    rpc: 'documentProcessing/listHistory',
    summary: 'List how processing ended, latest first',
    description: 'A document that was processed more than once has an entry for each time.',
    input: historyFilter.extend(pageInput),
    output: documentsOf(historySchema),
    async handler({ input, deps }) {
      const { items, nextCursor } = await listHistory(deps.db, input);
      return { documents: items, nextCursor };
    },
  }),

  defineOperation({
    ...common,
    id: 'exportHistory',
    path: '/processing/history/export',
    summary: 'Download the history as CSV',
    input: historyFilter,
    produces: ['text/csv'],
    handler: ({ input, deps }) =>
      csvReply<HistoryEntry>('processing-history', (page) => listHistory(deps.db, { ...input, ...page }), {
        documentId: (entry) => entry.id,
        tenant: (entry) => entry.tenant.slug,
        uploader: (entry) => entry.uploader.email,
        fileName: (entry) => entry.fileName,
        size: (entry) => entry.size,
        outcome: (entry) => entry.outcome,
        errorType: (entry) => entry.errorType,
        errorCode: (entry) => entry.errorCode,
        attempts: (entry) => entry.attempts,
        startedAt: (entry) => entry.startedAt,
        completedAt: (entry) => entry.completedAt,
        durationSeconds: (entry) => entry.durationSeconds,
      }),
  }),
];
