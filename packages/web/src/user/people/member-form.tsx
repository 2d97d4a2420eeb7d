import { Alert, NativeSelect, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { DialogForm } from '../../shared/forms/dialogs.tsx';
import { choicesOf } from '../../shared/lists/filters.tsx';
import { api, queries, type Schemas, usePolicy } from '../api.ts';

export type Member = Schemas['Member'];

export const ROLES = ['reader', 'member', 'manager', 'admin'] as const;

const STANDARD_ROLE_HINTS = {
  reader: 'Reads and exports what is shared with them, and changes nothing.',
  member: 'Uploads, and works on their own documents and on what is shared with them.',
  manager: 'Reads and edits every document.',
  admin: 'Also manages members, sharing and settings.',
};

export const invite = (body: Required<Pick<Member, 'name' | 'email' | 'role'>>): Promise<unknown> =>
  api.POST('/api/v1/invitations', { body });

export const changeMember = (
  { id }: Member,
  body: Partial<Pick<Member, 'name' | 'role' | 'disabled'>>,
): Promise<unknown> => api.PATCH('/api/v1/members/{memberId}', { params: { path: { memberId: id } }, body });

export const CUSTODIAN_WARNING =
  'This manager is the custodian of records. Nobody can share, edit or correct the filing of those until another manager has taken them over under Requests. It is quicker if this manager hands them over first.';

export function useHoldsRecords(member: Member | undefined): boolean {
  const enabled = usePolicy().hasCustodians && member?.role === 'manager';
  const params = { query: { custodianId: member?.id, limit: 1 } };
  const { data } = queries.useQuery('get', '/api/v1/records', { params }, { enabled });
  return enabled && Boolean(data?.items.length);
}

/** Edits a member, or invites a new one. */
export function MemberForm({ member }: { member?: Member }): ReactNode {
  const form = useForm({
    initialValues: { name: member?.name ?? '', email: '', role: member?.role ?? 'member' },
  });
  const { name, role } = form.values;
  const { readsByRole, allowsWideSharing } = usePolicy();
  const roles = ROLES.filter((other) => allowsWideSharing || other !== 'reader')
    // In custody, no account can become or stop being an admin.
    .filter((other) => readsByRole || !member || (other === 'admin') === (member.role === 'admin'));
  const holdsRecords = useHoldsRecords(member);
  const action = member
    ? { label: 'Save', submit: () => changeMember(member, { name, role }) }
    : { label: 'Send invitation', done: 'The invitation is on its way.', submit: () => invite(form.values) };
  return (
    <DialogForm {...action}>
      <TextInput label="Name" required data-autofocus {...form.getInputProps('name')} />
      {!member && <TextInput label="Email" type="email" required {...form.getInputProps('email')} />}
      <NativeSelect
        label="Role"
        description={readsByRole && STANDARD_ROLE_HINTS[role]}
        data={choicesOf(roles)}
        {...form.getInputProps('role')}
      />
      {holdsRecords && role !== 'manager' && <Alert color="yellow">{CUSTODIAN_WARNING}</Alert>}
    </DialogForm>
  );
}
