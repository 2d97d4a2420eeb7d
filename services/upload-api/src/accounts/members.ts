import {
  addMember,
  getMember,
  hashPresetPassword,
  inviteMember,
  listMembers,
  type Member,
  type MemberCaller,
  updateMember,
} from '@dpq/accounts';
import { emailSchema, nameSchema, newAccountInput, pageInput, pageOf } from '@dpq/http';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import { memberSchema, roleSchema } from './schemas.ts';

/** Colleagues see enough to share a document or to name its origin manager. */
function asSeenBy(caller: MemberCaller, member: Member): z.input<typeof memberSchema> {
  const { id, name, role, disabled } = member;
  const seen = caller.role === 'admin' ? member : { id, name, role, disabled };
  return { ...seen, handle: member.handle ?? undefined };
}

export const memberOperations = [
  defineOperation({
    id: 'listMembers',
    method: 'GET',
    path: '/members',
    summary: 'List the members of your tenant by name',
    tag: 'Accounts',
    permission: 'member',
    input: z.object({
      role: roleSchema.optional(),
      disabled: z.boolean().optional(),
      q: z.string().max(200).optional().describe('A part of the name.'),
      ...pageInput,
    }),
    output: pageOf(memberSchema),
    async handler({ caller, input, transaction }) {
      const page = await transaction((tx) => listMembers(tx, input));
      return { ...page, items: page.items.map((member) => asSeenBy(caller, member)) };
    },
  }),

  defineOperation({
    id: 'getMember',
    method: 'GET',
    path: '/members/:memberId',
    summary: 'Get a member',
    tag: 'Accounts',
    permission: 'member',
    input: z.object({ memberId: z.uuid() }),
    output: memberSchema,
    handler: async ({ caller, input, transaction }) =>
      asSeenBy(caller, await transaction((tx) => getMember(tx, input.memberId))),
  }),

  defineOperation({
    id: 'addMember',
    method: 'POST',
    path: '/members',
    summary: 'Add a member',
    tag: 'Accounts',
    permission: 'admin',
    input: z.strictObject({
      ...newAccountInput,
      role: roleSchema,
      invite: z.boolean().default(true).describe('False sends no mail, for people who sign in through OIDC.'),
    }),
    output: memberSchema,
    status: 201,
    errors: ['ALREADY_EXISTS'],
    async handler({ caller, input, deps, commit }) {
      const password = await hashPresetPassword(input.password, deps.config);
      return commit(async (tx) =>
        asSeenBy(caller, await addMember(tx, caller, input, { password, invite: input.invite })),
      );
    },
  }),

  defineOperation({
    id: 'updateMember',
    method: 'PATCH',
    path: '/members/:memberId',
    summary: 'Rename, disable or enable a member, or change their role',
    description: 'Disabling revokes their sessions, API keys and links. An address cannot be changed.',
    tag: 'Accounts',
    permission: 'admin',
    input: z.strictObject({
      memberId: z.uuid(),
      name: nameSchema.optional(),
      role: roleSchema.optional(),
      disabled: z.boolean().optional(),
    }),
    output: memberSchema,
    errors: ['LAST_ADMIN'],
    handler: ({ caller, input: { memberId, ...changes }, commit }) =>
      commit(async (tx) => asSeenBy(caller, await updateMember(tx, caller, memberId, changes))),
  }),

  defineOperation({
    id: 'inviteMember',
    method: 'POST',
    path: '/invitations',
    summary: 'Invite somebody by mail, or again if they have not accepted',
    tag: 'Accounts',
    permission: 'admin',
    input: z.strictObject({ email: emailSchema, name: nameSchema, role: roleSchema }),
    output: memberSchema,
    status: 201,
    errors: ['ALREADY_EXISTS'],
    handler: ({ caller, input, commit }) =>
      commit(async (tx) => asSeenBy(caller, await inviteMember(tx, caller, input))),
  }),
];
