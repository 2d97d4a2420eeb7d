import {
  correspondentMemorySchema,
  getCorrespondent,
  resetMemory,
  tenantMemorySchema,
  viewMemory,
  viewTenantMemory,
} from '@dpq/correspondents';
import { resetExamples } from '@dpq/fields';
import { resetLearning } from '@dpq/filing';
import { defineOperation, type Operation } from '../operation.ts';
import { correspondentInput } from './operations.ts';

const tag = 'Correspondents';
const KEEPS =
  'Documents keep their values and corrections, but teach again only when somebody confirms them anew.';

export const memoryOperations: Operation[] = [
  defineOperation({
    id: 'getCorrespondentMemory',
    method: 'GET',
    path: '/correspondents/:correspondentId/memory',
    summary: 'Get what corrections and approvals have taught about a correspondent',
    tag,
    permission: 'member',
    input: correspondentInput,
    output: correspondentMemorySchema,
    handler: ({ caller, input, transaction }) =>
      transaction(async (tx) =>
        viewMemory(tx, caller, (await getCorrespondent(tx, caller, input.correspondentId)).id),
      ),
  }),

  defineOperation({
    id: 'resetCorrespondentMemory',
    method: 'DELETE',
    path: '/correspondents/:correspondentId/memory',
    summary: 'Forget what was learned about a correspondent',
    description: KEEPS,
    tag,
    permission: 'manager',
    input: correspondentInput,
    handler: ({ caller, input, commit }) => commit((tx) => resetMemory(tx, caller, input.correspondentId)),
  }),

  defineOperation({
    id: 'getMemory',
    method: 'GET',
    path: '/memory',
    summary: "Get how much was learned, and the tenant's own names among it",
    tag,
    permission: 'manager',
    output: tenantMemorySchema,
    handler: ({ caller, transaction }) => transaction((tx) => viewTenantMemory(tx, caller)),
  }),

  defineOperation({
    id: 'resetMemory',
    method: 'DELETE',
    path: '/memory',
    summary: 'Forget all that was learned',
    description: KEEPS,
    tag,
    permission: 'admin',
    handler: ({ caller, commit }) =>
      commit(async (tx) => {
        await resetMemory(tx, caller);
        await resetExamples(tx, caller);
        await resetLearning(tx, caller);
      }),
  }),
];
