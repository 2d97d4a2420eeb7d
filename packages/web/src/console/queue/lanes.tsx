import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Anchor, Group, Progress } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { laneName } from '../../shared/audit/platform-names.ts';
import { formatDuration, formatNumber } from '../../shared/display/format.ts';
import { Loaded } from '../../shared/display/states.tsx';
import { confirmAction, DialogForm, openDialog } from '../../shared/forms/dialogs.tsx';
import { type Column, DataTable } from '../../shared/lists/data-table.tsx';
import { api, type Schemas, useIsAdmin } from '../api.ts';
import { useLanes } from '../figures.ts';
import { type State } from '../labels.ts';
import { RowActions, useRunAction } from '../parts/actions.tsx';
import { type Cap, CapInput, capOf } from '../parts/cap-input.tsx';
import { actionsColumn, RowLink, StateBadge, TwoLines } from '../parts/cells.tsx';

type Lane = Schemas['Lane'];
type CapName = 'maxRunning' | 'maxRunningPerTenant';

function CapsForm({ lane, maxRunning, maxRunningPerTenant }: Lane): ReactNode {
  const form = useForm<Record<CapName, Cap>>({ initialValues: { maxRunning, maxRunningPerTenant } });
  // A cap that is sent back unchanged would stop following its default.
  const changed = (name: CapName): number | null | undefined =>
    form.isDirty(name) ? capOf(form.values[name]) : undefined;
  const submit = (): Promise<unknown> =>
    api.PATCH('/api/v1/lanes/{lane}', {
      params: { path: { lane } },
      body: { maxRunning: changed('maxRunning'), maxRunningPerTenant: changed('maxRunningPerTenant') },
    });
  return (
    <DialogForm form={form} label={t`Save`} done={t`The caps are in force.`} submit={submit}>
      <CapInput
        label={t`Jobs at once, in all`}
        description={t`Empty it to follow the settings again.`}
        data-autofocus
        {...form.getInputProps('maxRunning')}
      />
      <CapInput label={t`Jobs at once, per tenant`} {...form.getInputProps('maxRunningPerTenant')} />
    </DialogForm>
  );
}

function LaneActions(props: Lane): ReactNode {
  const { lane, pausedAt } = props;
  const isAdmin = useIsAdmin();
  const perform = useRunAction();
  const params = { path: { lane } };
  const resume = (): void =>
    perform(() => api.POST('/api/v1/lanes/{lane}/resume', { params }), t`The ${lane} lane runs again.`);
  const pause = (): void =>
    confirmAction({
      title: t`Pause the ${lane} lane?`,
      text: t`Its running jobs finish. No others start, for any tenant, until it is resumed.`,
      label: t`Pause lane`,
      submit: () => api.POST('/api/v1/lanes/{lane}/pause', { params }),
    });
  const actions = [
    pausedAt ? { label: t`Resume`, run: resume } : { label: t`Pause`, run: pause },
    isAdmin && {
      label: t`Change caps…`,
      run: () => openDialog(t`Caps of the ${lane} lane`, <CapsForm {...props} />),
    },
  ];
  return <RowActions name={t`the ${lane} lane`} actions={actions} />;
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
        <Trans>
          {used} of {of}
        </Trans>
      </span>
    </Group>
  );
}

const SHOWN_FROM = { ready: 'xs', delayed: 'xl', awaitingRetry: 'md', dead: 'md' } as const;

function countColumn(
  title: string,
  figure: 'ready' | 'delayed' | 'awaitingRetry' | 'dead',
  status: Schemas['Job']['status'],
): Column<Lane> {
  return {
    title,
    align: 'right',
    from: SHOWN_FROM[figure],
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

function stateOf({ pausedAt, workers, running }: Lane): State {
  if (pausedAt) return 'paused';
  if (workers === 0) return 'no_worker';
  return running > 0 ? 'working' : 'idle';
}

const COLUMNS: Column<Lane>[] = [
  {
    title: t`Lane`,
    cell: ({ lane, workers }) => (
      <TwoLines below={plural(workers, { one: '# worker', other: '# workers' })}>
        <RowLink to={`/admin/jobs?lane=${lane}`}>{laneName(lane)}</RowLink>
      </TwoLines>
    ),
  },
  { title: t`State`, cell: (lane) => <StateBadge state={stateOf(lane)} /> },
  {
    title: t`Running`,
    from: 'xs',
    cell: ({ running, maxRunning }) => (
      <Load used={running} of={maxRunning} label={t`Share of the cap in use`} />
    ),
  },
  {
    title: t`Per tenant`,
    from: 'sm',
    align: 'right',
    cell: ({ maxRunningPerTenant }) => maxRunningPerTenant,
  },
  countColumn(t`Ready`, 'ready', 'queued'),
  { title: t`Within caps`, from: 'xl', align: 'right', cell: ({ claimable }) => formatNumber(claimable) },
  {
    title: t`Longest wait`,
    from: 'lg',
    align: 'right',
    cell: ({ ready, oldestReadySeconds }) => (ready > 0 ? formatDuration(oldestReadySeconds) : null),
  },
  countColumn(t`Scheduled`, 'delayed', 'queued'),
  countColumn(t`Retrying`, 'awaitingRetry', 'failed'),
  countColumn(t`Dead`, 'dead', 'dead'),
  actionsColumn((lane) => <LaneActions {...lane} />),
];

export function Lanes(): ReactNode {
  return (
    <Loaded query={useLanes()}>
      {({ items }) => (
        <DataTable label={t`Lanes`} rows={items} columns={COLUMNS} rowKey={({ lane }) => lane} />
      )}
    </Loaded>
  );
}
