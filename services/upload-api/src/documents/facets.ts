import { filteredDocuments } from '@dpq/documents';
import { type RawBuilder, sql } from 'kysely';
import { z } from 'zod';
import { defineOperation, type Operation } from '../operation.ts';

const facetsSchema = z.object({
  items: z.array(z.object({ name: z.string(), count: z.int().describe('Documents that you may read.') })),
});

/** `names` gives the names that one value of `column`, which it knows as `uses.value`, counts for. */
function listFacet(
  id: string,
  things: string,
  column: 'folder' | 'tags',
  names: RawBuilder<{ name: string }>,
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
      q: z.string().max(200).default('').describe('A part of the name, in any case.'),
      limit: z.int().min(1).max(200).default(50),
    }),
    output: facetsSchema,
    handler: ({ caller, input, transaction }) =>
      transaction(async (tx) => {
        // Documents share few values, so grouping them first leaves little to take apart.
        const uses = filteredDocuments(tx, caller, {})
          .select([`${column} as value`, sql<number>`count(*)`.as('count')])
          .groupBy(column);
        const items = await tx
          .selectFrom([uses.as('uses'), names.as<'names'>(sql`names (name)`)])
          .select(['name', sql<number>`sum(count)::integer`.as('count')])
          .where(sql<boolean>`strpos(lower(name), lower(${input.q})) > 0`)
          .groupBy('name')
          .orderBy(sql`lower(name)`)
          .orderBy('name')
          .limit(input.limit)
          .execute();
        return { items };
      }),
  });
}

const FOLDER_AND_THOSE_ABOVE = sql<{ name: string }>`lateral (
  select array_to_string(parts[:depth], '/')
  from string_to_array(uses.value, '/') parts, generate_subscripts(parts, 1) depth)`;

export const facetOperations = [
  listFacet(
    'listFolders',
    'folders',
    'folder',
    FOLDER_AND_THOSE_ABOVE,
    'Archived documents do not count, and a folder counts those below it.',
  ),
  listFacet('listTags', 'tags', 'tags', sql`unnest(uses.value)`),
];
