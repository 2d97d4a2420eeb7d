import type { ListPage, PageRequest } from '@dpq/db';
import { contentDisposition, csvRows, type CsvValue } from '@dpq/runtime';
import { type RawReply, rawReply } from './replies.ts';

const ROWS_PER_QUERY = 1000;

/** A whole list as a CSV download. It is read page by page, so a slow client holds no transaction open. */
export async function csvReply<Item>(
  name: string,
  readPage: (page: PageRequest) => Promise<ListPage<Item>>,
  columns: Record<string, (item: Item) => CsvValue>,
): Promise<RawReply> {
  const cells = Object.values(columns);
  async function* lines(page: ListPage<Item>): AsyncGenerator<string> {
    yield csvRows([Object.keys(columns)], { bom: true });
    for (;;) {
      yield csvRows(page.items.map((item) => cells.map((cell) => cell(item))));
      if (!page.nextCursor) return;
      page = await readPage({ cursor: page.nextCursor, limit: ROWS_PER_QUERY });
    }
  }
  // Read before the reply begins, so that a failure can still be answered as a problem.
  const first = await readPage({ limit: ROWS_PER_QUERY });
  return rawReply(lines(first), 'text/csv; charset=utf-8', {
    headers: { 'content-disposition': contentDisposition(`${name}.csv`) },
  });
}
