import {
  accessToFolders,
  grantFolder,
  listFolderGrants,
  MAX_FOLDER_GRANTS,
  revokeFolderGrant,
} from '@dpq/custody';
import { cleanFolder } from '@dpq/documents';
import { pageInput, pageOf, reply } from '@dpq/http';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';

const access = z.enum(['read', 'edit']);
const folderPath = z.string().max(1000).transform(cleanFolder);

const folderGrantSchema = z
  .object({
    id: z.uuid(),
    folder: z.string(),
    subjectId: z.uuid(),
    subjectType: z.enum(['member', 'group']),
    subjectName: z.string(),
    access,
    grantedBy: z.uuid(),
    createdAt: z.date(),
  })
  .meta({ id: 'FolderGrant' });

const folderAccessSchema = z
  .object({
    ...folderGrantSchema.shape,
    isNew: z.boolean().describe('It gives its subject more than the folder `from` does.'),
  })
  .meta({ id: 'FolderAccess' });

const common = { tag: 'Sharing', permission: 'admin' } as const;

export const folderGrantOperations = [
  defineOperation({
    ...common,
    id: 'createFolderGrant',
    method: 'POST',
    path: '/folder-grants',
    summary: 'Grant a folder and its subfolders to a member or a group',
    description: `A standard tenant has up to ${MAX_FOLDER_GRANTS} folder grants, and a custodial one has none.`,
    input: z.strictObject({
      folder: folderPath.pipe(z.string('must name a folder')),
      subjectId: z.uuid().describe('A member or a group.'),
      access,
    }),
    output: folderGrantSchema,
    status: 201,
    otherStatuses: {
      200: 'The subject had a grant on this folder. This is that grant, with the new access.',
    },
    errors: ['CONFLICT'],
    handler: ({ caller, input, commit }) =>
      commit(async (tx) => {
        const { grant, created } = await grantFolder(tx, caller, input);
        return reply(grant, { status: created ? 201 : 200 });
      }),
  }),

  defineOperation({
    ...common,
    id: 'listFolderGrants',
    method: 'GET',
    path: '/folder-grants',
    summary: 'List the folder grants by folder',
    input: z.object({ subjectId: z.uuid().optional(), ...pageInput }),
    output: pageOf(folderGrantSchema),
    handler: ({ input, transaction }) => transaction((tx) => listFolderGrants(tx, input)),
  }),

  defineOperation({
    ...common,
    id: 'revokeFolderGrant',
    method: 'DELETE',
    path: '/folder-grants/:folderGrantId',
    summary: 'Revoke a folder grant',
    input: z.object({ folderGrantId: z.uuid() }),
    handler: ({ caller, input, commit }) =>
      commit((tx) => revokeFolderGrant(tx, caller, input.folderGrantId)),
  }),

  defineOperation({
    ...common,
    id: 'getFolderAccess',
    method: 'POST',
    path: '/folder-access',
    summary: 'Ask who sees what is put into some folders',
    description:
      'It changes nothing, and is a POST because the folders of one upload may not fit into a URL.',
    permission: 'reader',
    idempotent: false,
    input: z.strictObject({
      folders: z.array(folderPath).max(500),
      from: folderPath.nullish().describe('The folder that a document is in now.'),
    }),
    output: z.object({ items: z.array(folderAccessSchema) }),
    handler: async ({ input, transaction }) => ({
      items: await transaction((tx) => accessToFolders(tx, input.folders, input.from ?? null)),
    }),
  }),
];
