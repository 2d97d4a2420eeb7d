import type { AdminSchemas } from '@dpq/client';
import { t } from '@lingui/core/macro';
import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatBytes, formatDate, formatMoney, formatMonth, formatNumber } from '../display/format.ts';
import { Tile } from '../display/tile.tsx';
import { type Column, DataTable } from '../lists/data-table.tsx';

export type UsageReport = AdminSchemas['UsageReport'];
export type PeriodUsage = UsageReport['items'][number];
export type Figure = Exclude<keyof PeriodUsage, 'period'>;

export const formatCents = (cents: number): string => formatMoney((cents / 100).toFixed(2), 'USD');

export const FIGURES: Record<
  Figure,
  Pick<Column<PeriodUsage>, 'title' | 'from'> & { format(value: number): string }
> = {
  documents: { title: t`Documents added`, format: formatNumber, from: 'xs' },
  pages: { title: t`Pages read`, format: formatNumber },
  ocrPages: { title: t`OCR pages`, format: formatNumber, from: 'xs' },
  bytes: { title: t`Uploaded`, format: formatBytes, from: 'sm' },
  storedBytes: { title: t`Stored`, format: formatBytes },
  outsidePages: { title: t`Outside pages`, format: formatNumber, from: 'md' },
  costCents: { title: t`Cost`, format: formatCents, from: 'sm' },
};

/** A day, or a month such as `2025-03`. */
export const formatPeriod = (period: string): string =>
  period.length > 7 ? formatDate(period) : formatMonth(period);

const COLUMNS: Column<PeriodUsage>[] = [
  { title: t`Period (UTC)`, cell: ({ period }) => formatPeriod(period) },
  ...Object.entries(FIGURES).map(([name, { format, ...column }]) => ({
    ...column,
    align: 'right' as const,
    cell: (row: PeriodUsage) => format(row[name as Figure]),
  })),
];

/** The latest period comes first. */
export function UsageTable({ items }: Pick<UsageReport, 'items'>): ReactNode {
  return (
    <DataTable label={t`Usage`} rows={items.toReversed()} rowKey={({ period }) => period} columns={COLUMNS} />
  );
}

const NEARLY_FULL = 0.9;

type QuotaTileProps = UsageReport['quotas']['storageBytes'] & {
  label: string;
  format(value: number): string;
};

function QuotaTile({ label, used, limit, format }: QuotaTileProps): ReactNode {
  if (limit === null) return <Tile label={label} value={format(used)} hint={t`No quota`} />;
  if (used >= limit)
    return (
      <Tile
        label={label}
        value={format(used)}
        hint={t`of ${format(limit)}: uploads are refused`}
        color="red"
      />
    );
  const color = used >= limit * NEARLY_FULL ? 'yellow' : undefined;
  return <Tile label={label} value={format(used)} hint={t`of ${format(limit)}`} color={color} />;
}

/** The quotas as they stand, followed by any further tiles. */
export function QuotaTiles({
  quotas,
  children,
}: Pick<UsageReport, 'quotas'> & { children?: ReactNode }): ReactNode {
  return (
    <SimpleGrid cols={{ base: 2, md: 4 }} spacing="sm">
      <QuotaTile label={t`Stored now`} format={formatBytes} {...quotas.storageBytes} />
      <QuotaTile label={t`Pages read this month`} format={formatNumber} {...quotas.pagesThisMonth} />
      {children}
    </SimpleGrid>
  );
}
