import { getTenant, updateTenant } from '@dpq/accounts';
import { nameSchema } from '@dpq/http';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import { FEATURE_SETTINGS, settingsShape, tenantSchema, tenantView } from './schemas.ts';

export const tenantOperations = [
  defineOperation({
    id: 'getTenant',
    method: 'GET',
    path: '/tenant',
    summary: 'Get your tenant and its settings',
    tag: 'Accounts',
    permission: 'member',
    output: tenantSchema,
    handler: ({ caller, transaction }) =>
      transaction(async (tx) => tenantView(await getTenant(tx, caller.tenantId))),
  }),

  defineOperation({
    id: 'updateTenant',
    method: 'PATCH',
    path: '/tenant',
    summary: "Change the tenant's name or settings",
    description: 'Settings that are left out keep their values.',
    tag: 'Accounts',
    permission: 'admin',
    input: z.strictObject({
      name: nameSchema.optional(),
      settings: z.strictObject(settingsShape).partial().optional(),
    }),
    output: tenantSchema,
    handler: ({ caller, input, commit }) =>
      commit(async (tx) => tenantView(await updateTenant(tx, caller, FEATURE_SETTINGS, input))),
  }),
];
