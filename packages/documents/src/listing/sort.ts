import {
  decodeCursor,
  encodeCursor,
  invalidCursor,
  keysetPage,
  type ListPage,
  type PageRequest,
  policyOf,
  type Tx,
} from '@dpq/db';
import { ApiError } from '@dpq/runtime';
import { type Expression, sql } from 'kysely';
import { z } from 'zod';
import { type DocumentQuery, readableDocuments } from '../access/find.ts';
import type { Viewer } from '../access/permissions.ts';
import type { Document } from '../document.ts';

type Direction = 'asc' | 'desc';

interface Order {
  /** They are the columns of an index, and end in a unique one. */
  keys: Expression<unknown>[];
  /** For a value that not every document has: those that have it, with the table that holds it, and the others. */
  having?(documents: DocumentQuery): DocumentQuery;
  lacking?(documents: DocumentQuery): DocumentQuery;
}

const BY_ARRIVAL = [sql`documents.created_at`, sql`documents.id`];

const ORDERS = {
  createdAt: { keys: BY_ARRIVAL },
  title: { keys: [sql`documents.title collate natural_order`, sql`documents.id`] },
  size: { keys: [sql`documents.size`, sql`documents.id`] },
  documentDate: {
    keys: [sql`documents.document_date`, ...BY_ARRIVAL],
    having: (documents) => documents.where('documentDate', 'is not', null),
    // The planner takes the index for its order only if the null column is named in it.
    lacking: (documents) => documents.where('documentDate', 'is', null).orderBy('documentDate', 'desc'),
  },
  correspondent: {
    keys: [sql`correspondents.name_key`, sql`correspondents.id`, ...BY_ARRIVAL],
    having: (documents) =>
      documents
        .innerJoin('correspondents', 'correspondents.id', 'documents.correspondentId')
        .whereRef('correspondents.tenantId', '=', 'documents.tenantId') as DocumentQuery,
    lacking: (documents) => documents.where('correspondentId', 'is', null),
  },
  total: {
    keys: [sql`invoices.sort_total`, sql`invoices.document_id`],
    having: (documents) =>
      documents
        .innerJoin('invoices', 'invoices.documentId', 'documents.id')
        .where('invoices.sortTotal', 'is not', null) as DocumentQuery,
    lacking: (documents) =>
      documents.where(
        sql<boolean>`not exists (select from invoices where document_id = documents.id and sort_total is not null)`,
      ),
  },
} satisfies Record<string, Order>;

const FIELD = 'field.';

const byField = (key: string): Order => ({
  keys: [sql`field_values.sort_key`, sql`field_values.document_id`],
  having: (documents) =>
    documents
      .innerJoin('fieldValues', 'fieldValues.documentId', 'documents.id')
      .where('fieldValues.key', '=', key)
      .where('fieldValues.sortKey', 'is not', null) as DocumentQuery,
  lacking: (documents) =>
    documents.where(
      sql<boolean>`not exists (
        select from field_values where document_id = documents.id and key = ${key} and sort_key is not null)`,
    ),
});

const NAMES = [...Object.keys(ORDERS), `${FIELD}<key>`];
const NEWEST_FIRST = '-createdAt';

export const sortSchema = z
  .string()
  .regex(
    new RegExp(`^-?(${Object.keys(ORDERS).join('|')}|field\\.[\\w-]{1,50})$`),
    // eslint-disable-next-line no-restricted-syntax -- Nobody types this in the apps.
    `must be one of ${NAMES.join(', ')}, with a leading - to reverse it`,
  )
  .describe(
    `One of ${NAMES.map((name) => `\`${name}\``).join(', ')}. A leading \`-\` reverses it. Documents without the value come last either way, newest first.`,
  );

function orderOf(viewer: Viewer, sort: string): Order & { direction: Direction } {
  const name = sort.replace(/^-/, '');
  const isField = name.startsWith(FIELD);
  if ((isField || name === 'total') && policyOf(viewer).encryptsContent) {
    throw new ApiError(
      'VALIDATION_FAILED',
      'sort: the fields of a custodial tenant are encrypted, so nothing can be sorted by their values.',
      { reason: 'not_in_custodial_tenant' },
    );
  }
  const order = isField ? byField(name.slice(FIELD.length)) : ORDERS[name as keyof typeof ORDERS];
  return { ...order, direction: name === sort ? 'asc' : 'desc' };
}

/**
 * One page of `documents` in the order of `sort`. Those that have the value and those that lack it are paged one
 * after the other, each through an index. The cursor names the sort, the part, and the position in that part.
 */
export async function sortedPage(
  documents: DocumentQuery,
  viewer: Viewer,
  { sort = NEWEST_FIRST, cursor, limit }: PageRequest & { sort?: string | undefined },
): Promise<ListPage<Document>> {
  const { keys, direction, having, lacking } = orderOf(viewer, sort);
  // This order keeps the cursors that it had before there were others.
  if (sort === NEWEST_FIRST) return keysetPage(documents.selectAll('documents'), { cursor, limit }, keys);

  const [cursorSort, part, position] = cursor ? decodeCursor(cursor, 3) : [sort, 'having', ''];
  if (cursorSort !== sort) throw invalidCursor();
  const continuing = (name: string, next: string | null) =>
    next === null ? null : encodeCursor([sort, name, next]);

  let items: Document[] = [];
  if (part === 'having') {
    let query = having?.(documents) ?? documents;
    // Keys from two tables cannot be compared in one index, but the first of them can.
    if (position) {
      const [first] = decodeCursor(position, keys.length);
      query = query.where(keys[0]!, direction === 'asc' ? '>=' : '<=', first);
    }
    const page = await keysetPage(query.selectAll('documents'), { cursor: position, limit }, keys, direction);
    if (page.nextCursor || !lacking) return { ...page, nextCursor: continuing(part, page.nextCursor) };
    items = page.items;
  }
  if (!lacking) throw invalidCursor();

  const room = limit - items.length;
  const rest = await keysetPage(
    lacking(documents).selectAll('documents'),
    { cursor: part === 'having' ? undefined : position, limit: Math.max(room, 1) },
    BY_ARRIVAL,
  );
  if (room === 0) return { items, nextCursor: continuing('lacking', rest.items.length > 0 ? '' : null) };
  return { items: [...items, ...rest.items], nextCursor: continuing('lacking', rest.nextCursor) };
}

/** Puts the documents that a search has found in the order of `sort`. */
export async function sortIds(tx: Tx, viewer: Viewer, ids: string[], sort: string): Promise<string[]> {
  const found = readableDocuments(tx, viewer).where(sql<boolean>`documents.id = any (${ids}::uuid[])`);
  const { items } = await sortedPage(found, viewer, { sort, limit: Math.max(ids.length, 1) });
  return items.map(({ id }) => id);
}
