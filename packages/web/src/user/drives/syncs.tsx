import { ok } from '@dpq/client';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action.ts';
import { formatDuration } from '../../shared/display/format.ts';
import { Time } from '../../shared/display/time.tsx';
import { Panel } from '../../shared/layout/page.tsx';
import { ActionMenu } from '../../shared/lists/action-menu.tsx';
import type { Column } from '../../shared/lists/data-table.tsx';
import { Named } from '../../shared/lists/named.tsx';
import { PagedTable } from '../../shared/lists/paged.tsx';
import { usePages } from '../../shared/lists/use-pages.ts';
import { api, type Schemas } from '../api.ts';

function SyncMenu({ id: syncId, path }: Schemas['Sync']): ReactNode {
  const target = { params: { path: { syncId } } };
  const run = useAction(() => api.POST('/api/v1/syncs/{syncId}/runs', target), t`Looking for changes.`);
  const stop = useAction(() => api.DELETE('/api/v1/syncs/{syncId}', target), t`Stopped. Its documents stay.`);
  const actions = [
    { label: t`Run now`, run: () => run.mutate() },
    { label: t`Stop keeping in step`, danger: true, run: () => stop.mutate() },
  ];
  return <ActionMenu name={path} actions={actions} />;
}

const COLUMNS: Column<Schemas['Sync']>[] = [
  { title: t`Folder`, cell: ({ path }) => <Named name={path} /> },
  {
    title: t({ message: 'Every', context: 'interval' }),
    cell: ({ intervalMinutes }) => formatDuration(intervalMinutes * 60),
  },
  { title: t`Next run`, from: 'xs', cell: ({ nextRunAt }) => <Time value={nextRunAt} /> },
  { title: t`Actions`, untitled: true, width: 52, cell: (sync) => <SyncMenu {...sync} /> },
];

export function SyncsPanel(): ReactNode {
  const pages = usePages(['syncs'], (cursor) =>
    ok(api.GET('/api/v1/syncs', { params: { query: { cursor } } })),
  );
  return (
    <Panel
      title={t`Kept in step`}
      description={t`New files are imported, and a changed file becomes a new version.`}
    >
      <PagedTable
        label={t`Folders kept in step`}
        pages={pages}
        columns={COLUMNS}
        empty={t`No folder is kept in step.`}
      />
    </Panel>
  );
}
