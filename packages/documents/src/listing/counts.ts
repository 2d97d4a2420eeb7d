import type { Db } from '@dpq/db';
import { sql } from 'kysely';
import { type DocumentQuery, readableDocuments } from '../access/find.ts';
import type { Viewer } from '../access/permissions.ts';
import { hasActivity } from '../activity.ts';
import type { DocumentFilter } from './filter.ts';

export interface DocumentCounts {
  total: number;
  ready: number;
  stored: number;
  inProgress: number;
  retrying: number;
  failed: number;
}

/** Counts what the viewer may read. An admin counts the whole tenant, also a custodial one: numbers are no content. */
export function countDocuments(tx: Db, viewer: Viewer): Promise<DocumentCounts> {
  const documents: DocumentQuery =
    viewer.role === 'admin' ? tx.selectFrom('documents') : readableDocuments(tx, viewer);
  const inView = (name: DocumentFilter['view']) => sql`is_in_view(status, stage, next_retry_at, ${name})`;
  const count = (condition: unknown) => sql<number>`count(*) filter (where ${condition})`;
  return documents
    .where('status', '<>', 'INFECTED')
    .select([
      sql<number>`count(distinct series_id) filter (where ${inView('all')})`.as('total'),
      count(inView('ready')).as('ready'),
      count(sql`status = 'STORED'`).as('stored'),
      count(inView('processing')).as('inProgress'),
      count(hasActivity('retrying')).as('retrying'),
      count(inView('failed')).as('failed'),
    ])
    .executeTakeFirstOrThrow();
}
