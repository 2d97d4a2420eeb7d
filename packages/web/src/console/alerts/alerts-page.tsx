import { ok } from '@dpq/client';
import { wordAlert } from '@dpq/wording';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Text } from '@mantine/core';
import { IconBellCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { alertName, laneName } from '../../shared/audit/platform-names.ts';
import { Time } from '../../shared/display/time.tsx';
import { READER } from '../../shared/i18n/reader.ts';
import { Page } from '../../shared/layout/page.tsx';
import type { Column } from '../../shared/lists/data-table.tsx';
import { FilterBar, isFiltered, NO_MATCH } from '../../shared/lists/filter-bar.tsx';
import { labelledChoices, SelectFilter } from '../../shared/lists/filters.tsx';
import { PagedTable } from '../../shared/lists/paged.tsx';
import { useFilters } from '../../shared/lists/use-filters.ts';
import { usePages } from '../../shared/lists/use-pages.ts';
import { api, LIVE, type QueryOf, type Schemas } from '../api.ts';
import { STATES } from '../labels.ts';
import { RowActions, useRunAction } from '../parts/actions.tsx';
import { actionsColumn, StateBadge, TwoLines } from '../parts/cells.tsx';
import { ActorName } from '../staff/actor-name.tsx';

type Alert = Schemas['Alert'];

const CHANNELS = { ops_mail: t`Ops mail`, security_mail: t`Security mail`, pager: t`Pager` };

function Acknowledge({ id: alertId, rule, acknowledgedAt, resolvedAt }: Alert): ReactNode {
  const perform = useRunAction();
  const run = (): void =>
    perform(
      () => api.POST('/api/v1/alerts/{alertId}/acknowledge', { params: { path: { alertId } } }),
      t`The alert will not be repeated.`,
    );
  return (
    <RowActions
      name={alertName(rule)}
      actions={[!acknowledgedAt && !resolvedAt && { label: t`Acknowledge`, run }]}
    />
  );
}

function State({ resolvedAt, acknowledgedAt, acknowledgedBy }: Alert): ReactNode {
  const acknowledged = acknowledgedAt && (
    <Trans>
      Acknowledged <Time value={acknowledgedAt} /> by <ActorName type="staff" id={acknowledgedBy} />
    </Trans>
  );
  return (
    <TwoLines below={acknowledged}>
      {resolvedAt ? (
        <Trans>
          Resolved <Time value={resolvedAt} />
        </Trans>
      ) : (
        <Text span fw={600}>
          <Trans>Firing</Trans>
        </Text>
      )}
    </TwoLines>
  );
}

const COLUMNS: Column<Alert>[] = [
  {
    title: t`Alert`,
    cell: ({ summary, params, rule, lane, resolvedAt }) => (
      <>
        <Text fw={resolvedAt ? undefined : 550}>{wordAlert(READER, { rule, summary, params })}</Text>
        <Text size="xs" c="dimmed">
          {[alertName(rule), lane && laneName(lane), t`Runbook: ${rule}`].filter(Boolean).join(' · ')}
        </Text>
      </>
    ),
  },
  { title: t`Severity`, from: 'xs', cell: ({ severity }) => <StateBadge state={severity} /> },
  { title: t`State`, from: 'sm', cell: (alert) => <State {...alert} /> },
  { title: t`Fired`, from: 'sm', cell: ({ firedAt }) => <Time value={firedAt} /> },
  {
    title: t`Goes to`,
    from: 'lg',
    cell: ({ channels }) => channels.map((channel) => CHANNELS[channel]).join(', ') || t`Console`,
  },
  actionsColumn((alert) => <Acknowledge {...alert} />),
];

export function AlertsPage(): ReactNode {
  const [filters, setFilters] = useFilters('state', 'severity');
  const query = filters as QueryOf<'listAlerts'>;
  const pages = usePages(
    ['alerts', query],
    (cursor) => ok(api.GET('/api/v1/alerts', { params: { query: { ...query, cursor } } })),
    LIVE,
  );
  return (
    <Page
      title={t`Alerts`}
      description={t`An alert resolves by itself. A critical one repeats until it is acknowledged.`}
    >
      <FilterBar filters={filters} setFilters={setFilters}>
        <SelectFilter
          label={t`State`}
          data={labelledChoices({
            firing: t`Firing`,
            resolved: t({ message: 'Resolved', context: 'alert' }),
          })}
          value={filters.state}
          onChange={(state) => setFilters({ state })}
        />
        <SelectFilter
          label={t`Severity`}
          data={labelledChoices({ warning: STATES.warning, critical: STATES.critical })}
          value={filters.severity}
          onChange={(severity) => setFilters({ severity })}
        />
      </FilterBar>
      <PagedTable
        label={t`Alerts`}
        pages={pages}
        columns={COLUMNS}
        empty={isFiltered(filters) ? NO_MATCH : { icon: IconBellCheck, title: t`No alert has fired` }}
      />
    </Page>
  );
}
