import { ok } from '@dpq/client';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Stack, Tabs, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { JOB_NAMES, jobName, laneName } from '../../shared/audit/platform-names.ts';
import { shortId } from '../../shared/display/code.tsx';
import { LOCALE } from '../../shared/display/format.ts';
import { Time } from '../../shared/display/time.tsx';
import { Page } from '../../shared/layout/page.tsx';
import { ActionMenu } from '../../shared/lists/action-menu.tsx';
import type { Column } from '../../shared/lists/data-table.tsx';
import { FilterBar, FilterChip, isFiltered, NO_MATCH } from '../../shared/lists/filter-bar.tsx';
import { labelledChoices, SelectFilter } from '../../shared/lists/filters.tsx';
import { PagedTable } from '../../shared/lists/paged.tsx';
import { oneOf, useFilters } from '../../shared/lists/use-filters.ts';
import { usePages } from '../../shared/lists/use-pages.ts';
import { useSelection } from '../../shared/lists/use-selection.ts';
import { api, LIVE, type QueryOf, type Schemas } from '../api.ts';
import { useLanes } from '../figures.ts';
import { PRIORITIES, STATES, WAIT_REASONS } from '../labels.ts';
import { actionsColumn, RowLink, StateBadge, TwoLines } from '../parts/cells.tsx';
import { CountedTab, TabStrip } from '../parts/tabs.tsx';
import { jobPath } from '../paths.ts';
import { TENANT_COLUMN, TenantFilter } from '../tenants/directory.tsx';
import { durationOf, ERROR_COLUMN } from './attempts.tsx';
import { SelectedJobs, stateOf, useJobActions } from './job-actions.tsx';

type Job = Schemas['Job'];

const STATUSES = ['queued', 'running', 'failed', 'dead', 'done', 'cancelled'] as const;

/** Finished jobs are not counted: there may be millions. */
const COUNTS: Partial<Record<Job['status'], (lane: Schemas['Lane']) => number>> = {
  queued: ({ ready, delayed }) => ready + delayed,
  running: ({ running }) => running,
  failed: ({ awaitingRetry }) => awaitingRetry,
  dead: ({ dead }) => dead,
};

const TYPES = labelledChoices(JOB_NAMES).toSorted((a, b) => a.label.localeCompare(b.label, LOCALE));

const nameOf = ({ type, id }: Job): string => `${jobName(type)} ${shortId(id)}`;

function JobMenu({ job }: { job: Job }): ReactNode {
  return <ActionMenu name={nameOf(job)} actions={useJobActions(job)} />;
}

function LatestMoment({ status, runAt, startedAt, finishedAt }: Job): ReactNode {
  if (finishedAt) return <TwoLines below={<Time value={finishedAt} />}>{t`Ended`}</TwoLines>;
  if (status === 'running') return <TwoLines below={<Time value={startedAt} />}>{t`Started`}</TwoLines>;
  return <TwoLines below={<Time value={runAt} />}>{t`Due`}</TwoLines>;
}

const COLUMNS: Column<Job>[] = [
  {
    title: t`Job`,
    cell: ({ id, type, lane, priority }) => (
      <TwoLines
        below={[shortId(id), laneName(lane), priority !== 'standard' && PRIORITIES[priority]]
          .filter(Boolean)
          .join(' · ')}
      >
        <RowLink to={jobPath(id)}>{jobName(type)}</RowLink>
      </TwoLines>
    ),
  },
  {
    title: t`State`,
    cell: ({ status, waitReason }) => (
      <>
        <StateBadge state={stateOf(status)} />
        {waitReason && (
          <Text size="xs" c="dimmed" maw={130}>
            {WAIT_REASONS[waitReason]}
          </Text>
        )}
      </>
    ),
  },
  TENANT_COLUMN,
  ERROR_COLUMN,
  { title: t`Attempts`, from: 'xl', align: 'right', cell: ({ attempts }) => attempts },
  { title: t`Took`, from: 'lg', align: 'right', cell: durationOf },
  {
    title: t`When`,
    from: 'sm',
    cell: (job) => <LatestMoment {...job} />,
  },
  actionsColumn((job) => <JobMenu job={job} />),
];

function JobList({ status }: { status: Job['status'] | undefined }): ReactNode {
  const [filters, setFilters] = useFilters('type', 'lane', 'tenantId', 'subjectId');
  const lanes = useLanes().data?.items.map(({ lane }) => lane) ?? [];
  const query = { ...filters, status: status && [status], limit: 25 } as QueryOf<'listJobs'>;
  const pages = usePages(
    ['jobs', query],
    (cursor) => ok(api.GET('/api/v1/jobs', { params: { query: { ...query, cursor } } })),
    LIVE,
  );
  const selection = useSelection(pages.data?.items);
  const none = { title: status ? t`No job is in this state` : t`There are no jobs yet` };
  return (
    <Stack gap="sm">
      <FilterBar filters={filters} setFilters={setFilters}>
        <SelectFilter
          label={t`Type`}
          searchable
          data={TYPES}
          w={240}
          value={filters.type}
          onChange={(type) => setFilters({ type })}
        />
        <SelectFilter
          label={t`Lane`}
          data={lanes.map((value) => ({ value, label: laneName(value) }))}
          value={filters.lane}
          onChange={(lane) => setFilters({ lane })}
        />
        <TenantFilter />
        {filters.subjectId && (
          <FilterChip onRemove={() => setFilters({ subjectId: null })}>
            <Trans>Working on {shortId(filters.subjectId)}</Trans>
          </FilterChip>
        )}
      </FilterBar>
      <PagedTable
        label={t`Jobs`}
        pages={pages}
        columns={COLUMNS}
        rowName={nameOf}
        selection={selection}
        empty={isFiltered(filters) ? NO_MATCH : none}
      />
      <SelectedJobs selection={selection} />
    </Stack>
  );
}

export function JobsPage(): ReactNode {
  const [filters, setFilters] = useFilters('status', 'lane');
  const status = oneOf(STATUSES, filters.status);
  const lanes = useLanes().data?.items.filter(({ lane }) => lane === (filters.lane ?? lane));
  return (
    <Page title={t`Jobs`} description={t`All background work, newest first.`}>
      <Tabs value={status ?? 'all'} onChange={(tab) => setFilters({ status: oneOf(STATUSES, tab!) ?? null })}>
        <TabStrip>
          <CountedTab value="all" label={t`All`} />
          {STATUSES.map((value) => (
            <CountedTab
              key={value}
              value={value}
              label={STATES[stateOf(value)]}
              count={lanes?.reduce((sum, lane) => sum + (COUNTS[value]?.(lane) ?? 0), 0)}
            />
          ))}
        </TabStrip>
        <Tabs.Panel value={status ?? 'all'}>
          <JobList status={status} />
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}
