import { ok, type UploadOperations } from '@dpq/client';
import type { Command } from 'commander';
import { CommandError, EXIT } from '../exit.ts';
import type { Session } from '../session.ts';
import { table } from '../terminal/layout.ts';
import { firstItems, limitOption } from './listing.ts';
import { assignments, repeated } from './options.ts';

type ListQuery = NonNullable<UploadOperations['listDocuments']['parameters']['query']>;

interface ListOptions {
  folder?: string;
  tag?: string[];
  anyTag?: string[];
  docType?: string;
  filter?: Record<string, string>;
  view?: string;
  sort?: string;
  field?: string[];
  count?: boolean;
  limit: number;
}

async function findView(session: Session, name: string): Promise<ListQuery> {
  const { items } = await ok(session.api.GET('/api/v1/views'));
  const [view, ...others] = items.filter((each) => each.name === name.normalize('NFC') || each.id === name);
  if (!view) throw new CommandError(`There is no saved view "${name}".`, EXIT.notFound);
  if (others.length > 0) {
    const ids = [view, ...others].map(({ id }) => id).join(', ');
    throw new CommandError(`Several views are called "${name}". Give one of their ids: ${ids}`, EXIT.usage);
  }
  return { ...view.filter, sort: view.sort ?? undefined };
}

/** The API passes over a parameter that it does not know. Here that would list the wrong documents. */
async function unlessIgnored<Result extends { response: Response }>(call: Promise<Result>): Promise<Result> {
  const result = await call;
  const ignored = result.response.headers.get('ignored-input');
  if (ignored) throw new CommandError(`There is no such filter: ${decodeURIComponent(ignored)}`, EXIT.usage);
  return result;
}

async function list(session: Session, options: ListOptions): Promise<void> {
  const { folder, tag: tags, anyTag: anyTags, docType, field: fields = [] } = options;
  const given = Object.entries({ folder, tags, anyTags, docType, sort: options.sort }).filter(
    ([, value]) => value,
  );
  const { sort, ...filter }: ListQuery = {
    series: true,
    ...(options.view && (await findView(session, options.view))),
    ...Object.fromEntries(given),
    ...options.filter,
  };
  if (options.count) {
    const counted = await ok(
      unlessIgnored(session.api.GET('/api/v1/documents/count', { params: { query: filter } })),
    );
    return session.print(counted, ({ count, exact }) => `${exact ? '' : 'over '}${count}`);
  }

  const documents = await firstItems(options.limit, (paging) => {
    const query = { ...filter, sort, fields, ...paging };
    return ok(unlessIgnored(session.api.GET('/api/v1/documents', { params: { query } })));
  });
  type Row = (typeof documents)[number];
  const columns: Record<string, (row: Row) => unknown> = {
    ID: ({ id }) => id,
    TITLE: ({ title }) => title,
    FROM: ({ correspondent }) => correspondent?.name,
    DATE: ({ documentDate }) => documentDate,
    AMOUNT: ({ total, currency }) => total && `${total} ${currency ?? ''}`,
    ...Object.fromEntries(fields.map((key) => [key, (row: Row) => row.fieldValues[key]])),
    FOLDER: (row) => row.folder,
    TAGS: (row) => row.tags,
    STATUS: ({ status }) => status,
  };
  session.print(documents, () => table(documents, columns, 'No document matches.'));
}

export function addListCommand(program: Command, session: Session): void {
  program
    .command('list')
    .description('list the documents that you may read, one line for each')
    .option('--folder <path>', 'only in this folder and below')
    .option('--tag <tag>', 'only with all of these tags; repeatable', repeated)
    .option('--any-tag <tag>', 'only with one of these tags; repeatable', repeated)
    .option('--doc-type <type>', 'only of this type, such as invoice')
    .option(
      '--filter <name=value>',
      'any filter of the API, such as dateFrom=2025-01-01 or field.rent.to=900; repeatable',
      assignments,
    )
    .option('--view <name>', 'start from the filters and the order of a saved view')
    .option(
      '--sort <order>',
      'createdAt, documentDate, title, correspondent, total, size or field.<key>; a leading - reverses',
    )
    .option('--field <key>', "also show this field's value; repeatable", repeated)
    .option('--count', 'print only how many there are')
    .addOption(limitOption())
    .action((options: ListOptions) => list(session, options));
}
