import { ok } from '@dpq/client';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Text } from '@mantine/core';
import { IconBuilding, IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { formatBytes, formatDate, formatNumber } from '../../shared/display/format.ts';
import { confirmAction, openDialog } from '../../shared/forms/dialogs.tsx';
import { Page } from '../../shared/layout/page.tsx';
import { ActionMenu } from '../../shared/lists/action-menu.tsx';
import type { Column } from '../../shared/lists/data-table.tsx';
import { NO_MATCH } from '../../shared/lists/filter-bar.tsx';
import { TextFilter } from '../../shared/lists/filters.tsx';
import { PagedTable } from '../../shared/lists/paged.tsx';
import { useFilters } from '../../shared/lists/use-filters.ts';
import { usePages } from '../../shared/lists/use-pages.ts';
import { formatCents } from '../../shared/usage/usage.tsx';
import { api, type Schemas, useIsAdmin } from '../api.ts';
import { useSettings } from '../figures.ts';
import { useRunAction } from '../parts/actions.tsx';
import { actionsColumn, RowLink, TwoLines } from '../parts/cells.tsx';
import { PROCESSING_PATH } from '../paths.ts';
import { firstAdminAction } from './first-admin.tsx';
import { NewTenantForm, TenantCapsForm } from './forms.tsx';
import { QuotasForm } from './quotas-form.tsx';
import { suspensionActions, TenantState } from './suspension.tsx';

type Tenant = Schemas['Tenant'];

const POLICIES = { standard: t`Standard`, custodial: t`Custodial` };

function TenantMenu({ tenant }: { tenant: Tenant }): ReactNode {
  const { id: tenantId, name, pausedAt } = tenant;
  const isAdmin = useIsAdmin();
  const navigate = useNavigate();
  const perform = useRunAction();
  const setPaused = (paused: boolean): Promise<unknown> =>
    api.PATCH('/api/v1/tenants/{tenantId}', { params: { path: { tenantId } }, body: { paused } });
  const pause = (): void =>
    confirmAction({
      title: t`Pause ${name}?`,
      text: t`Its members can still upload, but nothing more is scanned or read until it is resumed.`,
      label: t`Pause processing`,
      submit: () => setPaused(true),
    });
  const resume = (): void => perform(() => setPaused(false), t`${name} is processed again.`);
  const actions = [
    isAdmin && {
      label: t`Change caps…`,
      run: () => openDialog(t`Caps of ${name}`, <TenantCapsForm tenant={tenant} />),
    },
    isAdmin && {
      label: t`Change quotas…`,
      run: () => openDialog(t`Quotas of ${name}`, <QuotasForm tenant={tenant} />),
    },
    isAdmin &&
      (pausedAt ? { label: t`Resume processing`, run: resume } : { label: t`Pause processing…`, run: pause }),
    isAdmin && firstAdminAction(tenant),
    { label: t`Show usage`, run: () => navigate(`/admin/tenants/${tenantId}/usage`) },
    { label: t`Show jobs`, run: () => navigate(`/admin/jobs?tenantId=${tenantId}`) },
    { label: t`Show audit log`, run: () => navigate(`/admin/audit?tenantId=${tenantId}`) },
    ...(isAdmin ? suspensionActions(tenant, perform) : []),
  ];
  return <ActionMenu name={name} actions={actions} />;
}

function CapCell({
  own,
  setting,
}: {
  own: number | null;
  setting: 'maxConcurrentPerOrg' | 'maxQueuedPerOrg';
}): ReactNode {
  const usual = useSettings().data?.[setting];
  if (own !== null) return <Text fw={600}>{formatNumber(own)}</Text>;
  return <Text c="dimmed">{usual && t`${formatNumber(usual)} (default)`}</Text>;
}

const COLUMNS: Column<Tenant>[] = [
  {
    title: t`Tenant`,
    cell: ({ id, name, slug, policy, managed }) => (
      <TwoLines below={[slug, POLICIES[policy], managed && t`Managed`].filter(Boolean).join(' · ')}>
        <RowLink to={`${PROCESSING_PATH}?tenantId=${id}#documents`}>{name}</RowLink>
      </TwoLines>
    ),
  },
  { title: t`State`, cell: (tenant) => <TenantState tenant={tenant} /> },
  {
    title: t`Jobs at once`,
    from: 'sm',
    align: 'right',
    cell: ({ maxConcurrent }) => <CapCell own={maxConcurrent} setting="maxConcurrentPerOrg" />,
  },
  {
    title: t`Pending at most`,
    from: 'sm',
    align: 'right',
    cell: ({ maxQueued }) => <CapCell own={maxQueued} setting="maxQueuedPerOrg" />,
  },
  {
    title: t`Documents`,
    from: 'xs',
    align: 'right',
    cell: ({ usage }) => usage && formatNumber(usage.documents),
  },
  {
    title: t`Pages stored`,
    from: 'md',
    align: 'right',
    cell: ({ usage }) => usage && formatNumber(usage.pages),
  },
  { title: t`Stored`, from: 'md', align: 'right', cell: ({ usage }) => usage && formatBytes(usage.bytes) },
  {
    title: t`Cost`,
    from: 'md',
    align: 'right',
    cell: ({ usage }) => usage && formatCents(usage.costCents),
  },
  { title: t`Created`, from: 'xl', align: 'right', cell: ({ createdAt }) => formatDate(createdAt) },
  actionsColumn((tenant) => <TenantMenu tenant={tenant} />),
];

export function TenantsPage(): ReactNode {
  const isAdmin = useIsAdmin();
  const [{ q }, setFilters] = useFilters('q');
  const pages = usePages(['tenants', q], (cursor) =>
    ok(api.GET('/api/v1/tenants', { params: { query: { q, cursor } } })),
  );
  return (
    <Page
      title={t`Tenants`}
      description={t`The organizations on this platform, with their caps and the documents that they have now.`}
      actions={
        isAdmin && (
          <Button onClick={() => openDialog(t`New tenant`, <NewTenantForm />)}>
            <Trans>New tenant</Trans>
          </Button>
        )
      }
    >
      <TextFilter
        label={t`Name or slug`}
        w={260}
        leftSection={<IconSearch size={16} aria-hidden />}
        value={q}
        onChange={(text) => setFilters({ q: text })}
      />
      <PagedTable
        label={t`Tenants`}
        pages={pages}
        columns={COLUMNS}
        empty={q ? NO_MATCH : { icon: IconBuilding, title: t`There are no tenants yet` }}
      />
    </Page>
  );
}
