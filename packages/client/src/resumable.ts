import type { DetailedError, HttpResponse, UploadOptions as TusOptions } from 'tus-js-client';
import { bearerOf, type ClientOptions, type UploadOperations } from './clients.ts';
import { ProblemError } from './problem.ts';
import { tusOverFetch } from './tus-over-fetch.ts';

type UploadQuery = NonNullable<UploadOperations['uploadDocument']['parameters']['query']>;

/** What every way of uploading can say about the document. */
export type UploadOptions = Omit<UploadQuery, 'source' | 'sourceName' | 'deliveryId'> & {
  /** The document of which this is a new version. */
  versionOf?: string;
};

/** A Blob or a File, or anything else that can be read in parts. */
export interface Sliceable {
  size: number;
  slice(start: number, end: number): Blob | Promise<Blob>;
}

export interface TransferOptions {
  onProgress?: (sentBytes: number) => void;
  /** Aborting also removes what has arrived. */
  signal?: AbortSignal;
  /** Is told where a resumable upload goes on. Keep it, and pass it as `uploadUrl` after a restart. */
  onUploadUrl?: (uploadUrl: string) => void;
  uploadUrl?: string;
  /** In a browser, keeps that URL in `localStorage` under this name, so that the upload goes on after a reload. */
  rememberAs?: string;
}

export interface Arrival {
  documentId: string;
  /** The same bytes were there already, and this is their document. */
  deduplicated: boolean;
}

/** From this size on, a broken connection costs enough to be worth the extra requests of tus. */
export const RESUMABLE_FROM_BYTES = 8 * 2 ** 20;
const CHUNK_BYTES = 16 * 2 ** 20;

/** A broken connection is tried again for about two minutes, counted from the last progress. */
const RETRY_DELAYS_MS = [500, 2000, 5000, 15_000, 30_000, 60_000];

function problemOf(response: HttpResponse): ProblemError {
  const headers = { 'retry-after': response.getHeader('retry-after') ?? '' };
  const isJson = response.getHeader('content-type')?.includes('json') && response.getBody();
  return new ProblemError(
    new Response(null, { status: response.getStatus(), headers }),
    isJson && JSON.parse(response.getBody()),
  );
}

function causeOf(error: Error & Partial<DetailedError>): Error {
  if (error.originalResponse) return problemOf(error.originalResponse);
  // XMLHttpRequest fails with an event, which is no error.
  return error.causingError && 'message' in error.causingError ? error.causingError : error;
}

function isWorthRepeating({ originalResponse }: DetailedError): boolean {
  if (!originalResponse) return true;
  const { status, code } = problemOf(originalResponse);
  return code === 'CONFLICT' || [423, 500, 502, 503, 504].includes(status);
}

/** A query and a header take the caller's object as JSON text. */
export const metadataText = (metadata: UploadOptions['metadata']): string | undefined =>
  typeof metadata === 'object' ? JSON.stringify(metadata) : metadata;

function tusMetadataOf({ metadata, ...options }: UploadOptions): Record<string, string> {
  const given = Object.entries({ ...options, metadata: metadataText(metadata) });
  return Object.fromEntries(given.flatMap(([name, value]) => (value ? [[name, String(value)]] : [])));
}

const readerOf = (content: Sliceable): TusOptions['fileReader'] => ({
  openFile: async () => ({
    size: content.size,
    async slice(start, end) {
      const wanted = Math.min(end, content.size);
      const value = await content.slice(start, wanted);
      return { value, done: wanted === content.size || value.size < wanted - start };
    },
    close: () => undefined,
  }),
});

/** Sends a file by tus, going on from the last byte that an earlier try got through. */
export async function sendResumably(
  client: ClientOptions,
  fileName: string,
  content: Sliceable,
  options: UploadOptions,
  {
    signal,
    rememberAs,
    retriesOutages = true,
    ...transfer
  }: TransferOptions & { retriesOutages?: boolean } = {},
): Promise<Arrival> {
  const { Upload } = await import('tus-js-client');
  const upload = new Upload(content as Blob, {
    endpoint: `${client.baseUrl?.replace(/\/$/, '') ?? ''}/api/v1/tus`,
    uploadUrl: transfer.uploadUrl,
    metadata: { ...tusMetadataOf(options), filename: fileName },
    fileReader: readerOf(content),
    ...((client.fetch || !('XMLHttpRequest' in globalThis)) && { httpStack: tusOverFetch(client) }),
    chunkSize: CHUNK_BYTES,
    fingerprint: async () => rememberAs ?? '',
    removeFingerprintOnSuccess: true,
    retryDelays: retriesOutages ? RETRY_DELAYS_MS : [],
    onShouldRetry: isWorthRepeating,
    async onBeforeRequest(request) {
      const bearer = await bearerOf(client);
      if (bearer) request.setHeader('authorization', bearer);
    },
    onUploadUrlAvailable: () => transfer.onUploadUrl?.(upload.url!),
    onProgress: (sentBytes) => transfer.onProgress?.(sentBytes),
  });
  const earlier = rememberAs && (await upload.findPreviousUploads()).at(-1);
  if (earlier) upload.resumeFromPreviousUpload(earlier);
  signal?.throwIfAborted();

  const listening = new AbortController();
  return new Promise<Arrival>((resolve, reject) => {
    upload.options.onError = (error) => reject(causeOf(error));
    upload.options.onSuccess = ({ lastResponse }) => {
      const documentId = lastResponse.getHeader('upload-document-id')!;
      resolve({ documentId, deduplicated: !upload.url!.endsWith(documentId) });
    };
    const end = (): void => reject(signal?.reason);
    // If the server cannot be told, it removes the upload when that expires.
    signal?.addEventListener('abort', () => void upload.abort(true).then(end, end), {
      signal: listening.signal,
    });
    upload.start();
  }).finally(() => listening.abort());
}
