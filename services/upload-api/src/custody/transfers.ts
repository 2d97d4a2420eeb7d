import {
  beginTransfer,
  confirmTransfer,
  declineTransfer,
  listTransfers,
  MIN_ACCOUNT_AGE_DAYS,
} from '@dpq/custody';
import { pageInput, pageOf } from '@dpq/http';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import { reasonSchema } from './reason.ts';

const transferSchema = z
  .object({
    id: z.uuid(),
    fromId: z.uuid(),
    toId: z.uuid(),
    reason: z.string(),
    state: z.enum(['pending', 'completed', 'declined']),
    proposedBy: z.uuid(),
    decidedBy: z.uuid().nullable(),
    decidedAt: z.date().nullable(),
    documentCount: z.int().nullable().describe('How many documents changed hands.'),
    createdAt: z.date(),
  })
  .meta({ id: 'CustodyTransfer' });

const common = { tag: 'Custody', permission: 'manager' } as const;
const transferInput = z.object({ transferId: z.uuid() });

export const transferOperations = [
  defineOperation({
    ...common,
    id: 'createCustodyTransfer',
    method: 'POST',
    path: '/custody-transfers',
    summary: "Name an acting custodian for a manager's records",
    description:
      'A manager hands over at once, and takes their own records back by naming themselves. ' +
      'An admin proposes it for a manager who has left, and it waits until another manager confirms.',
    input: z.strictObject({
      fromId: z.uuid().optional().describe('For admins: the manager who was disabled or lost the role.'),
      toId: z.uuid(),
      reason: reasonSchema,
    }),
    output: transferSchema,
    status: 201,
    errors: ['CONFLICT'],
    handler: ({ caller, input, commit }) => commit((tx) => beginTransfer(tx, caller, input)),
  }),

  defineOperation({
    ...common,
    id: 'listCustodyTransfers',
    method: 'GET',
    path: '/custody-transfers',
    summary: 'List the transfers of custody, newest first',
    input: z.object({ state: transferSchema.shape.state.optional(), ...pageInput }),
    output: pageOf(transferSchema),
    handler: ({ input, transaction }) => transaction((tx) => listTransfers(tx, input)),
  }),

  defineOperation({
    ...common,
    id: 'confirmCustodyTransfer',
    method: 'POST',
    path: '/custody-transfers/:transferId/confirm',
    summary: 'Confirm a transfer that an admin proposed',
    description: `For a manager whose account is older than the records, or at least ${MIN_ACCOUNT_AGE_DAYS} days old.`,
    input: transferInput,
    output: transferSchema,
    errors: ['CONFLICT'],
    handler: ({ caller, input, commit }) => commit((tx) => confirmTransfer(tx, caller, input.transferId)),
  }),

  defineOperation({
    ...common,
    id: 'declineCustodyTransfer',
    method: 'POST',
    path: '/custody-transfers/:transferId/decline',
    summary: 'Decline or withdraw a proposed transfer',
    input: transferInput,
    output: transferSchema,
    errors: ['CONFLICT'],
    handler: ({ caller, input, commit }) => commit((tx) => declineTransfer(tx, caller, input.transferId)),
  }),
];
