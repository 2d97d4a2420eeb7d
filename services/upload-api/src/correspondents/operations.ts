import {
  correspondentNameSchema,
  createCorrespondent,
  deleteCorrespondent,
  findIdentifiers,
  getCorrespondent,
  listCorrespondents,
  mergeCorrespondents,
  renameCorrespondent,
} from '@dpq/correspondents';
import { mergeInRules } from '@dpq/filing';
import { pageInput, pageOf } from '@dpq/http';
import { z } from 'zod';
import { defineOperation, type Operation } from '../operation.ts';

const MAX_MERGED = 50;

export const correspondentInput = z.strictObject({ correspondentId: z.uuid() });

const correspondentSchema = z
  .object({
    id: z.uuid(),
    name: z.string(),
    nameSource: z
      .enum(['person', 'learned', 'read'])
      .describe('Who named it. Unless a person did so in this list, it is erased with its last document.'),
    documentCount: z.int().describe('Current documents that you may read.'),
    lastDocumentDate: z.iso.date().nullable(),
  })
  .meta({ id: 'Correspondent' });

const READ = { tag: 'Correspondents', permission: 'member', method: 'GET' } as const;
const CHANGE = { tag: 'Correspondents', permission: 'manager' } as const;

export const correspondentOperations: Operation[] = [
  defineOperation({
    ...READ,
    id: 'listCorrespondents',
    path: '/correspondents',
    summary: 'List correspondents, by name',
    description: 'Members see those of the documents that they may read. A custodial tenant has none.',
    input: z.object({
      q: z.string().max(200).default('').describe('A part of the name, in any spelling.'),
      ...pageInput,
    }),
    output: pageOf(correspondentSchema),
    handler: ({ caller, input, transaction }) => transaction((tx) => listCorrespondents(tx, caller, input)),
  }),

  defineOperation({
    ...CHANGE,
    id: 'createCorrespondent',
    method: 'POST',
    path: '/correspondents',
    summary: 'Add a correspondent before its first document',
    input: z.strictObject({ name: correspondentNameSchema }),
    output: correspondentSchema,
    status: 201,
    errors: ['CONFLICT'],
    handler: ({ caller, input, commit }) =>
      commit(async (tx) => getCorrespondent(tx, caller, await createCorrespondent(tx, caller, input.name))),
  }),

  defineOperation({
    ...READ,
    id: 'getCorrespondent',
    path: '/correspondents/:correspondentId',
    summary: 'Get a correspondent, with the identifiers on the latest 100 of its documents that you may read',
    input: correspondentInput,
    output: correspondentSchema
      .extend({
        vatIds: z.array(z.string()),
        ibans: z.array(z.string()),
        approvedIbans: z.array(z.string()).describe('Those on an invoice that a person has approved.'),
        domains: z.array(z.string()),
      })
      .meta({ id: 'CorrespondentDetails' }),
    handler: ({ caller, input: { correspondentId }, transaction }) =>
      transaction(async (tx) => ({
        ...(await getCorrespondent(tx, caller, correspondentId)),
        ...(await findIdentifiers(tx, caller, correspondentId)),
      })),
  }),

  defineOperation({
    ...CHANGE,
    id: 'renameCorrespondent',
    method: 'PATCH',
    path: '/correspondents/:correspondentId',
    summary: 'Rename a correspondent',
    description: 'It is still recognised by the spellings on its documents, and their fields do not change.',
    input: correspondentInput.extend({ name: correspondentNameSchema }),
    output: correspondentSchema,
    errors: ['CONFLICT'],
    handler: ({ caller, input: { correspondentId, name }, commit }) =>
      commit(async (tx) => {
        await renameCorrespondent(tx, caller, correspondentId, name);
        return getCorrespondent(tx, caller, correspondentId);
      }),
  }),

  defineOperation({
    ...CHANGE,
    id: 'mergeCorrespondents',
    method: 'POST',
    path: '/correspondents/:correspondentId/merge',
    summary: 'Merge other correspondents into this one',
    description: 'It gets their documents, identifiers, spellings and lessons, and they are deleted.',
    input: correspondentInput.extend({ correspondentIds: z.array(z.uuid()).min(1).max(MAX_MERGED) }),
    output: correspondentSchema,
    handler: ({ caller, input: { correspondentId, correspondentIds }, commit }) =>
      commit(async (tx) => {
        await mergeCorrespondents(tx, caller, correspondentId, correspondentIds);
        await mergeInRules(tx, caller.tenantId, correspondentIds, correspondentId);
        return getCorrespondent(tx, caller, correspondentId);
      }),
  }),

  defineOperation({
    ...CHANGE,
    id: 'deleteCorrespondent',
    method: 'DELETE',
    path: '/correspondents/:correspondentId',
    summary: 'Delete a correspondent',
    description: 'Its documents stay, without a correspondent.',
    input: correspondentInput,
    handler: ({ caller, input, commit }) =>
      commit((tx) => deleteCorrespondent(tx, caller, input.correspondentId)),
  }),
];
