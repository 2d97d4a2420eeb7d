import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ok, type UploadClient } from '@dpq/client';
import type { Environment } from '@dpq/local-system';
import { atOnce } from '../../upload/at-once.ts';
import type { ArchivedDocument } from '../manifest.ts';
import type { Report } from '../report.ts';
import type { Entry, Source } from '../source.ts';
import { importCorrespondents, importTypes } from './catalogue.ts';
import { type Destination, importDocument, type ImportOutcome } from './import-document.ts';
import { ImportJournal } from './journal.ts';
import { openSource } from './open-source.ts';

export interface ImportOptions {
  parallel: number;
  dryRun?: boolean;
  wait?: boolean;
  skipReview?: boolean;
  skipWebhooks?: boolean;
  manager?: string;
}

export { IMPORT_OUTCOMES } from './import-document.ts';

type ImportReport = Report<ImportOutcome>;

/** A custodial tenant has no correspondents, and shares a record only through grants. */
function forCustody({ visibility, versions, ...record }: ArchivedDocument): ArchivedDocument {
  return { ...record, versions: versions.map(({ correspondent, ...version }) => version) };
}

function describePlan(outcome: ImportOutcome, { folder, versions, notes }: ArchivedDocument): string {
  const action = outcome === 'updated' ? 'Update it in' : 'Import it into';
  return `${action} ${folder ?? 'no folder'} (versions: ${versions.length}, notes: ${notes.length}).`;
}

async function importEntry(
  destination: Destination & { isCustodial: boolean },
  source: Source,
  entry: Entry,
  report: ImportReport,
): Promise<void> {
  const read = await report.attempt(entry.where, async () => entry.read());
  if (!read) return;
  const record = destination.isCustodial ? forCustody(read.document) : read.document;
  const subject = record.versions.at(-1)!.path;
  const result = await report.attempt(subject, () => importDocument(destination, source, record));
  if (!result) return;
  const { outcome, losses = [] } = result;
  if (!destination.batchId && ['imported', 'updated'].includes(outcome))
    report.remark('plan', subject, describePlan(outcome, record));
  for (const omission of read.omissions ?? []) report.remark('skipped', subject, omission);
  for (const loss of losses) report.remark('lost', subject, loss);
  report.count(outcome);
}

async function importSource(
  api: UploadClient,
  environment: Environment,
  source: Source,
  { dryRun = false, wait = false, parallel, manager, skipReview, skipWebhooks }: ImportOptions,
  report: ImportReport,
): Promise<void> {
  const { id: memberId, tenant } = await ok(api.GET('/api/v1/me'));
  const isCustodial = tenant.policy === 'custodial';
  const body = { name: 'Archive import', skipReview, skipWebhooks };
  const batchId = dryRun ? undefined : (await ok(api.POST('/api/v1/batches', { body }))).id;
  const journal = new ImportJournal(environment, memberId, dryRun);
  const destination = {
    api,
    tenantId: tenant.id,
    isCustodial,
    journal,
    batchId,
    originManagerId: manager,
    wait,
  };
  try {
    for (const omission of source.omissions) report.remark('skipped', source.name, omission);
    if (isCustodial)
      report.remark('skipped', source.name, 'A custodial tenant has no correspondents and no visibility.');
    await importTypes(api, source, report, dryRun);
    if (!isCustodial && !dryRun) await importCorrespondents(api, source, report);
    let seen = 0;
    await report.showing(source.documentCount, () =>
      atOnce(parallel, source.entries(), (entry) => {
        seen += 1;
        return importEntry(destination, source, entry, report);
      }),
    );
    if (seen < source.documentCount)
      report.remark(
        'lost',
        source.name,
        `The manifest holds only ${seen} of its ${source.documentCount} documents.`,
      );
  } finally {
    journal.close();
    // If DPQ is away, the error that has ended the import is the one to show.
    if (batchId)
      await api
        .POST('/api/v1/batches/{batchId}/close', { params: { path: { batchId } } })
        .catch(() => undefined);
  }
}

/** Imports the export of a DPQ or of paperless-ngx at `path`, which is a folder or a ZIP file. */
export async function importArchive(
  api: UploadClient,
  environment: Environment,
  path: string,
  options: ImportOptions,
  report: ImportReport,
): Promise<void> {
  const scratch = await mkdtempDisposable(join(tmpdir(), 'dpq-import-'));
  try {
    await importSource(api, environment, await openSource(path, scratch.path), options, report);
  } finally {
    await scratch.remove();
  }
}
