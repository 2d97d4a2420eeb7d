import { ok } from '@dpq/client';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { pillarName } from '../../shared/audit/platform-names.ts';
import { formatDate } from '../../shared/display/format.ts';
import { confirmAction, openDialog } from '../../shared/forms/dialogs.tsx';
import { Page } from '../../shared/layout/page.tsx';
import { ActionMenu } from '../../shared/lists/action-menu.tsx';
import type { Column } from '../../shared/lists/data-table.tsx';
import { PagedTable } from '../../shared/lists/paged.tsx';
import { usePages } from '../../shared/lists/use-pages.ts';
import { api, type Schemas, useIsAdmin } from '../api.ts';
import { ROLES, type State } from '../labels.ts';
import { useRunAction } from '../parts/actions.tsx';
import { actionsColumn, StateBadge, TwoLines } from '../parts/cells.tsx';
import { useSignInActions } from './sign-in-actions.ts';
import { OPERATING_PILLARS, StaffForm } from './staff-form.tsx';

type Staff = Schemas['Staff'];

function stateOf({ disabled, hasPassword, hasIdentity, pillars }: Staff): State {
  if (disabled) return 'disabled';
  if (!pillars.some((pillar) => OPERATING_PILLARS.includes(pillar))) return 'no_access';
  return hasPassword || hasIdentity ? 'active' : 'invited';
}

function StaffMenu({ staff }: { staff: Staff }): ReactNode {
  const { id: staffId, name } = staff;
  const isAdmin = useIsAdmin();
  const navigate = useNavigate();
  const perform = useRunAction();
  const setDisabled = (disabled: boolean): Promise<unknown> =>
    api.PATCH('/api/v1/staff/{staffId}', { params: { path: { staffId } }, body: { disabled } });
  const enable = (): void => perform(() => setDisabled(false), t`${name} can sign in again.`);
  const disable = (): void =>
    confirmAction({
      title: t`Disable ${name}?`,
      text: t`Their sessions and API keys stop working at once.`,
      label: t`Disable account`,
      danger: true,
      submit: () => setDisabled(true),
    });
  const actions = [
    isAdmin && { label: t`Edit…`, run: () => openDialog(t`Edit ${name}`, <StaffForm staff={staff} />) },
    ...useSignInActions(staff),
    { label: t`Show their actions`, run: () => navigate(`/admin/audit?actorId=${staffId}`) },
    isAdmin &&
      (staff.disabled
        ? { label: t`Enable`, run: enable }
        : { label: t`Disable…`, danger: true, run: disable }),
  ];
  return <ActionMenu name={name} actions={actions} />;
}

const COLUMNS: Column<Staff>[] = [
  {
    title: t`Name`,
    cell: ({ name, email }) => (
      <TwoLines below={email}>
        <Text span fw={550}>
          {name}
        </Text>
      </TwoLines>
    ),
  },
  { title: t`Role`, cell: ({ role }) => ROLES[role] },
  { title: t`Pillars`, from: 'md', cell: ({ pillars }) => pillars.map(pillarName).join(', ') || null },
  { title: t`State`, cell: (staff) => <StateBadge state={stateOf(staff)} /> },
  { title: t`Added`, from: 'sm', cell: ({ createdAt }) => formatDate(createdAt) },
  actionsColumn((staff) => <StaffMenu staff={staff} />),
];

export function StaffPage(): ReactNode {
  const isAdmin = useIsAdmin();
  const pages = usePages(['staff'], (cursor) =>
    ok(api.GET('/api/v1/staff', { params: { query: { cursor } } })),
  );
  return (
    <Page
      title={t`Staff`}
      description={t`Staff see and repair the processing of every tenant, and never the content of a document.`}
      actions={
        isAdmin && (
          <Button onClick={() => openDialog(t`Invite staff`, <StaffForm />)}>
            <Trans>Invite staff</Trans>
          </Button>
        )
      }
    >
      <PagedTable label={t`Staff`} pages={pages} columns={COLUMNS} empty={{ title: t`There is no staff` }} />
    </Page>
  );
}
