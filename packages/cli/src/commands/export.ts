import { setTimeout as sleep } from 'node:timers/promises';
import { ok, type UploadSchemas } from '@dpq/client';
import { type Command, Option } from 'commander';
import { save } from '../download/save.ts';
import { CommandError } from '../exit.ts';
import type { Session } from '../session.ts';
import { printable } from '../terminal/printable.ts';
import { withRetries } from '../upload/retry.ts';
import { assignments } from './options.ts';

interface ExportOptions {
  format: UploadSchemas['Export']['format'];
  filter?: Record<string, string>;
  duplicates: UploadSchemas['Export']['duplicates'];
  fields?: string[];
  output: string;
}

const POLL_MS = 300;

export function addExportCommand(program: Command, session: Session): void {
  program
    .command('export')
    .description('export the extracted invoice data that you may read')
    .addOption(new Option('--format <format>').choices(['jsonl', 'parquet', 'csv']).default('jsonl'))
    .option(
      '--filter <name=value>',
      'such as seller=Acme, folder=2025 or totalMin=100; repeatable',
      assignments,
    )
    .addOption(
      new Option('--duplicates <how>', 'mark them in the column duplicateOf, or leave them out')
        .choices(['mark', 'omit'])
        .default('mark'),
    )
    .option('--fields <keys>', 'further fields, such as rent,end', (keys) => keys.trim().split(/\s*,\s*/))
    .option('-o, --output <folder>', 'where to save the file', '.')
    .action(async ({ output, ...request }: ExportOptions) => {
      const { api } = session;
      let job = await ok(api.POST('/api/v1/exports', { body: request }));
      const params = { path: { exportId: job.id } };
      while (job.status === 'queued') {
        await sleep(POLL_MS);
        job = await withRetries(() => ok(api.GET('/api/v1/exports/{exportId}', { params })));
      }
      if (job.status === 'failed') throw new CommandError(`The export failed: ${job.errorMessage}`);

      const body = await ok(api.GET('/api/v1/exports/{exportId}/content', { params, parseAs: 'stream' }));
      const path = await save(
        output,
        { fileName: `invoices-${job.createdAt.slice(0, 10)}.${job.format}` },
        body,
      );
      session.print(
        { path, rowCount: job.rowCount },
        () => `Saved ${job.rowCount} invoices to ${printable(path)}`,
      );
    });
}
