import { getRecord, liftHold, listHolds, lockRecord, placeHold } from '@dpq/custody';
import { pageInput, pageOf } from '@dpq/http';
import { z } from 'zod';
import { documentInput } from '../documents/read.ts';
import { defineOperation } from '../operation.ts';
import { reasonSchema } from './reason.ts';

const holdSchema = z
  .object({
    id: z.uuid(),
    reason: z.string(),
    placedBy: z.uuid(),
    placedAt: z.date(),
    liftReason: z.string().nullable(),
    liftedBy: z.uuid().nullable(),
    liftedAt: z.date().nullable(),
  })
  .meta({ id: 'LegalHold' });

const common = { tag: 'Custody', permission: 'admin' } as const;

export const holdOperations = [
  defineOperation({
    ...common,
    id: 'placeHold',
    method: 'POST',
    path: '/records/:documentId/holds',
    summary: 'Place a legal hold on a document and all its versions',
    input: z.strictObject({ ...documentInput.shape, reason: reasonSchema }),
    output: holdSchema,
    status: 201,
    handler: ({ caller, input, commit }) =>
      commit(async (tx) =>
        placeHold(tx, caller, await lockRecord(tx, caller, input.documentId), input.reason),
      ),
  }),

  defineOperation({
    ...common,
    id: 'listHolds',
    method: 'GET',
    path: '/records/:documentId/holds',
    summary: "List a document's holds, lifted ones too, newest first",
    input: documentInput.extend(pageInput),
    output: pageOf(holdSchema),
    handler: ({ caller, input, transaction }) =>
      transaction(async (tx) => listHolds(tx, await getRecord(tx, caller, input.documentId), input)),
  }),

  defineOperation({
    ...common,
    id: 'liftHold',
    method: 'POST',
    path: '/records/:documentId/holds/:holdId/lift',
    summary: 'Lift a legal hold',
    description:
      'A document whose retention has run out is deleted within minutes of its last hold being lifted.',
    input: z.strictObject({ ...documentInput.shape, holdId: z.uuid(), reason: reasonSchema }),
    output: holdSchema,
    handler: ({ caller, input, commit }) =>
      commit(async (tx) => liftHold(tx, caller, await lockRecord(tx, caller, input.documentId), input)),
  }),
];
