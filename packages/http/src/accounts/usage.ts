// What the usage routes of both APIs share.
import { type PeriodUsage, readQuotas, readUsage, type Tenant, USAGE_FIGURES } from '@dpq/accounts';
import type { Tx } from '@dpq/db';
import { z } from 'zod';
import { csvReply } from '../operations/csv-reply.ts';
import { periodInput, periodOf } from '../operations/period.ts';
import type { RawReply } from '../operations/replies.ts';

export const usageInput = z.object({ ...periodInput, groupBy: z.enum(['day', 'month']).default('day') });

const figures = {
  documents: z.int().describe('Files that arrived, new versions included.'),
  bytes: z.int().describe('The size of those files.'),
  pages: z.int().describe('Pages that were read, also when reprocessing.'),
  ocrPages: z.int().describe('Of those, the pages that needed OCR.'),
  outsidePages: z.int().describe('Pages that outside engines and language models read.'),
  costCents: z.int().describe('What they cost, at the configured prices.'),
};

const quota = z.object({ used: z.int(), limit: z.int().nullable() });

export const usageReportSchema = z
  .object({
    items: z.array(
      z.object({
        period: z.string().describe('A UTC day or month, such as `2026-03-09` or `2026-03`.'),
        ...figures,
        storedBytes: z.int().describe('The size of all originals at its end.'),
      }),
    ),
    total: z.object(figures),
    engines: z.array(z.object({ engine: z.string(), pages: z.int(), costCents: z.int() })),
    quotas: z.object({ storageBytes: quota, pagesThisMonth: quota }).describe('As they stand now.'),
  })
  .meta({ id: 'UsageReport' });

type UsageReport = z.output<typeof usageReportSchema>;

const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export async function usageReport(
  tx: Tx,
  tenant: Pick<Tenant, 'id' | 'maxStorageBytes' | 'maxPagesPerMonth'>,
  input: z.output<typeof usageInput>,
): Promise<UsageReport> {
  const { since, before } = periodOf(input);
  const days = { from: since && dayOf(since.getTime()), to: before && dayOf(before.getTime() - 1) };
  const usage = await readUsage(tx, { tenantId: tenant.id, groupBy: input.groupBy, ...days });
  return { ...usage, quotas: await readQuotas(tx, tenant) };
}

export function usageCsv({ items }: UsageReport): Promise<RawReply> {
  const names = ['period', ...USAGE_FIGURES, 'storedBytes'] as const;
  const columns = Object.fromEntries(names.map((name) => [name, (item: PeriodUsage) => item[name]]));
  return csvReply('usage', async () => ({ items, nextCursor: null }), columns);
}
