import { ok } from '@dpq/client';
import { Button, Pill, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { confirmAction, DialogForm, openDialog } from '../../shared/forms/dialogs.tsx';
import { Panel } from '../../shared/layout/page.tsx';
import { ActionMenu } from '../../shared/lists/action-menu.tsx';
import type { Column } from '../../shared/lists/data-table.tsx';
import { PagedTable } from '../../shared/lists/paged.tsx';
import { usePages } from '../../shared/lists/use-pages.ts';
import { api } from '../api.ts';
import { nameOf, useMember } from '../members/member-name.tsx';
import { MemberSelect } from '../members/member-select.tsx';
import { type Group, GroupMembers } from '../sharing/subjects.tsx';

const aboutGroup = ({ id }: Group) => ({ params: { path: { groupId: id } } });

function MemberPill({ id, onRemove }: { id: string; onRemove(): void }): ReactNode {
  const member = useMember(id);
  const name = member ? nameOf(member) : '';
  const button = { 'aria-label': `Remove ${name}`, 'aria-hidden': false, tabIndex: 0 };
  return (
    <Pill size="md" withRemoveButton onRemove={onRemove} removeButtonProps={button}>
      {name}
    </Pill>
  );
}

function GroupForm({ group }: { group?: Group }): ReactNode {
  const [name, setName] = useInputState(group?.name ?? '');
  const [memberIds, setMemberIds] = useState(group?.memberIds ?? []);

  function save(): Promise<unknown> {
    if (!group) return api.POST('/api/v1/groups', { body: { name, memberIds } });
    // Single members, so that one whom another admin has removed meanwhile does not come back.
    const addMemberIds = memberIds.filter((id) => !group.memberIds.includes(id));
    const removeMemberIds = group.memberIds.filter((id) => !memberIds.includes(id));
    const body = { name, addMemberIds, removeMemberIds };
    return api.PATCH('/api/v1/groups/{groupId}', { ...aboutGroup(group), body });
  }

  return (
    <DialogForm label="Save" submit={save} disabled={!name.trim()}>
      <TextInput label="Name" required data-autofocus value={name} onChange={setName} />
      <MemberSelect
        // Starts afresh after each choice.
        key={memberIds.length}
        label="Add a member"
        activeOnly
        offers={({ id }) => !memberIds.includes(id)}
        value={null}
        onChange={(id) => id && setMemberIds([...memberIds, id])}
      />
      <Pill.Group>
        {memberIds.map((id) => (
          <MemberPill
            key={id}
            id={id}
            onRemove={() => setMemberIds(memberIds.filter((other) => other !== id))}
          />
        ))}
      </Pill.Group>
    </DialogForm>
  );
}

function GroupMenu({ group }: { group: Group }): ReactNode {
  const remove = (): void =>
    confirmAction({
      title: `Delete ${group.name}?`,
      text: 'Its members lose the folders and documents that were shared with the group.',
      label: 'Delete',
      danger: true,
      submit: () => api.DELETE('/api/v1/groups/{groupId}', aboutGroup(group)),
    });
  const actions = [
    { label: 'Edit', run: () => openDialog(`Edit ${group.name}`, <GroupForm group={group} />) },
    { label: 'Delete', danger: true, run: remove },
  ];
  return <ActionMenu name={group.name} actions={actions} />;
}

const COLUMNS: Column<Group>[] = [
  { title: 'Name', width: '35%', cell: ({ name }) => name },
  { title: 'Members', cell: (group) => <GroupMembers {...group} /> },
  { title: 'Actions', untitled: true, width: 52, cell: (group) => <GroupMenu group={group} /> },
];

export function GroupsPanel(): ReactNode {
  const pages = usePages(['groups'], (cursor) =>
    ok(api.GET('/api/v1/groups', { params: { query: { cursor } } })),
  );
  const add = (
    <Button variant="default" onClick={() => openDialog('New group', <GroupForm />)}>
      New group
    </Button>
  );
  return (
    <Panel title="Groups" description="What is shared with a group reaches whoever is in it." actions={add}>
      <PagedTable label="Groups" pages={pages} columns={COLUMNS} empty="There are no groups yet." />
    </Panel>
  );
}
