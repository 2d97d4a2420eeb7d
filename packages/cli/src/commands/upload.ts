import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { CommandError, EXIT } from '../exit.ts';
import type { Session } from '../session.ts';
import { columns } from '../terminal/layout.ts';
import { type BatchOptions, BatchUpload, type FileResult } from '../upload/batch-upload.ts';
import { findFiles } from '../upload/find-files.ts';
import { Journal } from '../upload/journal.ts';
import { positiveInteger, repeated } from './options.ts';

/** A document is archived if somebody cancels it, or staff give up on it, while it is waited for. */
const hasFailed = ({ status }: FileResult): boolean =>
  ['REFUSED', 'INFECTED', 'PROCESSING_FAILED', 'ARCHIVED'].includes(status);

const describeDuplicate = ({ filedIn }: FileResult): string =>
  filedIn === undefined ? 'duplicate' : `duplicate, in ${filedIn ?? 'no folder'}`;

function describeUpload({ batchId, files }: { batchId: string; files: FileResult[] }): string {
  const rows = files.map((file) => [
    file.status,
    file.documentId,
    file.path,
    file.error?.message ?? (file.deduplicated ? describeDuplicate(file) : ''),
  ]);
  const failures = files.filter(hasFailed).length;
  const advice = files.some(({ filedIn }) => filedIn !== undefined)
    ? '\nSome are in other folders already. To file them here too, repeat this with --deduplicate folder.'
    : '';
  return `${columns(rows)}${advice}\nBatch ${batchId}: ${files.length - failures} succeeded, ${failures} failed.`;
}

export function addUploadCommand(program: Command, session: Session): void {
  program
    .command('upload')
    .description('upload files and folders as one batch; after an interruption, the same command goes on')
    .argument('<paths...>')
    .option('--folder <path>', 'the folder in DPQ to put them under')
    .option('--tag <tag>', 'a tag for each document; repeatable', repeated)
    .addOption(
      new Option('--visibility <who>', "who may read them; by default the tenant's setting").choices([
        'private',
        'tenant',
      ]),
    )
    .addOption(
      new Option(
        '--deduplicate <where>',
        'with folder, a file that is in another folder is filed here too',
      ).choices(['anywhere', 'folder']),
    )
    .option('--external-id <id>', 'your own id for the document; only with one file')
    .option('--metadata <json>', 'your own JSON object for each document')
    .option('--name <name>', 'of the batch')
    .option('--skip-review', 'make no review items')
    .option('--skip-webhooks', 'send no webhook for each document')
    .option('--parallel <count>', 'files to send at once', positiveInteger, 4)
    .option('--wait', 'wait until each file has been processed')
    .action(async (paths: string[], { folder, ...options }: BatchOptions & { folder?: string }) => {
      const endpoint = session.endpoint('upload');
      const files = await findFiles(paths, folder);
      if (files.length === 0) throw new CommandError('There are no files to upload.', EXIT.usage);
      if (options.externalId && files.length > 1)
        throw new CommandError('An external id names one document, so it takes one file.', EXIT.usage);

      const identity = [
        endpoint.token,
        paths.map((path) => resolve(path)),
        folder,
        options.tag,
        options.visibility,
        ...(options.deduplicate ? [options.deduplicate] : []),
        ...(options.externalId || options.metadata ? [options.externalId, options.metadata] : []),
      ];
      const result = await new BatchUpload(endpoint, new Journal(session.environment, identity), options).run(
        files,
      );
      session.print(result, describeUpload);
      if (result.files.some(hasFailed)) session.exitCode = EXIT.partial;
    });
}
