import { ProblemError } from '@dpq/client';
import { DetailedError, type HttpResponse, Upload } from 'tus-js-client';
import { sessionToken } from '../../shared/api/session.ts';

export interface UploadOptions {
  folder?: string;
  batchId?: string;
  originManagerId?: string;
  versionOf?: string;
  deduplicate?: 'folder';
}

export interface Arrival {
  documentId: string;
  isDuplicate: boolean;
}

/** A broken connection is tried again for about two minutes, counted from the last progress. */
const RETRY_DELAYS_MS = [500, 2000, 5000, 15_000, 30_000, 60_000];

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function causeOf(error: Error): Error {
  const reply = error instanceof DetailedError ? error.originalResponse : null;
  if (!reply) return new Error('The connection was lost, or the file could not be read.', { cause: error });
  const headers = { 'retry-after': reply.getHeader('Retry-After') ?? '' };
  return new ProblemError(
    new Response(null, { status: reply.getStatus(), headers }),
    parseJson(reply.getBody()),
  );
}

function isWorthRepeating({ originalResponse }: DetailedError): boolean {
  return !originalResponse || [409, 423, 500, 502, 503, 504].includes(originalResponse.getStatus());
}

/**
 * Sends a file through tus, continuing where an earlier try ended, also one before a reload.
 * Aborting `signal` removes what has arrived.
 */
export async function transfer(
  file: File,
  options: UploadOptions,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Arrival> {
  const { promise, resolve, reject } = Promise.withResolvers<Arrival>();
  const { folder, originManagerId, versionOf, deduplicate } = options;
  const identity = [file.name, file.size, file.lastModified, folder, originManagerId, versionOf, deduplicate];
  const given = Object.entries(options).filter(([, value]) => value);
  const idIn = (reply: HttpResponse): string | undefined => reply.getHeader('Upload-Document-Id');
  let firstId: string | undefined;

  const upload = new Upload(file, {
    endpoint: '/api/v1/tus',
    headers: { authorization: `Bearer ${sessionToken()}` },
    metadata: { filename: file.name, ...Object.fromEntries(given) },
    fingerprint: () => Promise.resolve(JSON.stringify(identity)),
    removeFingerprintOnSuccess: true,
    retryDelays: RETRY_DELAYS_MS,
    onShouldRetry: isWorthRepeating,
    onAfterResponse: (_request, reply) => void (firstId ??= idIn(reply)),
    onProgress: (sent, total) => onProgress(sent / total),
    onError: (error) => reject(causeOf(error)),
    onSuccess({ lastResponse }) {
      const documentId = idIn(lastResponse)!;
      resolve({ documentId, isDuplicate: documentId !== firstId });
    },
  });

  const earlier = (await upload.findPreviousUploads()).at(-1);
  if (earlier) upload.resumeFromPreviousUpload(earlier);
  signal.throwIfAborted();
  const cancel = (): void => {
    const end = (): void => reject(signal.reason);
    // If the server cannot be told, it removes the upload when that expires.
    upload.abort(true).then(end, end);
  };
  signal.addEventListener('abort', cancel);
  upload.start();
  return promise.finally(() => signal.removeEventListener('abort', cancel));
}
