import { Anchor, Group, Paper, SegmentedControl, SimpleGrid, Text } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { Link } from 'react-router';
import { formatMoney, formatNumber, plural } from '../../shared/display/format.ts';
import { Loaded } from '../../shared/display/states.tsx';
import { Tile } from '../../shared/display/tile.tsx';
import { Page } from '../../shared/layout/page.tsx';
import { type Column, DataTable } from '../../shared/lists/data-table.tsx';
import { choicesOf, SelectFilter } from '../../shared/lists/filters.tsx';
import { oneOf, useFilters } from '../../shared/lists/use-filters.ts';
import { usePolicy } from '../api.ts';
import { DocumentFilters } from '../filters/document-filters.tsx';
import { useDocumentFilters } from '../filters/filter-state.ts';
import { groupName, STANDINGS } from '../documents/sum-filter.tsx';
import { NoTotalsInCustody, TotalsChart } from './totals-chart.tsx';
import { type Grouping, linkTo, type Report, type Sum, type Totals, useTotals } from './use-totals.ts';

const GROUPINGS: Grouping[] = ['correspondent', 'month', 'year', 'folder', 'tag'];
const YEARS_OFFERED = 11;

function YearFilter(): ReactNode {
  const [{ dateFrom, dateTo }, setFilters] = useDocumentFilters();
  const years = Array.from({ length: YEARS_OFFERED }, (_, ago) => String(new Date().getFullYear() - ago));
  return (
    <SelectFilter
      label="Year"
      w={100}
      data={years}
      value={years.find((year) => dateFrom === `${year}-01-01` && dateTo === `${year}-12-31`)}
      onChange={(year) => setFilters({ dateFrom: year && `${year}-01-01`, dateTo: year && `${year}-12-31` })}
    />
  );
}

function unreviewedOf({ unreviewedTotal, unreviewedCount, currency }: Totals['totals'][number]): string {
  return unreviewedCount === 0
    ? 'Nothing'
    : `${formatMoney(unreviewedTotal, currency)} in ${plural(unreviewedCount, 'document')}`;
}

function columnsOf(report: Report): Column<Sum>[] {
  return [
    { title: choicesOf([report.groupBy])[0]!.label, cell: ({ name }) => groupName(report.groupBy, name) },
    { title: 'Documents', align: 'right', from: 'sm', cell: ({ count }) => formatNumber(count) },
    { title: 'Unreviewed', align: 'right', cell: unreviewedOf },
    {
      title: 'Total',
      align: 'right',
      cell: (sum) => (
        <Anchor component={Link} to={linkTo(report, sum)} fw={600} style={{ whiteSpace: 'nowrap' }}>
          {formatMoney(sum.total, sum.currency)}
        </Anchor>
      ),
    },
  ];
}

function LeftOut({ report, leftOut }: { report: Report; leftOut: Totals['leftOut'] }): ReactNode {
  if (leftOut.length === 0) return null;
  return (
    <Text c="dimmed">
      Left out:{' '}
      {leftOut.map((group, index) => (
        <Fragment key={group.reason}>
          {index > 0 && ', '}
          <Anchor component={Link} to={linkTo(report, group)} underline="always">
            {plural(group.count, ...STANDINGS[group.reason])}
          </Anchor>
        </Fragment>
      ))}
      .
    </Text>
  );
}

function Figures({
  report,
  totals: { items, totals, leftOut, truncated },
}: {
  report: Report;
  totals: Totals;
}): ReactNode {
  return (
    <>
      {totals.length > 0 && (
        <SimpleGrid cols={{ base: 1, xs: 2, lg: 3 }}>
          {totals.map((sum) => (
            <Tile
              key={sum.currency}
              label={`${plural(sum.count, 'document')} in ${sum.currency}`}
              value={formatMoney(sum.total, sum.currency)}
              hint={`Unreviewed: ${unreviewedOf(sum)}`}
              to={linkTo(report, sum)}
            />
          ))}
        </SimpleGrid>
      )}
      <LeftOut report={report} leftOut={leftOut} />
      <Paper withBorder p="lg">
        <TotalsChart {...report} />
      </Paper>
      {items.length > 0 && (
        <DataTable
          label="Sums"
          rows={items}
          columns={columnsOf(report)}
          rowKey={({ key, currency }) => `${currency}:${key}`}
        />
      )}
      {truncated && (
        <Text c="dimmed">
          Only the first {formatNumber(items.length)} sums are listed. Narrow the filters to see the others.
        </Text>
      )}
    </>
  );
}

function TotalsView(): ReactNode {
  const [filter] = useDocumentFilters();
  const [given, setFilters] = useFilters('groupBy');
  const report = { filter, groupBy: oneOf(GROUPINGS, given.groupBy) ?? 'correspondent' };
  const query = useTotals(report);
  return (
    <>
      <Group justify="space-between" gap="xs">
        <SegmentedControl
          aria-label="Group by"
          data={choicesOf(GROUPINGS)}
          value={report.groupBy}
          onChange={(groupBy) => setFilters({ groupBy })}
        />
        <Group gap="xs">
          <YearFilter />
          <DocumentFilters />
        </Group>
      </Group>
      <Loaded query={query}>{(totals) => <Figures report={report} totals={totals} />}</Loaded>
    </>
  );
}

export function TotalsPage(): ReactNode {
  return (
    <Page title="Totals" description="What your invoices and receipts add up to, less credit notes.">
      {usePolicy().encryptsContent ? <NoTotalsInCustody /> : <TotalsView />}
    </Page>
  );
}
