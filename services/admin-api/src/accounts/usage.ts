import { usageCsv, usageInput, usageReport, usageReportSchema } from '@dpq/http';
import { getLimitedTenant } from '@dpq/operations';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';

const common = {
  method: 'GET',
  tag: 'Tenants',
  permission: 'support',
  input: usageInput.extend({ tenantId: z.uuid() }),
} as const;

export const usageOperations = [
  defineOperation({
    ...common,
    id: 'getTenantUsage',
    path: '/tenants/:tenantId/usage',
    summary: "Get a tenant's usage by day or month, and its quotas",
    description: 'Deleting a document takes nothing from what it has used.',
    output: usageReportSchema,
    handler: ({ input, transaction }) =>
      transaction(async (tx) => usageReport(tx, await getLimitedTenant(tx, input.tenantId), input)),
  }),

  defineOperation({
    ...common,
    id: 'exportTenantUsage',
    path: '/tenants/:tenantId/usage/export',
    summary: "Download a tenant's usage as CSV",
    produces: ['text/csv'],
    handler: ({ input, transaction }) =>
      transaction(async (tx) => usageReport(tx, await getLimitedTenant(tx, input.tenantId), input)).then(
        usageCsv,
      ),
  }),
];
