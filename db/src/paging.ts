import { ApiError } from '@dpq/runtime';
import { type Expression, type SelectQueryBuilder, sql, type StringReference } from 'kysely';
import { isUnfitValue } from './errors.ts';

export interface PageRequest {
  cursor?: string | undefined;
  limit: number;
}

export interface ListPage<Item> {
  items: Item[];
  nextCursor: string | null;
}

export function invalidCursor(): ApiError {
  return new ApiError('INVALID_CURSOR', 'The cursor is not one that this list gave out.');
}

export function encodeCursor(position: readonly string[]): string {
  return Buffer.from(JSON.stringify(position)).toString('base64url');
}

/** The `length` values that `encodeCursor` was given. */
export function decodeCursor(cursor: string, length: number): string[] {
  let position: unknown;
  try {
    position = JSON.parse(Buffer.from(cursor, 'base64url').toString());
  } catch {
    throw invalidCursor();
  }
  if (!Array.isArray(position) || position.length !== length) throw invalidCursor();
  if (!position.every((value) => typeof value === 'string')) throw invalidCursor();
  return position;
}

/**
 * One page of `query`, ordered by `keys`, which are never null and end in a unique column. The cursor holds
 * PostgreSQL's own text of the keys: a `Date` would drop microseconds, and rows with them.
 */
export async function keysetPage<Database, Table extends keyof Database, Row>(
  query: SelectQueryBuilder<Database, Table, Row>,
  page: PageRequest,
  keys: readonly (StringReference<Database, Table> | Expression<unknown>)[],
  direction: 'asc' | 'desc' = 'desc',
): Promise<ListPage<Row>> {
  const columns = keys.map((key) => (typeof key === 'string' ? sql.ref(key) : key));
  const texts = columns.map((column) => sql`(${column})::text`);
  let paged = query.select(sql`array[${sql.join(texts)}]`.as('pagePosition')).limit(page.limit + 1);
  for (const column of columns) paged = paged.orderBy(column, direction);
  if (page.cursor) {
    const position = sql.join(decodeCursor(page.cursor, keys.length));
    const beyond = sql.raw(direction === 'asc' ? '>' : '<');
    paged = paged.where(sql<boolean>`(${sql.join(columns)}) ${beyond} (${position})`);
  }

  const rows = (await paged.execute().catch((error: unknown) => {
    throw page.cursor && isUnfitValue(error) ? invalidCursor() : error;
  })) as (Row & { pagePosition: string[] })[];
  return {
    items: rows.slice(0, page.limit).map(({ pagePosition, ...item }) => item as Row),
    nextCursor: rows.length > page.limit ? encodeCursor(rows[page.limit - 1]!.pagePosition) : null,
  };
}
