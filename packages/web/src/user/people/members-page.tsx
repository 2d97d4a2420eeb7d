import { ok } from '@dpq/client';
import { Avatar, Badge, Box, Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action.ts';
import { humanize } from '../../shared/display/format.ts';
import { Time } from '../../shared/display/time.tsx';
import { confirmAction, openDialog } from '../../shared/forms/dialogs.tsx';
import { Page } from '../../shared/layout/page.tsx';
import { ActionMenu } from '../../shared/lists/action-menu.tsx';
import type { Column } from '../../shared/lists/data-table.tsx';
import { choicesOf, SelectFilter, TextFilter } from '../../shared/lists/filters.tsx';
import { PagedTable } from '../../shared/lists/paged.tsx';
import { oneOf, useFilters } from '../../shared/lists/use-filters.ts';
import { usePages } from '../../shared/lists/use-pages.ts';
import { api } from '../api.ts';
import {
  changeMember,
  CUSTODIAN_WARNING,
  invite,
  type Member,
  MemberForm,
  ROLES,
  useHoldsRecords,
} from './member-form.tsx';
import { SharingPanels } from './sharing-panels.tsx';

function MemberMenu({ member }: { member: Member }): ReactNode {
  const { name, email = '', role, disabled, hasPassword } = member;
  const inviteAgain = useAction(() => invite({ name, email, role }), 'The invitation is on its way.');
  const enable = useAction(() => changeMember(member, { disabled: false }));
  const warning = useHoldsRecords(member) ? ` ${CUSTODIAN_WARNING}` : '';
  const disable = (): void =>
    confirmAction({
      title: `Disable ${name}?`,
      text: `Their sessions, API keys and share links end for good. Their documents stay.${warning}`,
      label: 'Disable',
      danger: true,
      submit: () => changeMember(member, { disabled: true }),
    });
  const actions = [
    { label: 'Edit', run: () => openDialog(`Edit ${name}`, <MemberForm member={member} />) },
    !disabled && !hasPassword && { label: 'Invite again', run: () => inviteAgain.mutate() },
    disabled
      ? { label: 'Enable', run: () => enable.mutate() }
      : { label: 'Disable', danger: true, run: disable },
  ];
  return <ActionMenu name={name} actions={actions} />;
}

function standingOf({ disabled, hasPassword }: Member): ReactNode {
  if (disabled) return <Badge color="gray">Disabled</Badge>;
  return hasPassword ? <Badge color="green">Active</Badge> : <Badge color="yellow">Invited</Badge>;
}

const COLUMNS: Column<Member>[] = [
  {
    title: 'Name',
    width: '45%',
    cell: ({ name, email }) => (
      <Group gap="sm" wrap="nowrap">
        <Avatar name={name} color="gray" size={32} visibleFrom="sm" aria-hidden />
        <Box w={0} flex={1}>
          <Text fw={550} truncate>
            {name}
          </Text>
          <Text size="xs" c="dimmed" truncate title={email}>
            {email}
          </Text>
        </Box>
      </Group>
    ),
  },
  { title: 'Role', cell: ({ role }) => humanize(role) },
  { title: 'Status', cell: standingOf },
  { title: 'Added', from: 'sm', cell: ({ createdAt }) => <Time value={createdAt} /> },
  { title: 'Actions', untitled: true, width: 52, cell: (member) => <MemberMenu member={member} /> },
];

export function MembersPage(): ReactNode {
  const [filters, setFilters] = useFilters('q', 'role');
  const query = { q: filters.q, role: oneOf(ROLES, filters.role) };
  const pages = usePages(['members', query], (cursor) =>
    ok(api.GET('/api/v1/members', { params: { query: { ...query, cursor } } })),
  );
  const add = <Button onClick={() => openDialog('Invite a member', <MemberForm />)}>Invite</Button>;
  return (
    <Page title="Members" actions={add}>
      <Group gap="xs">
        <TextFilter label="Find by name" value={query.q} onChange={(q) => setFilters({ q })} />
        <SelectFilter
          label="Role"
          data={choicesOf(ROLES)}
          value={query.role}
          onChange={(role) => setFilters({ role })}
        />
      </Group>
      <PagedTable label="Members" pages={pages} columns={COLUMNS} empty={{ title: 'Nobody matches' }} />
      <SharingPanels />
    </Page>
  );
}
