import { cancelErasure, scheduleErasure } from '@dpq/operations';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import { tenantSchema } from './tenants.ts';

const common = { method: 'DELETE', tag: 'Tenants', permission: 'admin', output: tenantSchema } as const;

export const erasureOperations = [
  defineOperation({
    ...common,
    id: 'eraseTenant',
    path: '/tenants/:tenantId',
    summary: 'Erase a suspended tenant after a grace',
    description:
      'Its rows, objects and key go for good, and the event `TENANT_ERASED` is the receipt. Asking again sets a new time.',
    status: 202,
    errors: ['INVALID_TRANSITION', 'RETAINED', 'LEGAL_HOLD'],
    input: z.strictObject({
      tenantId: z.uuid(),
      graceDays: z.int().min(0).max(365).default(30).describe('For this long it can be undone.'),
    }),
    handler: ({ caller, input, commit }) =>
      commit((tx) => scheduleErasure(tx, caller, input.tenantId, input.graceDays)),
  }),

  defineOperation({
    ...common,
    id: 'cancelTenantErasure',
    path: '/tenants/:tenantId/erasure',
    summary: "Cancel a tenant's erasure during its grace",
    description: 'The tenant stays suspended.',
    errors: ['INVALID_TRANSITION'],
    input: z.object({ tenantId: z.uuid() }),
    handler: ({ caller, input, commit }) => commit((tx) => cancelErasure(tx, caller, input.tenantId)),
  }),
];
