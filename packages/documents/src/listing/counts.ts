import type { Db } from '@dpq/db';
import { sql } from 'kysely';
import { type DocumentQuery, readableDocuments } from '../access/find.ts';
import { readsEverything, type Viewer } from '../access/permissions.ts';
import { hasActivity } from '../activity.ts';
import { assertFilter, type DocumentFilter, filteredDocuments, normalizeFilter } from './filter.ts';
import { countActive, IS_NOT_TALLIED } from './tallies.ts';

/** Counting what a filter selects stops here, so that it costs no more in a larger tenant. */
export const MAX_COUNTED = 10_000;

export interface DocumentCounts {
  total: number;
  ready: number;
  stored: number;
  inProgress: number;
  retrying: number;
  failed: number;
}

const inView = (name: DocumentFilter['view']) => sql`is_in_view(status, stage, next_retry_at, ${name})`;

/** `isInTotal` picks the rows whose series count towards the total. */
function countRows(documents: DocumentQuery, isInTotal: unknown): Promise<DocumentCounts> {
  const count = (condition: unknown) => sql<number>`count(*) filter (where ${condition})`;
  return documents
    .select([
      sql<number>`count(distinct series_id) filter (where ${isInTotal})`.as('total'),
      count(inView('ready')).as('ready'),
      count(sql`status = 'STORED'`).as('stored'),
      count(inView('processing')).as('inProgress'),
      count(hasActivity('retrying')).as('retrying'),
      count(inView('failed')).as('failed'),
    ])
    .executeTakeFirstOrThrow();
}

/** Counts what the viewer may read. An admin counts the whole tenant, also a custodial one: numbers are no content. */
export async function countDocuments(tx: Db, viewer: Viewer): Promise<DocumentCounts> {
  if (viewer.folderLimit || (viewer.role !== 'admin' && !readsEverything(viewer)))
    return countRows(readableDocuments(tx, viewer).where('status', '<>', 'INFECTED'), inView('all'));

  const ready = await countActive(tx, viewer.tenantId);
  const others = await countRows(
    tx.selectFrom('documents').where('tenantId', '=', viewer.tenantId).where(IS_NOT_TALLIED),
    sql`not exists (
      select from documents active where active.series_id = documents.series_id and active.status = 'ACTIVE' offset 0)`,
  );
  return { ...others, ready, total: ready + others.total };
}

/** How many items a list with this filter has. It is not exact if there are more than were counted. */
export async function countFiltered(
  db: Db,
  viewer: Viewer,
  filter: DocumentFilter,
): Promise<{ count: number; exact: boolean }> {
  await assertFilter(db, viewer, filter);
  const { view, series, ...narrowing } = normalizeFilter(viewer, filter);
  if (readsEverything(viewer) && view === 'all' && series && Object.keys(narrowing).length === 0)
    return { count: (await countDocuments(db, viewer)).total, exact: true };

  const selected = filteredDocuments(db, viewer, filter)
    .select('id')
    .limit(MAX_COUNTED + 1);
  const { count } = await db
    .selectFrom(selected.as('selected'))
    .select(sql<number>`count(*)`.as('count'))
    .executeTakeFirstOrThrow();
  return { count: Math.min(count, MAX_COUNTED), exact: count <= MAX_COUNTED };
}
