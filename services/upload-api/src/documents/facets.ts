import { cleanFolder, countFacet, type Renaming, tagSchema } from '@dpq/documents';
import { MAX_FOLDER_LENGTH, MAX_RENAMED, rename } from '@dpq/editing';
import { z } from 'zod';
import { defineOperation, type Operation } from '../operation.ts';

const LIST = { method: 'GET', tag: 'Documents', permission: 'member' } as const;
const NARROW = 'Narrow the list with `q` to reach those beyond `limit`.';

const facetInput = z.object({
  q: z.string().normalize('NFC').max(200).default('').describe('A part of the name, in any case.'),
  limit: z.int().min(1).max(200).default(50),
});

const facetSchema = z.object({ name: z.string(), count: z.int().describe('Documents that you may read.') });

const folderName = z
  .string()
  .max(MAX_FOLDER_LENGTH)
  .transform(cleanFolder)
  .pipe(z.string('must name a folder'));

function renameFacet(id: string, kind: Renaming['kind'], name: z.ZodType<string>): Operation {
  return defineOperation({
    id,
    method: 'POST',
    path: `/${kind}s/rename`,
    summary: `Rename a ${kind}, or merge it into another`,
    description: `It changes at most ${MAX_RENAMED} documents, all at once. Rules, saved views and whatever else names it follow.`,
    tag: 'Documents',
    permission: 'manager',
    errors: ['NOT_FOUND', 'CONFLICT'],
    input: z.object({
      from: name,
      to: name,
      merge: z.boolean().default(false).describe('Without it, a name that is in use is refused.'),
    }),
    output: z.object({ documents: z.int().describe('How many were changed.') }),
    handler: ({ caller, input, commit }) => commit((tx) => rename(tx, caller, { ...input, kind })),
  });
}

export const facetOperations: Operation[] = [
  defineOperation({
    ...LIST,
    id: 'listFolders',
    path: '/folders',
    summary: 'List the folders in use, by name',
    description: `Archived documents do not count, and a folder counts those below it. ${NARROW}`,
    input: facetInput.extend({
      parent: z
        .string()
        .max(MAX_FOLDER_LENGTH)
        .transform(cleanFolder)
        .optional()
        .describe('Only the folders directly in this one, for a tree. `/` is the top.'),
    }),
    output: z.object({
      items: z.array(
        facetSchema.extend({ hasSubfolders: z.boolean().optional().describe('Given with `parent`.') }),
      ),
    }),
    handler: ({ caller, input, transaction }) =>
      transaction(async (tx) => ({ items: await countFacet(tx, caller, 'folders', input) })),
  }),
  defineOperation({
    ...LIST,
    id: 'listTags',
    path: '/tags',
    summary: 'List the tags in use, by name',
    description: `Archived documents do not count. ${NARROW}`,
    input: facetInput,
    output: z.object({ items: z.array(facetSchema) }),
    handler: ({ caller, input, transaction }) =>
      transaction(async (tx) => ({ items: await countFacet(tx, caller, 'tags', input) })),
  }),
  renameFacet('renameFolder', 'folder', folderName),
  renameFacet('renameTag', 'tag', tagSchema),
];
