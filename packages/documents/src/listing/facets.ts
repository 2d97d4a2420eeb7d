import type { Tx } from '@dpq/db';
import { sql } from 'kysely';
import { readsEverything, type Viewer } from '../access/permissions.ts';
import { filteredDocuments } from './filter.ts';
import { IS_NOT_TALLIED } from './tallies.ts';

/** `values` are those of a document, and `names` are what one of them, `uses.value`, counts for. */
const FACETS = {
  folders: {
    kind: 'folder',
    values: sql<string>`folder`,
    names: sql`lateral (
      select array_to_string(parts[:depth], '/')
      from string_to_array(uses.value, '/') parts, generate_subscripts(parts, 1) depth)`,
  },
  tags: { kind: 'tag', values: sql<string>`unnest(tags)`, names: sql`lateral (select uses.value)` },
} as const;

export type Facet = keyof typeof FACETS;

interface FacetItem {
  name: string;
  count: number;
  hasSubfolders?: boolean;
}

interface FacetQuery {
  q: string;
  limit: number;
  /** Only the folders directly in this one. Null is the top. */
  parent?: string | null | undefined;
}

/** The folders or tags whose name contains `q`, each with the number of documents that the viewer may read. */
export async function countFacet(
  tx: Tx,
  viewer: Viewer,
  facet: Facet,
  { q, limit, parent }: FacetQuery,
): Promise<FacetItem[]> {
  const { kind, values, names } = FACETS[facet];
  const documents = filteredDocuments(tx, viewer, { series: true }).select(values.as('value'));
  // Documents share few values, so grouping them first leaves little to take apart.
  const count = (rows: typeof documents) => sql`select value, count(*) from ${rows} used group by value`;
  const uses = readsEverything(viewer)
    ? sql`${count(documents.where(IS_NOT_TALLIED))} union all
        select name, count from document_tallies where tenant_id = ${viewer.tenantId} and kind = ${kind}`
    : count(documents);
  const prefix = parent ? `${parent}/` : '';
  const isChild = sql`name ^@ ${prefix} and strpos(substr(name, length(${prefix}) + 1), '/') = 0`;
  const { rows } = await sql<FacetItem>`
    select name, sum(count)::integer as count
      ${parent === undefined ? sql`` : sql`, bool_or(name <> value) as has_subfolders`}
    from (select value, sum(count) as count from (${uses}) parts group by value having sum(count) > 0) uses,
      ${names} names (name)
    where strpos(lower(name), lower(${q})) > 0 and ${parent === undefined ? sql`true` : isChild}
    group by name
    order by name collate natural_order
    limit ${limit}`.execute(tx);
  return rows;
}
