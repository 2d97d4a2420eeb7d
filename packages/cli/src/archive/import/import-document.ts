import { hash } from 'node:crypto';
import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { fileBody, ok, ProblemError, type UploadClient } from '@dpq/client';
import { CommandError } from '../../exit.ts';
import { type Document, findDocument, unlessMissing, versionsOf } from '../calls.ts';
import { fileInside, hashesOf } from '../files.ts';
import type { ArchivedDocument, ArchivedVersion } from '../manifest.ts';
import type { Source } from '../source.ts';
import { chosenTitle } from './differences.ts';
import type { ImportJournal } from './journal.ts';
import { Restoration } from './restore.ts';

export const IMPORT_OUTCOMES = ['imported', 'updated', 'present', 'deleted'] as const;
export type ImportOutcome = (typeof IMPORT_OUTCOMES)[number];

export interface Destination {
  api: UploadClient;
  tenantId: string;
  journal: ImportJournal;
  /** A dry run has none. */
  batchId: string | undefined;
  originManagerId: string | undefined;
  wait: boolean;
}

interface CheckedFile {
  version: ArchivedVersion;
  path: string;
  sha256: string;
}

/** Node reads a larger file as a Blob only in part. */
const MAX_BLOB_BYTES = 2 ** 32 - 1;
/** Longer metadata would not fit into a request's address, and follows as an edit. */
const MAX_QUERY_METADATA = 4000;

async function checkFile(root: string, version: ArchivedVersion): Promise<CheckedFile> {
  const path = await fileInside(root, version.path);
  if ((await stat(path)).size > MAX_BLOB_BYTES)
    throw new CommandError(`${version.path} is larger than 4 GB.`);
  const { sha256, md5 } = await hashesOf(path);
  if ((version.sha256 ?? sha256) !== sha256 || (version.md5 ?? md5) !== md5)
    throw new CommandError(
      `${version.path} does not have the hash that the manifest gives. It was changed or damaged.`,
    );
  return { version, path, sha256 };
}

function filingOf(record: ArchivedDocument) {
  const { folder, tags, visibility, externalId, metadata } = record;
  const json = JSON.stringify(metadata);
  return {
    title: chosenTitle(record),
    folder: folder ?? undefined,
    // In an address a comma parts two tags, so such a tag follows as an edit.
    tags: tags.filter((tag) => !tag.includes(',')),
    visibility,
    externalId: externalId ?? undefined,
    metadata: json !== '{}' && encodeURIComponent(json).length <= MAX_QUERY_METADATA ? json : undefined,
  };
}

/** Uploads a file as a new document, or as a version of `previous`. Gives nothing if it came before and was deleted. */
async function upload(
  { api, batchId, originManagerId }: Destination,
  source: Source,
  record: ArchivedDocument,
  { version, path }: CheckedFile,
  previous: Document | undefined,
): Promise<Document | undefined> {
  const delivery = {
    source: 'archive' as const,
    sourceName: source.name,
    deliveryId: `archive:${version.id}`,
    batchId,
    documentDate: (version.setBy.documentDate === 'person' && version.documentDate) || undefined,
  };
  const content = fileBody(version.fileName, await openAsBlob(path));
  try {
    if (previous) {
      const params = { path: { documentId: previous.id }, query: delivery };
      return await ok(api.POST('/api/v1/documents/{documentId}/versions', { params, ...content }));
    }
    const query = { ...delivery, ...filingOf(record), originManagerId };
    return await ok(api.POST('/api/v1/documents', { params: { query }, ...content }));
  } catch (error) {
    if (error instanceof ProblemError && error.code === 'ALREADY_DELIVERED') return undefined;
    throw error;
  }
}

/** Paths are left out, since a file that has only moved in the archive changes nothing here. */
const digestOf = (record: ArchivedDocument): string =>
  hash(
    'sha256',
    JSON.stringify({ ...record, versions: record.versions.map(({ path, ...version }) => version) }),
  );

const describeState = ({ status, error }: Document): string =>
  error ? `${status}: ${error.message}` : status;

/** Brings in one document with all its versions. It can be repeated after any step. */
export async function importDocument(
  destination: Destination,
  source: Source,
  record: ArchivedDocument,
): Promise<{ outcome: ImportOutcome; losses?: Iterable<string> }> {
  const { api, journal, batchId } = destination;
  if (source.tenantId === destination.tenantId) {
    const own = await findDocument(api, record.versions.at(-1)!.id);
    if (own && own.status !== 'ARCHIVED') return { outcome: 'present' };
  }
  const digest = digestOf(record);
  // Archives that scripts have written can each count their documents from 1.
  const key = JSON.stringify([source.tenantId, record.id]);
  const noted = journal.get(key);
  let present = (noted && (await unlessMissing(versionsOf(api, noted.documentId)))) ?? [];
  const isKnown = present.length > 0;
  if (isKnown && noted?.digest === digest && noted.isWhole) return { outcome: 'present' };

  const files = [];
  for (const version of record.versions) files.push(await checkFile(source.root, version));
  let overwrite = isKnown && noted?.digest !== digest;
  let outcome: ImportOutcome = overwrite ? 'updated' : 'present';
  if (!batchId) return { outcome: isKnown ? outcome : noted ? 'deleted' : 'imported' };

  const restoration = new Restoration(api);
  let latest: Document | undefined;
  for (const file of files) {
    const { version, sha256 } = file;
    const uploadKey = JSON.stringify([source.tenantId, version.id]);
    let document = present.find((each) => each.sha256 === sha256 && each.version > (latest?.version ?? 0));
    if (!document) {
      // Only an ACTIVE document takes a version. After one that has failed, this file starts a document of its own.
      const previous = present.findLast(({ status }) => status === 'ACTIVE');
      if (!previous && latest?.status === 'STORED') break;
      journal.beginUpload(uploadKey, batchId);
      document = await upload(destination, source, record, file, previous);
    }
    // The reply cannot tell: after a lost one, the repeat is answered like that of a document imported long ago.
    if (document && journal.hasSent(uploadKey, document.batchId)) {
      outcome = isKnown ? 'updated' : 'imported';
      overwrite = true;
      journal.set(key, { documentId: document.id, digest: null, isWhole: 0 });
    }
    journal.endUpload(uploadKey);
    if (!document) continue;
    latest = await restoration.settled(document.id);
    if (latest.status === 'ACTIVE') await restoration.version(version, latest, overwrite);
    else if (latest.status !== 'SUPERSEDED' && latest.status !== version.status)
      restoration.losses.add(
        `${version.path} is ${describeState(latest)}. Once it is ACTIVE, repeat the import to add the rest.`,
      );
    present = await versionsOf(api, latest.id);
  }
  if (!latest) return { outcome: 'deleted' };

  await restoration.series(
    record,
    present.findLast(({ status }) => status === 'ACTIVE') ?? latest,
    overwrite,
  );
  if (destination.wait) await restoration.settled(latest.id);
  journal.set(key, { documentId: latest.id, digest, isWhole: Number(restoration.losses.size === 0) });
  return { outcome, losses: restoration.losses };
}
