import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { eachItem, ok, ProblemError, type UploadClient } from '@dpq/client';
import { pMapIterable } from 'p-map';
import { CommandError, EXIT } from '../../exit.ts';
import { about, awaitEnrichment, type Document, isSettled, PAGE_SIZE, versionsOf } from '../calls.ts';
import { exists, parsed, replaceFile } from '../files.ts';
import {
  type ArchivedDocument,
  FORMAT,
  FORMAT_VERSION,
  type Header,
  headerSchema,
  MANIFEST,
} from '../manifest.ts';
import type { Report } from '../report.ts';
import { FileTree } from './file-tree.ts';
import { Records } from './records.ts';

export interface ExportOptions {
  parallel: number;
  prune?: boolean;
}

export const EXPORT_OUTCOMES = ['written', 'unchanged', 'skipped'] as const;
type ExportReport = Report<(typeof EXPORT_OUTCOMES)[number]>;

interface Run {
  api: UploadClient;
  report: ExportReport;
  tree: FileTree;
  records: Records;
}

const PROCESSING_WAIT_SECONDS = 10;

const subjectOf = ({ folder, fileName }: Document): string => (folder ? `${folder}/${fileName}` : fileName);

const writeHeader = (root: string, header: Header): Promise<void> =>
  replaceFile(join(root, MANIFEST.header), `${JSON.stringify(header, null, 2)}\n`);

/** Marks the folder as this tenant's, and refuses that of another, whose files would all count as left over. */
async function claimFolder(root: string, header: Header): Promise<void> {
  const path = join(root, MANIFEST.header);
  await mkdir(join(root, 'manifest'), { recursive: true });
  if (!(await exists(path))) return writeHeader(root, header);
  const { tenant } = parsed(headerSchema, await readFile(path, 'utf8'), MANIFEST.header);
  if (tenant.id !== header.tenant.id)
    throw new CommandError(`${root} holds the archive of ${tenant.name}. Choose another folder.`, EXIT.usage);
}

async function exportDocument(
  { api, report, tree, records }: Run,
  listed: Document,
): Promise<ArchivedDocument | undefined> {
  const current = isSettled(listed) ? listed : await awaitEnrichment(api, listed.id, PROCESSING_WAIT_SECONDS);
  const versions = [];
  let outcome: 'written' | 'unchanged' = 'unchanged';
  for (const each of await versionsOf(api, current.id)) {
    if (each.scanVerdict !== 'clean') {
      report.remark('lost', subjectOf(each), `Version ${each.version} has not passed the malware scan.`);
      continue;
    }
    const version = each.id === current.id ? undefined : each.version;
    const wanted = {
      id: each.id,
      sha256: each.sha256!,
      folder: current.folder,
      fileName: each.fileName,
      version,
    };
    const { path, isNew } = await tree.put(wanted, async () => {
      const options = { ...about(each.id), parseAs: 'stream' } as const;
      return (await ok(api.GET('/api/v1/documents/{documentId}/content', options)))!;
    });
    if (isNew) outcome = 'written';
    versions.push(await records.version(each, path));
  }
  if (current.status === 'INFECTED') report.remark('skipped', subjectOf(current), 'It is in quarantine.');
  const record = versions.length > 0 ? await records.document(current, versions) : undefined;
  report.count(record ? outcome : 'skipped');
  return record;
}

async function* documentLines(run: Run, parallel: number): AsyncGenerator<string> {
  const { api, report } = run;
  const documents = eachItem((cursor) => {
    const query = { series: true, sort: 'createdAt', limit: PAGE_SIZE, cursor };
    return report.patiently(() => ok(api.GET('/api/v1/documents', { params: { query } })));
  });
  const exportOne = (document: Document) =>
    report.attempt(subjectOf(document), () => exportDocument(run, document));
  for await (const record of pMapIterable(documents, exportOne, { concurrency: parallel }))
    if (record) yield `${JSON.stringify(record)}\n`;
}

async function* correspondentLines({ api, report }: Run): AsyncGenerator<string> {
  const correspondents = eachItem((cursor) =>
    report.patiently(() =>
      ok(api.GET('/api/v1/correspondents', { params: { query: { limit: PAGE_SIZE, cursor } } })),
    ),
  );
  for await (const { id, name, nameSource } of correspondents)
    yield `${JSON.stringify({ id, name, nameSource })}\n`;
}

async function memberNames(api: UploadClient): Promise<Map<string, string>> {
  const members = eachItem((cursor) =>
    ok(api.GET('/api/v1/members', { params: { query: { limit: PAGE_SIZE, cursor } } })),
  );
  try {
    return new Map(await Array.fromAsync(members, ({ id, name }) => [id, name] as const));
  } catch (error) {
    // A key that is limited to a folder may not list the members. Its archive names nobody.
    if (error instanceof ProblemError && error.status === 403) return new Map();
    throw error;
  }
}

/** Writes or updates the archive in `root`. Gives the number of files in it that its manifest no longer names. */
export async function exportArchive(
  api: UploadClient,
  root: string,
  options: ExportOptions,
  report: ExportReport,
): Promise<number> {
  const { tenant } = await ok(api.GET('/api/v1/me'));
  const { items: types } = await ok(api.GET('/api/v1/document-types'));
  const { count } = await ok(api.GET('/api/v1/documents/count', { params: { query: { series: true } } }));
  const header: Header = {
    format: FORMAT,
    version: FORMAT_VERSION,
    tenant: { id: tenant.id, name: tenant.name },
    exportedAt: null,
    documentCount: 0,
    types,
  };
  await claimFolder(root, header);

  const run = {
    api,
    report,
    tree: await FileTree.open(root),
    records: new Records(api, await memberNames(api)),
  };
  await replaceFile(join(root, MANIFEST.correspondents), correspondentLines(run));
  await report.showing(count, () =>
    replaceFile(join(root, MANIFEST.documents), documentLines(run, options.parallel)),
  );
  const documentCount = report.counts.written + report.counts.unchanged;
  await writeHeader(root, { ...header, exportedAt: new Date().toISOString(), documentCount });
  // The file of a document that has failed may be the only good copy.
  return run.tree.finish(Boolean(options.prune) && report.isComplete);
}
