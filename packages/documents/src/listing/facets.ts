import type { Tx } from '@dpq/db';
import { sql } from 'kysely';
import type { Viewer } from '../access/permissions.ts';
import { filteredDocuments } from './filter.ts';

const FOLDER_AND_THOSE_ABOVE = sql<{ name: string }>`lateral (
  select array_to_string(parts[:depth], '/')
  from string_to_array(uses.value, '/') parts, generate_subscripts(parts, 1) depth)`;

/** `names` gives the names that one value of the column, `uses.value`, counts for. */
const FACETS = {
  folders: { column: 'folder', names: FOLDER_AND_THOSE_ABOVE },
  tags: { column: 'tags', names: sql<{ name: string }>`unnest(uses.value)` },
} as const;

export type Facet = keyof typeof FACETS;

/** The folders or tags whose name contains `q`, each with the number of documents that the viewer may read. */
export function countFacet(
  tx: Tx,
  viewer: Viewer,
  facet: Facet,
  { q, limit }: { q: string; limit: number },
): Promise<{ name: string; count: number }[]> {
  const { column, names } = FACETS[facet];
  // Documents share few values, so grouping them first leaves little to take apart.
  const uses = filteredDocuments(tx, viewer, { series: true })
    .select([`${column} as value`, sql<number>`count(*)`.as('count')])
    .groupBy(column);
  return tx
    .selectFrom([uses.as('uses'), names.as<'names'>(sql`names (name)`)])
    .select(['name', sql<number>`sum(count)::integer`.as('count')])
    .where(sql<boolean>`strpos(lower(name), lower(${q})) > 0`)
    .groupBy('name')
    .orderBy(sql`lower(name)`)
    .orderBy('name')
    .limit(limit)
    .execute();
}
