import { Anchor, Group, Progress } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatDuration, formatNumber, humanize, plural } from '../../shared/display/format.ts';
import { Loaded } from '../../shared/display/states.tsx';
import { confirmAction, DialogForm, openDialog } from '../../shared/forms/dialogs.tsx';
import { type Column, DataTable } from '../../shared/lists/data-table.tsx';
import { api, type Schemas, useIsAdmin } from '../api.ts';
import { useLanes } from '../figures.ts';
import { RowActions, useRunAction } from '../parts/actions.tsx';
import { type Cap, CapInput, capOf } from '../parts/cap-input.tsx';
import { actionsColumn, RowLink, StateBadge, TwoLines } from '../parts/cells.tsx';

type Lane = Schemas['Lane'];

function CapsForm({ lane, maxRunning, maxRunningPerTenant }: Lane): ReactNode {
  const form = useForm<Record<'all' | 'perTenant', Cap>>({
    initialValues: { all: maxRunning, perTenant: maxRunningPerTenant },
  });
  // A cap that is sent back unchanged would stop following its default.
  const changed = (name: 'all' | 'perTenant'): number | null | undefined =>
    form.isDirty(name) ? capOf(form.values[name]) : undefined;
  const submit = (): Promise<unknown> =>
    api.PATCH('/api/v1/lanes/{lane}', {
      params: { path: { lane } },
      body: { maxRunning: changed('all'), maxRunningPerTenant: changed('perTenant') },
    });
  return (
    <DialogForm label="Save" done="The caps are in force." submit={submit}>
      <CapInput
        label="Jobs at once, in all"
        description="Empty it to go back to the default."
        data-autofocus
        {...form.getInputProps('all')}
      />
      <CapInput label="Jobs at once, per tenant" {...form.getInputProps('perTenant')} />
    </DialogForm>
  );
}

function LaneActions(props: Lane): ReactNode {
  const { lane, pausedAt } = props;
  const isAdmin = useIsAdmin();
  const perform = useRunAction();
  const params = { path: { lane } };
  const resume = (): void =>
    perform(() => api.POST('/api/v1/lanes/{lane}/resume', { params }), `The ${lane} lane runs again.`);
  const pause = (): void =>
    confirmAction({
      title: `Pause the ${lane} lane?`,
      text: 'Its running jobs finish. No others start, for any tenant, until it is resumed.',
      label: 'Pause lane',
      submit: () => api.POST('/api/v1/lanes/{lane}/pause', { params }),
    });
  const actions = [
    pausedAt ? { label: 'Resume', run: resume } : { label: 'Pause', run: pause },
    isAdmin && {
      label: 'Change caps…',
      run: () => openDialog(`Caps of the ${lane} lane`, <CapsForm {...props} />),
    },
  ];
  return <RowActions name={`the ${lane} lane`} actions={actions} />;
}

export function Load({ used, of, label }: { used: number; of: number; label: string }): ReactNode {
  return (
    <Group gap="xs" wrap="nowrap" style={{ whiteSpace: 'nowrap' }}>
      <Progress
        value={Math.min(100, (100 * used) / of)}
        w={64}
        size="sm"
        visibleFrom="sm"
        aria-label={label}
      />
      <span>
        {used} of {of}
      </span>
    </Group>
  );
}

function countColumn(
  title: string,
  figure: 'ready' | 'delayed' | 'awaitingRetry' | 'dead',
  status: Schemas['Job']['status'],
): Column<Lane> {
  return {
    title,
    align: 'right',
    from: figure === 'ready' ? undefined : 'md',
    cell: (lane) =>
      lane[figure] && (
        <Anchor
          component={Link}
          to={`/admin/jobs?lane=${lane.lane}&status=${status}`}
          fw={550}
          c={figure === 'dead' ? 'red' : undefined}
        >
          {formatNumber(lane[figure])}
        </Anchor>
      ),
  };
}

function stateOf({ pausedAt, workers, running }: Lane): string {
  if (pausedAt) return 'paused';
  if (workers === 0) return 'no_worker';
  return running > 0 ? 'working' : 'idle';
}

const COLUMNS: Column<Lane>[] = [
  {
    title: 'Lane',
    cell: ({ lane, workers }) => (
      <TwoLines below={plural(workers, 'worker')}>
        <RowLink to={`/admin/jobs?lane=${lane}`}>{humanize(lane)}</RowLink>
      </TwoLines>
    ),
  },
  { title: 'State', cell: (lane) => <StateBadge state={stateOf(lane)} /> },
  {
    title: 'Running',
    from: 'xs',
    cell: ({ running, maxRunning }) => (
      <Load used={running} of={maxRunning} label="Share of the cap in use" />
    ),
  },
  { title: 'Per tenant', from: 'sm', align: 'right', cell: ({ maxRunningPerTenant }) => maxRunningPerTenant },
  countColumn('Ready', 'ready', 'queued'),
  { title: 'Within caps', from: 'lg', align: 'right', cell: ({ claimable }) => formatNumber(claimable) },
  {
    title: 'Longest wait',
    from: 'lg',
    align: 'right',
    cell: ({ ready, oldestReadySeconds }) => (ready > 0 ? formatDuration(oldestReadySeconds) : null),
  },
  countColumn('Scheduled', 'delayed', 'queued'),
  countColumn('Retrying', 'awaitingRetry', 'failed'),
  countColumn('Dead', 'dead', 'dead'),
  actionsColumn((lane) => <LaneActions {...lane} />),
];

export function Lanes(): ReactNode {
  return (
    <Loaded query={useLanes()}>
      {({ items }) => <DataTable label="Lanes" rows={items} columns={COLUMNS} rowKey={({ lane }) => lane} />}
    </Loaded>
  );
}
