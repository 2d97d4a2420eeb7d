import { ok } from '@dpq/client';
import type { Command } from 'commander';
import { CommandError, EXIT } from '../exit.ts';
import type { Session } from '../session.ts';
import { columns } from '../terminal/layout.ts';
import { firstItems, limitOption } from './listing.ts';

/** As many as one batch takes. */
const MAX_REPROCESSED = 10_000;

interface ReprocessOptions {
  outdated?: boolean;
  dryRun?: boolean;
  limit: number;
}

const NONE = 'No document was read by an older engine.';

async function listOutdated(session: Session, limit: number) {
  return firstItems(limit, (paging) =>
    ok(session.api.GET('/api/v1/documents', { params: { query: { outdated: true, ...paging } } })),
  );
}

async function reprocess(
  session: Session,
  ids: string[],
  { outdated, dryRun, limit }: ReprocessOptions,
): Promise<void> {
  if (ids.length > 0 ? outdated || dryRun : !outdated) {
    throw new CommandError('Give either ids or --outdated, with or without --dry-run.', EXIT.usage);
  }
  const documents = outdated ? await listOutdated(session, dryRun ? limit : 1) : undefined;
  if (documents && (dryRun || documents.length === 0)) {
    return session.print(
      documents,
      () => columns(documents.map(({ id, fileName }) => [id, fileName])) || NONE,
    );
  }
  const body = outdated
    ? { name: 'Read by an older engine', filter: { outdated }, limit }
    : { documentIds: ids };
  const batch = await ok(session.api.POST('/api/v1/batches/reprocess', { body }));
  session.print(batch, () => `Started batch ${batch.id}. Documents in it: ${batch.counts.total}.`);
}

export function addReprocessCommand(program: Command, session: Session): void {
  program
    .command('reprocess')
    .description('read documents again, as a batch')
    .argument('[ids...]')
    .option('--outdated', 'take those that an older engine has read, the newest first')
    .option('--dry-run', 'only list them')
    .addOption(Object.assign(limitOption(MAX_REPROCESSED), { description: 'take at most this many' }))
    .action((ids: string[], options: ReprocessOptions) => reprocess(session, ids, options));
}
