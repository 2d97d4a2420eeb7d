import { recordAccountEvent } from '@dpq/accounts';
import { DAMAGES } from '@dpq/documents';
import { pageInput } from '@dpq/http';
import { listDamaged, listFilter, requestVerification } from '@dpq/operations';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import { documentsOf, listedSchema } from './schemas.ts';

const damagedSchema = listedSchema
  .extend({
    damage: z.enum(DAMAGES).nullable(),
    damagedAt: z.date().nullable().describe('When it was found.'),
    storageKey: z.string().nullable().describe('The object to put back from a backup.'),
    sha256: z.string().nullable(),
  })
  .meta({ id: 'DamagedDocument' });

const common = { tag: 'Processing', permission: 'support' } as const;

export const damageOperations = [
  defineOperation({
    ...common,
    id: 'listDamaged',
    method: 'GET',
    path: '/processing/damaged',
    summary: 'List the documents whose stored files are damaged, latest first',
    input: listFilter.extend(pageInput),
    output: documentsOf(damagedSchema),
    async handler({ input, deps }) {
      const { items, nextCursor } = await listDamaged(deps.db, input);
      return { documents: items, nextCursor };
    },
  }),

  defineOperation({
    ...common,
    id: 'verifyStore',
    method: 'POST',
    path: '/store/verifications',
    summary: 'Compare every stored file with its hash',
    description:
      "One verification runs at a time. The job's result has the number of `documents` that were verified.",
    input: z.object({ tenantId: z.uuid().optional().describe('Only the files of this tenant.') }),
    output: z.object({ jobId: z.uuid() }),
    status: 202,
    handler: ({ caller, input, commit }) =>
      commit(async (tx) => {
        const jobId = await requestVerification(tx, input, caller.id);
        await recordAccountEvent(tx, 'STORE_VERIFICATION_REQUESTED', caller, { facts: { ...input, jobId } });
        return { jobId };
      }),
  }),
];
