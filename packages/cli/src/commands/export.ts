import { statSync } from 'node:fs';
import { extname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { exportNameOf, ok, type UploadOperations, type UploadSchemas, withRetries } from '@dpq/client';
import { SingleBar } from 'cli-progress';
import { type Command, Option } from 'commander';
import { save, saveAs } from '../download/save.ts';
import { CommandError } from '../exit.ts';
import type { Session } from '../session.ts';
import { printable } from '../terminal/printable.ts';
import { assignments } from './options.ts';

type Export = UploadSchemas['Export'];
type ExportRequest = UploadOperations['createExport']['requestBody']['content']['application/json'];
type ExportOptions = Omit<ExportRequest, 'format'> & { format?: Export['format']; output: string };

const FORMATS: Export['format'][] = ['jsonl', 'parquet', 'csv', 'xlsx', 'zip'];
const POLL_MS = 300;

const commaList = (text: string): string[] => text.split(',').map((item) => item.trim());

/** The format that a name ends in, unless it names a folder. */
function formatOfFile(path: string): Export['format'] | undefined {
  if (/[/\\]$/.test(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory()) return undefined;
  return FORMATS.find((format) => extname(path).toLowerCase() === `.${format}`);
}

async function write({ api }: Session, body: ExportRequest): Promise<Export> {
  let job = await ok(api.POST('/api/v1/exports', { body }));
  const params = { path: { exportId: job.id } };
  const bar = new SingleBar({ format: 'written: {value}', linewrap: true, clearOnComplete: true });
  bar.start(Infinity, 0);
  try {
    while (job.status === 'queued') {
      await sleep(POLL_MS);
      job = await withRetries(() => ok(api.GET('/api/v1/exports/{exportId}', { params })));
      bar.update(job.writtenCount);
    }
  } finally {
    bar.stop();
  }
  if (job.status === 'failed') throw new CommandError(`The export failed: ${job.errorMessage}`);
  return job;
}

export function addExportCommand(program: Command, session: Session): void {
  program
    .command('export')
    .description('export the fields of the documents that you may read, or the documents as a ZIP')
    .addOption(
      new Option('--format <format>', 'by default that of the output file, or jsonl').choices(FORMATS),
    )
    .option(
      '--filter <name=value>',
      'such as seller=Acme, folder=2025 or totalMin=100; repeatable',
      assignments,
    )
    .option('--document-ids <ids>', 'only these documents, with commas between', commaList)
    .addOption(
      new Option('--duplicates <how>', 'mark them in the column duplicateOf, or leave them out')
        .choices(['mark', 'omit'])
        .default('mark'),
    )
    .option('--fields <keys>', 'further fields, such as rent,end', commaList)
    .option(
      '--columns <names>',
      'any of title,documentDate,correspondent,folder,tags,signedAmounts,taxByRate',
      commaList,
    )
    .addOption(
      new Option('--csv-style <style>', 'semicolon also gives decimal commas').choices([
        'comma',
        'semicolon',
      ]),
    )
    .addOption(
      new Option('--files <which>', 'what a ZIP holds of scans').choices(['originals', 'searchable']),
    )
    .addOption(new Option('--index-format <format>', "that of a ZIP's index").choices(['xlsx', 'csv']))
    .option('-o, --output <folder>', "a folder, or a file whose name ends in the format's extension", '.')
    .action(async ({ output, ...request }: ExportOptions) => {
      const named = formatOfFile(output);
      const format = request.format ?? named ?? 'jsonl';
      const job = await write(session, { ...request, format });

      const params = { path: { exportId: job.id } };
      const body = await ok(
        session.api.GET('/api/v1/exports/{exportId}/content', { params, parseAs: 'stream' }),
      );
      const path = await (named === format
        ? saveAs(output, body)
        : save(output, { fileName: exportNameOf(job) }, body));
      session.print(
        { path, rowCount: job.rowCount },
        () => `Saved ${job.rowCount} ${format === 'zip' ? 'documents' : 'invoices'} to ${printable(path)}`,
      );
    });
}
