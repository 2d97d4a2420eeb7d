import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { eachItem, ok, ProblemError, type UploadClient } from '@dpq/client';
import { pMapIterable } from 'p-map';
import { CommandError, EXIT } from '../../exit.ts';
import { about, awaitEnrichment, type Document, isSettled, PAGE_SIZE, versionsOf } from '../calls.ts';
import { exists, linesOf, parsed, replaceFile } from '../files.ts';
import {
  type ArchivedDocument,
  documentSchema,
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
  root: string;
  api: UploadClient;
  report: ExportReport;
  tree: FileTree;
  records: Records;
  /** How many lines the new `documents.jsonl` has so far. */
  documentCount: number;
}

const PROCESSING_WAIT_SECONDS = 10;

const subjectOf = ({ folder, fileName }: Document): string => (folder ? `${folder}/${fileName}` : fileName);

const writeHeader = (root: string, header: Header): Promise<void> =>
  replaceFile(join(root, MANIFEST.header), `${JSON.stringify(header, null, 2)}\n`);

/** Why an update would leave out documents that are not gone, whose files would then count as left over. */
function obstacleToUpdate(earlier: Header, { tenant, exportedBy: now }: Header): string | undefined {
  if (earlier.tenant.id !== tenant.id) return `the archive of ${earlier.tenant.name}`;
  const before = earlier.exportedBy;
  if (!before || !now) return undefined;
  if (before.id !== now.id)
    return `the archive that ${before.name} has exported, who may read other documents`;
  // A key follows its folder when that is renamed.
  if (!now.folder || now.keyId === before.keyId) return undefined;
  if (before.folder && `${before.folder}/`.startsWith(`${now.folder}/`)) return undefined;
  return `documents outside ${now.folder}, to which this key is limited`;
}

/** Notes whose archive the folder holds before any file is written, so that it also counts for an interrupted run. */
async function claimFolder(root: string, header: Header): Promise<void> {
  const path = join(root, MANIFEST.header);
  await mkdir(join(root, 'manifest'), { recursive: true });
  if (!(await exists(path))) return writeHeader(root, header);
  const earlier = parsed(headerSchema, await readFile(path, 'utf8'), MANIFEST.header);
  const obstacle = obstacleToUpdate(earlier, header);
  if (obstacle) throw new CommandError(`${root} holds ${obstacle}. Choose another folder.`, EXIT.usage);
  await writeHeader(root, { ...earlier, exportedBy: header.exportedBy });
}

/** Gives null if the document has no version that may be exported. */
async function exportDocument(
  { api, report, tree, records }: Run,
  listed: Document,
): Promise<ArchivedDocument | null> {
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
  const record = versions.length > 0 ? await records.document(current, versions) : null;
  report.count(record ? outcome : 'skipped');
  return record;
}

/** The lines that the manifest has had for these documents. Their files stay where the lines say. */
async function* earlierLines(run: Run, ids: Set<string>): AsyncGenerator<string> {
  const path = join(run.root, MANIFEST.documents);
  if (ids.size === 0 || !(await exists(path))) return;
  for await (const { line, number } of linesOf(path)) {
    const { id, versions } = parsed(documentSchema, line, `${MANIFEST.documents}, line ${number}`);
    if (!ids.delete(id)) continue;
    for (const version of versions) run.tree.keep(version.path);
    run.documentCount += 1;
    yield `${line.trim()}\n`;
  }
}

async function* documentLines(run: Run, parallel: number): AsyncGenerator<string> {
  const { api, report } = run;
  const documents = eachItem((cursor) => {
    const query = { series: true, sort: 'createdAt', limit: PAGE_SIZE, cursor };
    return report.retrying(() => ok(api.GET('/api/v1/documents', { params: { query } })));
  });
  const failed = new Set<string>();
  async function exportOne(document: Document): Promise<ArchivedDocument | null | undefined> {
    const record = await report.attempt(subjectOf(document), () => exportDocument(run, document));
    if (record === undefined) failed.add(document.seriesId);
    return record;
  }
  for await (const record of pMapIterable(documents, exportOne, { concurrency: parallel })) {
    if (!record) continue;
    run.documentCount += 1;
    yield `${JSON.stringify(record)}\n`;
  }
  yield* earlierLines(run, failed);
}

async function* correspondentLines({ api, report }: Run): AsyncGenerator<string> {
  const correspondents = eachItem((cursor) =>
    report.retrying(() =>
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
  const { id, name, key, tenant } = await ok(api.GET('/api/v1/me'));
  const { items: types } = await ok(api.GET('/api/v1/document-types'));
  const { count } = await ok(api.GET('/api/v1/documents/count', { params: { query: { series: true } } }));
  const header: Header = {
    format: FORMAT,
    version: FORMAT_VERSION,
    tenant: { id: tenant.id, name: tenant.name },
    exportedBy: { id, name, keyId: key?.id ?? null, folder: key?.folder ?? null },
    exportedAt: null,
    documentCount: 0,
    types,
  };
  await claimFolder(root, header);

  const run = {
    root,
    api,
    report,
    tree: await FileTree.open(root),
    records: new Records(api, await memberNames(api)),
    documentCount: 0,
  };
  await replaceFile(join(root, MANIFEST.correspondents), correspondentLines(run));
  await report.showing(count, () =>
    replaceFile(join(root, MANIFEST.documents), documentLines(run, options.parallel)),
  );
  const { documentCount } = run;
  await writeHeader(root, { ...header, exportedAt: new Date().toISOString(), documentCount });
  // The file of a document that has failed may be the only good copy.
  return run.tree.finish(Boolean(options.prune) && report.isComplete);
}
