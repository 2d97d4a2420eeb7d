import { NativeSelect, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { DialogForm } from '../../shared/forms/dialogs.tsx';
import { choicesOf } from '../../shared/lists/filters.tsx';
import { api, type Schemas, usePolicy } from '../api.ts';

export type Member = Schemas['Member'];

export const ROLES = ['member', 'manager', 'admin'] as const;

export const invite = (body: Required<Pick<Member, 'name' | 'email' | 'role'>>): Promise<unknown> =>
  api.POST('/api/v1/invitations', { body });

export const changeMember = (
  { id }: Member,
  body: Partial<Pick<Member, 'name' | 'role' | 'disabled'>>,
): Promise<unknown> => api.PATCH('/api/v1/members/{memberId}', { params: { path: { memberId: id } }, body });

/** Edits a member, or invites a new one. */
export function MemberForm({ member }: { member?: Member }): ReactNode {
  const form = useForm({
    initialValues: { name: member?.name ?? '', email: '', role: member?.role ?? 'member' },
  });
  const { name, role } = form.values;
  // In custody, no account can become or stop being an admin.
  const roles =
    !usePolicy().readsByRole && member
      ? ROLES.filter((other) => (other === 'admin') === (member.role === 'admin'))
      : ROLES;
  const action = member
    ? { label: 'Save', submit: () => changeMember(member, { name, role }) }
    : { label: 'Send invitation', done: 'The invitation is on its way.', submit: () => invite(form.values) };
  return (
    <DialogForm {...action}>
      <TextInput label="Name" required data-autofocus {...form.getInputProps('name')} />
      {!member && <TextInput label="Email" type="email" required {...form.getInputProps('email')} />}
      <NativeSelect label="Role" data={choicesOf(roles)} {...form.getInputProps('role')} />
    </DialogForm>
  );
}
