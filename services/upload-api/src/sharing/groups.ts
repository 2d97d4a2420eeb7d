import {
  createGroup,
  deleteGroup,
  getGroup,
  listGroups,
  MAX_GROUP_SIZE,
  MAX_GROUPS,
  updateGroup,
} from '@dpq/accounts';
import { nameSchema, pageInput, pageOf } from '@dpq/http';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';

const groupSchema = z
  .object({ id: z.uuid(), name: z.string(), memberIds: z.array(z.uuid()), createdAt: z.date() })
  .meta({ id: 'Group' });

const groupInput = z.object({ groupId: z.uuid() });
const name = nameSchema.normalize('NFC');
const memberIds = z.array(z.uuid().toLowerCase()).max(MAX_GROUP_SIZE);

const READ = { tag: 'Sharing', permission: 'member', method: 'GET' } as const;
const CHANGE = { tag: 'Sharing', permission: 'admin' } as const;

export const groupOperations = [
  defineOperation({
    ...READ,
    id: 'listGroups',
    path: '/groups',
    summary: 'List the groups by name',
    input: z.object(pageInput),
    output: pageOf(groupSchema),
    handler: ({ input, transaction }) => transaction((tx) => listGroups(tx, input)),
  }),

  defineOperation({
    ...READ,
    id: 'getGroup',
    path: '/groups/:groupId',
    summary: 'Get a group',
    input: groupInput,
    output: groupSchema,
    handler: ({ input, transaction }) => transaction((tx) => getGroup(tx, input.groupId)),
  }),

  defineOperation({
    ...CHANGE,
    id: 'createGroup',
    method: 'POST',
    path: '/groups',
    summary: 'Create a group',
    description: `A standard tenant has up to ${MAX_GROUPS} groups, and a custodial one has none.`,
    input: z.strictObject({ name, memberIds: memberIds.default([]) }),
    output: groupSchema,
    status: 201,
    errors: ['ALREADY_EXISTS', 'CONFLICT'],
    handler: ({ caller, input, commit }) => commit((tx) => createGroup(tx, caller, input)),
  }),

  defineOperation({
    ...CHANGE,
    id: 'updateGroup',
    method: 'PATCH',
    path: '/groups/:groupId',
    summary: 'Rename a group, or change who is in it',
    input: z.strictObject({
      ...groupInput.shape,
      name: name.optional(),
      memberIds: memberIds.optional(),
      addMemberIds: memberIds
        .optional()
        .describe('Unlike `memberIds`, this keeps what others have changed meanwhile.'),
      removeMemberIds: memberIds.optional(),
    }),
    output: groupSchema,
    errors: ['ALREADY_EXISTS'],
    handler: ({ caller, input: { groupId, ...changes }, commit }) =>
      commit((tx) => updateGroup(tx, caller, groupId, changes)),
  }),

  defineOperation({
    ...CHANGE,
    id: 'deleteGroup',
    method: 'DELETE',
    path: '/groups/:groupId',
    summary: 'Delete a group, with its grants on folders and documents',
    input: groupInput,
    handler: ({ caller, input, commit }) => commit((tx) => deleteGroup(tx, caller, input.groupId)),
  }),
];
