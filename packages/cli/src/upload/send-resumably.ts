import { createReadStream } from 'node:fs';
import { ProblemError } from '@dpq/client';
import { type DetailedError, type HttpResponse, Upload } from 'tus-js-client';
import type { Endpoint } from '../endpoint.ts';
import { CommandError, EXIT } from '../exit.ts';
import { reasonOf } from '../failure.ts';
import type { LocalFile } from './find-files.ts';
import type { Journal, JournalEntry } from './journal.ts';

const CHUNK_BYTES = 16 * 2 ** 20;

function problemOf(response: HttpResponse): ProblemError {
  const headers = { 'retry-after': response.getHeader('retry-after') ?? '' };
  const isJson = response.getHeader('content-type')?.includes('json') && response.getBody();
  return new ProblemError(
    new Response(null, { status: response.getStatus(), headers }),
    isJson && JSON.parse(response.getBody()),
  );
}

function translate(error: Error & Partial<DetailedError>): Error {
  if (error.originalResponse) return problemOf(error.originalResponse);
  if (!error.causingError) return error;
  return new CommandError(`DPQ cannot be reached: ${reasonOf(error.causingError)}`, EXIT.unreachable);
}

/** Sends a file by tus, going on from the last byte that an earlier try got through. */
export function sendResumably(
  file: LocalFile,
  metadata: Record<string, string>,
  {
    endpoint,
    journal,
    onProgress,
  }: { endpoint: Endpoint; journal: Journal; onProgress(sentBytes: number): void },
): Promise<JournalEntry> {
  const { promise, resolve, reject } = Promise.withResolvers<JournalEntry>();
  // tus-js-client reads by the stream's path, and leaves the stream itself open.
  const source = createReadStream(file.path).on('error', reject);
  const upload = new Upload(source, {
    endpoint: `${endpoint.baseUrl}/api/v1/tus`,
    uploadUrl: journal.get(file.fingerprint).uploadUrl,
    headers: { authorization: `Bearer ${endpoint.token}` },
    metadata: { ...metadata, filename: file.name },
    chunkSize: CHUNK_BYTES,
    retryDelays: [],
    onUploadUrlAvailable: () => journal.set(file.fingerprint, { uploadUrl: upload.url! }),
    onProgress,
    onError: (error) => reject(translate(error)),
    onSuccess({ lastResponse }) {
      const documentId = lastResponse.getHeader('upload-document-id')!;
      resolve({ documentId, deduplicated: !upload.url!.endsWith(documentId) });
    },
  });
  upload.start();
  return promise.finally(() => source.destroy());
}
