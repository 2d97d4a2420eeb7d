import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import type { ExportOptions } from '../archive/export/export-archive.ts';
import type { ImportOptions } from '../archive/import/import-archive.ts';
import { Report } from '../archive/report.ts';
import { EXIT } from '../exit.ts';
import type { Session } from '../session.ts';
import { positiveInteger } from './options.ts';

/**
 * Left to itself, V8 lets more garbage pile up the longer a program runs: an import of 200 documents took 1.45 times
 * the memory of one of 20. These commands mostly wait for the server, so collecting sooner costs them little.
 */
function keepHeapSmall(): void {
  setFlagsFromString('--optimize-for-size');
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=20');
}

function conclude(session: Session, report: Report, facts: object, advice: string | false | undefined): void {
  const { counts, remarks, isComplete } = report;
  const summary = Object.entries(counts).map(([outcome, count]) => `${count} ${outcome}`);
  session.print({ ...counts, ...facts, remarks }, () =>
    [`Documents: ${summary.join(', ')}.`, advice].filter(Boolean).join('\n'),
  );
  if (!isComplete) session.exitCode = EXIT.partial;
}

export function addArchiveCommands(program: Command, session: Session): void {
  const archive = program
    .command('archive')
    .description('move documents out or in, with all their metadata')
    .hook('preAction', keepHeapSmall);

  archive
    .command('export')
    .description('write all that you may read as ordinary files with a manifest, or update such a folder')
    .argument('<folder>')
    .option('--prune', 'remove the files of documents that are deleted, or that you may no longer read')
    .option('--parallel <count>', 'documents to fetch at once', positiveInteger, 4)
    .action(async (folder: string, options: ExportOptions) => {
      const { EXPORT_OUTCOMES, exportArchive } = await import('../archive/export/export-archive.ts');
      const report = new Report(EXPORT_OUTCOMES, session.json);
      const leftOver = await exportArchive(session.api, resolve(folder), options, report);
      const advice = `Files that the manifest no longer names: ${leftOver}. --prune removes those that are unchanged.`;
      conclude(session, report, { leftOver }, leftOver > 0 && advice);
    });

  archive
    .command('import')
    .description('bring in an export of DPQ or of paperless-ngx; repeating it doubles nothing')
    .argument('<folder>', 'or a ZIP file')
    .option('--dry-run', 'check the files and show the plan, and change nothing')
    .option('--wait', 'also wait for what follows from the last corrections')
    .option('--skip-review', 'make no review items but those in the archive')
    .option('--skip-webhooks', 'send no webhook for each document')
    .option('--manager <id>', 'in a custodial tenant, the manager who is to hold the records')
    .option('--parallel <count>', 'documents to bring in at once', positiveInteger, 8)
    .action(async (path: string, options: ImportOptions) => {
      const { IMPORT_OUTCOMES, importArchive } = await import('../archive/import/import-archive.ts');
      const report = new Report(IMPORT_OUTCOMES, session.json);
      await importArchive(session.api, session.environment, resolve(path), options, report);
      const { dryRun = false } = options;
      conclude(session, report, { dryRun }, dryRun && 'This was a dry run. Nothing has changed.');
    });
}
