import { documentFilterSchema, GROUPINGS } from '@dpq/documents';
import { reportTotals, totalsSchema } from '@dpq/reports';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';

export const getTotals = defineOperation({
  id: 'getTotals',
  method: 'GET',
  path: '/reports/totals',
  summary: 'Sum invoices by correspondent, folder, tag, month or year',
  description:
    'Credit notes subtract, and currencies stay apart. Duplicates, reminders, rejected invoices and stacks that ' +
    'are not split are left out. A custodial tenant has no totals, because its fields are encrypted.',
  tag: 'Reports',
  permission: 'member',
  input: documentFilterSchema
    .omit({ group: true })
    .extend({ groupBy: z.enum(GROUPINGS).default('correspondent') }),
  output: totalsSchema,
  handler: ({ caller, input: { groupBy, ...filter }, transaction }) =>
    transaction((tx) => reportTotals(tx, caller, groupBy, filter)),
});
