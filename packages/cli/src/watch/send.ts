import { createHash } from 'node:crypto';
import { openAsBlob } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileBody, ok, ProblemError, type UploadClient } from '@dpq/client';
import type { FoundFile } from './list-files.ts';
import { bytesOf, type RawPath, textOf } from './paths.ts';

export interface SendOptions {
  /** Documents show it as where they came from. */
  name: string;
  folder?: string;
  tag?: string[];
  visibility?: 'private' | 'tenant';
  manager?: string;
}

export type Answer = { documentId: string; deduplicated: boolean } | { code: string; message: string };

const REFUSALS = ['EMPTY_FILE', 'FILE_TOO_LARGE', 'FILE_TYPE_NOT_ALLOWED', 'ALREADY_DELIVERED'];
/** Node reads a larger file as a Blob only in part. */
const MAX_BLOB_BYTES = 2 ** 32 - 1;

/** Whether DPQ has refused this very file. Anything else is no reason to call the file a failure. */
function isRefusal(error: unknown): error is ProblemError {
  if (!(error instanceof ProblemError)) return false;
  const isBadFolder = error.code === 'VALIDATION_FAILED' && error.message.startsWith('folder');
  return error.status === 413 || isBadFolder || REFUSALS.includes(error.code ?? '');
}

/** Safe to repeat at any time: DPQ keeps a receipt for the same bytes under the same path and time. */
export async function send(
  api: UploadClient,
  root: RawPath,
  { path, stats }: FoundFile,
  options: SendOptions,
  signal: AbortSignal,
): Promise<Answer> {
  if (stats.size > MAX_BLOB_BYTES)
    return { code: 'FILE_TOO_LARGE', message: 'The file is larger than 4 GB.' };
  // Whoever puts a file into a subfolder has chosen its place. The command's own options apply to every file.
  const presets: ('folder' | 'tags')[] =
    options.folder && dirname(path) === '.' ? ['folder', 'tags'] : ['tags'];
  const query = {
    source: 'watched_folder',
    sourceName: options.name,
    deliveryId: createHash('sha256')
      .update(`${Math.floor(stats.mtimeMs / 1000)} ${path}`)
      .digest('hex'),
    folder: `${options.folder ?? ''}/${textOf(dirname(path))}`,
    tags: options.tag,
    presets,
    visibility: options.visibility,
    originManagerId: options.manager,
    // A pile of scans must leave room for what people upload meanwhile.
    priority: 'bulk',
  } as const;
  // A Blob fails if its file changes after this, so that DPQ never gets half of each.
  const blob = await openAsBlob(bytesOf(join(root, path)));
  if (blob.size !== stats.size) throw new Error('It has changed.');
  const content = fileBody(textOf(basename(path)), blob);
  try {
    const { id, deduplicated } = await ok(
      api.POST('/api/v1/documents', { params: { query }, ...content, signal }),
    );
    return { documentId: id, deduplicated };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const advice =
      error.code === 'ALREADY_DELIVERED' ? ' To send it again all the same, give it another name.' : '';
    return { code: error.code ?? 'FILE_TOO_LARGE', message: error.message + advice };
  }
}
