import { getRecord, listReaders, listRecords, recordFilterSchema, recordSchema } from '@dpq/custody';
import { nextCursor, pageInput, pageOf } from '@dpq/http';
import { z } from 'zod';
import { documentInput } from '../documents/read.ts';
import { defineOperation } from '../operation.ts';

const readerSchema = z
  .object({
    memberId: z.uuid(),
    name: z.string(),
    heldGrant: z.boolean().describe('They could read it, now or in the past.'),
    reads: z.int().describe('Audited views, downloads and uses of its fields.'),
    firstReadAt: z.date().nullable(),
    lastReadAt: z.date().nullable(),
  })
  .meta({ id: 'Reader' });

const common = { method: 'GET', tag: 'Custody', permission: 'manager' } as const;

export const recordOperations = [
  defineOperation({
    ...common,
    id: 'listRecords',
    path: '/records',
    summary: 'List who holds which document and until when, newest first',
    description:
      'Admins see every document, without its name. A manager sees those that they are custodian of.',
    input: recordFilterSchema.extend(pageInput),
    output: pageOf(recordSchema),
    handler: ({ caller, input, transaction }) => transaction((tx) => listRecords(tx, caller, input)),
  }),

  defineOperation({
    ...common,
    id: 'getRecord',
    path: '/records/:documentId',
    summary: 'Get who holds a document and until when',
    input: documentInput,
    output: recordSchema,
    handler: ({ caller, input, transaction }) => transaction((tx) => getRecord(tx, caller, input.documentId)),
  }),

  defineOperation({
    ...common,
    id: 'listReaders',
    path: '/records/:documentId/readers',
    summary: 'List everybody who has read a document or held a grant on it',
    input: documentInput,
    output: z.object({ items: z.array(readerSchema), nextCursor }),
    handler: ({ caller, input, transaction }) =>
      transaction(async (tx) => {
        const record = await getRecord(tx, caller, input.documentId);
        return { items: await listReaders(tx, record), nextCursor: null };
      }),
  }),
];
