import { getTenant } from '@dpq/accounts';
import { countAdmissionSlots, countDocuments } from '@dpq/documents';
import { reviewStats, reviewStatsSchema } from '@dpq/review';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';

const documentCountsSchema = z.object({
  total: z.int().describe('The view `all`, with the versions of a document counted once.'),
  ready: z.int().describe('The view `ready`.'),
  stored: z.int().describe('Waiting for a trigger or for consent.'),
  inProgress: z.int().describe('The view `processing`.'),
  retrying: z.int().describe('Those in progress that wait for a retry.'),
  failed: z.int().describe('The view `failed`: they need somebody to act.'),
});

const admissionSchema = z
  .object({
    limit: z.int(),
    taken: z.int().describe('At the limit, uploads get `QUEUE_FULL`.'),
    uploading: z.int().describe('Of those, the uploads whose bytes have not all arrived.'),
  })
  .describe('The admission slots of the whole tenant.');

export const getStats = defineOperation({
  id: 'getStats',
  method: 'GET',
  path: '/stats',
  summary: 'Count documents in progress and with problems, and open reviews',
  description: 'Admins get the counts of the whole tenant, others those of the documents that they may read.',
  tag: 'Documents',
  permission: 'member',
  output: z
    .object({ documents: documentCountsSchema, reviews: reviewStatsSchema, admission: admissionSchema })
    .meta({ id: 'Stats' }),
  handler: ({ caller, deps, transaction }) =>
    transaction(async (tx) => ({
      documents: await countDocuments(tx, caller),
      reviews: await reviewStats(tx, caller),
      admission: await countAdmissionSlots(tx, deps.readSettings, await getTenant(tx, caller.tenantId)),
    })),
});
