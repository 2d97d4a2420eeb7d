import { getTenant } from '@dpq/accounts';
import { usageCsv, usageInput, usageReport, usageReportSchema } from '@dpq/http';
import { defineOperation } from '../operation.ts';

const common = { method: 'GET', tag: 'Accounts', permission: 'admin', input: usageInput } as const;

export const usageOperations = [
  defineOperation({
    ...common,
    id: 'getUsage',
    path: '/tenant/usage',
    summary: "Get your tenant's usage by day or month, and its quotas",
    output: usageReportSchema,
    handler: ({ caller, input, transaction }) =>
      transaction(async (tx) => usageReport(tx, await getTenant(tx, caller.tenantId), input)),
  }),

  defineOperation({
    ...common,
    id: 'exportUsage',
    path: '/tenant/usage/export',
    summary: "Download your tenant's usage as CSV",
    produces: ['text/csv'],
    handler: ({ caller, input, transaction }) =>
      transaction(async (tx) => usageReport(tx, await getTenant(tx, caller.tenantId), input)).then(usageCsv),
  }),
];
