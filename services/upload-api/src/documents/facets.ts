import { countFacet, type Facet } from '@dpq/documents';
import { z } from 'zod';
import { defineOperation, type Operation } from '../operation.ts';

const facetsSchema = z.object({
  items: z.array(z.object({ name: z.string(), count: z.int().describe('Documents that you may read.') })),
});

function listFacet(
  id: string,
  things: Facet,

  counted = 'Archived documents do not count.',
): Operation {
  return defineOperation({
    id,
    method: 'GET',
    path: `/${things}`,
    summary: `List the ${things} in use, by name`,
    description: `${counted} Narrow the list with \`q\` to reach those beyond \`limit\`.`,
    tag: 'Documents',
    permission: 'member',
    input: z.object({
      q: z.string().normalize('NFC').max(200).default('').describe('A part of the name, in any case.'),
      limit: z.int().min(1).max(200).default(50),
    }),
    output: facetsSchema,
    handler: ({ caller, input, transaction }) =>
      transaction(async (tx) => ({ items: await countFacet(tx, caller, things, input) })),
  });
}

export const facetOperations = [
  listFacet(
    'listFolders',
    'folders',

    'Archived documents do not count, and a folder counts those below it.',
  ),
  listFacet('listTags', 'tags'),
];
