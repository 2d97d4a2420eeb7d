import { ok } from '@dpq/client';
import { plural, t } from '@lingui/core/macro';
import { Group, Paper, SegmentedControl, Select } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { lazy, type ReactNode, Suspense } from 'react';
import { useParams } from 'react-router';
import { formatBytes, formatNumber } from '../../shared/display/format.ts';
import { Loaded, Loading } from '../../shared/display/states.tsx';
import { Tile } from '../../shared/display/tile.tsx';
import { Page } from '../../shared/layout/page.tsx';
import { ExportButton } from '../../shared/lists/export-button.tsx';
import { PeriodFilter } from '../../shared/lists/period.tsx';
import { oneOf, useFilters } from '../../shared/lists/use-filters.ts';
import {
  type Figure,
  FIGURES,
  formatCents,
  QuotaTiles,
  type UsageReport,
  UsageTable,
} from '../../shared/usage/usage.tsx';
import { api, queries } from '../api.ts';

const UsageChart = lazy(() => import('./usage-chart.tsx'));

const GROUPINGS = [
  { value: 'day', label: t`By day` },
  { value: 'month', label: t`By month` },
];
const FIGURE_NAMES = Object.keys(FIGURES) as Figure[];
const DAYS_BY_DEFAULT = 30;

const recently = (): string =>
  new Date(Date.now() - (DAYS_BY_DEFAULT - 1) * 86_400_000).toISOString().slice(0, 10);

function Tiles({ quotas, total, engines }: UsageReport): ReactNode {
  const byEngine = engines.map(
    ({ engine, pages }) => `${engine}: ${plural(pages, { one: '# page', other: '# pages' })}`,
  );
  return (
    <QuotaTiles quotas={quotas}>
      <Tile
        label={t`Documents in this range`}
        value={formatNumber(total.documents)}
        hint={t`${formatBytes(total.bytes)}, ${plural(total.pages, { one: '# page', other: '# pages' })}, ${formatNumber(total.ocrPages)} with OCR`}
      />
      <Tile
        label={t`Outside engines`}
        value={formatCents(total.costCents)}
        hint={byEngine.join(', ') || t`Not used in this range`}
      />
    </QuotaTiles>
  );
}

export function UsagePage(): ReactNode {
  const path = { tenantId: useParams().tenantId! };
  const [filters, setFilters] = useFilters('from', 'to', 'groupBy', 'figure');
  const groupBy = oneOf(['day', 'month'] as const, filters.groupBy) ?? 'day';
  const figure = oneOf(FIGURE_NAMES, filters.figure) ?? 'pages';
  const { to } = filters;
  const from = filters.from ?? (groupBy === 'day' && !to ? recently() : undefined);
  const params = { path, query: { from, to, groupBy } };
  const tenant = queries.useQuery('get', '/api/v1/tenants/{tenantId}', { params: { path } }).data;
  const usage = queries.useQuery(
    'get',
    '/api/v1/tenants/{tenantId}/usage',
    { params },
    { placeholderData: keepPreviousData },
  );
  return (
    <Page
      title={tenant ? t`Usage of ${tenant.name}` : t`Usage`}
      description={t`Pages count each time they are read, and a file without pages counts one for every 100 KB. Deleted documents still count for the days on which they came and were read.`}
      parent={{ to: '/admin/tenants', label: t`Tenants` }}
      actions={
        <ExportButton
          name={`usage-${tenant?.slug ?? path.tenantId}`}
          download={() => ok(api.GET('/api/v1/tenants/{tenantId}/usage/export', { params, parseAs: 'blob' }))}
        />
      }
    >
      <Group gap="xs">
        <PeriodFilter period={{ from, to }} onChange={setFilters} />
        <SegmentedControl
          data={GROUPINGS}
          value={groupBy}
          onChange={(chosen) => setFilters({ groupBy: chosen })}
        />
      </Group>
      <Loaded query={usage}>
        {(report) => (
          <>
            <Tiles {...report} />
            <Paper component="section" aria-label={t`Chart`} withBorder p="md" miw={0}>
              <Select
                aria-label={t`Figure`}
                w={220}
                mb="md"
                allowDeselect={false}
                data={FIGURE_NAMES.map((value) => ({ value, label: FIGURES[value].title }))}
                value={figure}
                onChange={(chosen) => setFilters({ figure: chosen })}
              />
              <Suspense fallback={<Loading />}>
                <UsageChart items={report.items} figure={figure} />
              </Suspense>
            </Paper>
            <UsageTable items={report.items} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
