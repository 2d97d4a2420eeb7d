import { ok } from '@dpq/client';
import { t } from '@lingui/core/macro';
import { Text } from '@mantine/core';
import cronstrue from 'cronstrue';
import 'cronstrue/locales/de';
import type { ReactNode } from 'react';
import { taskName } from '../../shared/audit/platform-names.ts';
import { formatNumber } from '../../shared/display/format.ts';
import { Time } from '../../shared/display/time.tsx';
import { READER } from '../../shared/i18n/reader.ts';
import { Page } from '../../shared/layout/page.tsx';
import type { Column } from '../../shared/lists/data-table.tsx';
import { PagedTable } from '../../shared/lists/paged.tsx';
import { usePages } from '../../shared/lists/use-pages.ts';
import { api, LIVE, type Schemas } from '../api.ts';
import { type State } from '../labels.ts';
import { RowActions, useRunAction } from '../parts/actions.tsx';
import { actionsColumn, StateBadge } from '../parts/cells.tsx';
import { durationOf } from './attempts.tsx';
import { countName } from './count-names.ts';

type CronTask = Schemas['Duty'];

function stateOf({ lastStartedAt, lastFinishedAt, lastError }: CronTask): State {
  if (!lastStartedAt) return 'not_run_yet';
  if (!lastFinishedAt || lastFinishedAt < lastStartedAt) return 'running';
  return lastError ? 'failed' : 'done';
}

function Report({ lastError, lastReport }: CronTask): ReactNode {
  if (lastError) return <Text c="red">{lastError}</Text>;
  const counts = Object.entries(lastReport ?? {}).map(
    ([name, count]) => `${countName(name)}:\u00a0${formatNumber(count)}`,
  );
  return <Text c="dimmed">{counts.join(' · ')}</Text>;
}

function RunNow({ task }: { task: string }): ReactNode {
  const perform = useRunAction();
  const run = (): void =>
    perform(
      () => api.POST('/api/v1/duties/{duty}/run', { params: { path: { duty: task } } }),
      t`${taskName(task)} is queued.`,
    );
  return (
    <RowActions
      name={taskName(task)}
      actions={[{ label: t({ message: 'Run now', context: 'cron task' }), run }]}
    />
  );
}

const COLUMNS: Column<CronTask>[] = [
  { title: t`Task`, cell: ({ name }) => <Text fw={550}>{taskName(name)}</Text> },
  {
    title: t`Schedule (UTC)`,
    from: 'sm',
    cell: ({ schedule }) => (
      <span title={schedule}>
        {cronstrue.toString(schedule, { use24HourTimeFormat: true, locale: READER.language })}
      </span>
    ),
  },
  { title: t`State`, cell: (task) => <StateBadge state={stateOf(task)} /> },
  { title: t`Last run`, from: 'xs', cell: ({ lastStartedAt }) => <Time value={lastStartedAt} /> },
  {
    title: t`Took`,
    from: 'lg',
    align: 'right',
    cell: (task) =>
      stateOf(task) === 'running'
        ? null
        : durationOf({ startedAt: task.lastStartedAt, finishedAt: task.lastFinishedAt }),
  },
  { title: t`Report`, from: 'md', width: '22%', cell: (task) => <Report {...task} /> },
  actionsColumn(({ name }) => <RunNow task={name} />),
];

export function CronTasksPage(): ReactNode {
  const pages = usePages(
    ['cron-tasks'],
    async () => ({ ...(await ok(api.GET('/api/v1/duties'))), nextCursor: null }),
    LIVE,
  );
  return (
    <Page
      title={t`Cron tasks`}
      description={t`What the scheduler does by the clock. Each is safe to run again at any time.`}
    >
      <PagedTable
        label={t`Cron tasks`}
        pages={pages}
        columns={COLUMNS}
        rowKey={({ name }) => name}
        empty={{ title: t`No scheduler has started yet` }}
      />
    </Page>
  );
}
