import {
  type ClientOptions,
  createUploadClient,
  type UploadClient,
  type UploadOperations,
  type UploadSchemas,
} from './clients.ts';
import { fileBody } from './file-body.ts';
import { eachItem } from './paging.ts';
import { ok } from './problem.ts';
import {
  type Arrival,
  metadataText,
  RESUMABLE_FROM_BYTES,
  sendResumably,
  type TransferOptions,
  type UploadOptions,
} from './resumable.ts';
import { retryingFetch, withRetries } from './retry.ts';
import { waitForDocument } from './wait.ts';

export type DocumentQuery = NonNullable<UploadOperations['listDocuments']['parameters']['query']>;
type ListedDocument =
  UploadOperations['listDocuments']['responses'][200]['content']['application/json']['items'][number];
type ChangePage = UploadOperations['listChanges']['responses'][200]['content']['application/json'];

/** upload-api for programs. Every request is repeated while DPQ is busy or briefly away. */
export class Dpq {
  /** Every route, typed: `await ok(dpq.api.GET('/api/v1/me'))`. */
  readonly api: UploadClient;
  readonly #options: ClientOptions;

  constructor(options: ClientOptions) {
    this.#options = options;
    this.api = createUploadClient({ ...options, fetch: retryingFetch(options) });
  }

  /** Sends a small file in one request, and a large one resumably. */
  async upload(
    fileName: string,
    content: Blob,
    options: UploadOptions & TransferOptions = {},
  ): Promise<Arrival> {
    const { onProgress, signal, onUploadUrl, uploadUrl, rememberAs, ...described } = options;
    // In a query and in tus metadata a comma parts two tags, and an upload token could not add the tag afterwards.
    const withComma = Array.isArray(described.tags) && described.tags.find((tag) => tag.includes(','));
    if (withComma)
      throw new RangeError(
        `An upload cannot carry the tag "${withComma}", since it has a comma. Add it later with PATCH /documents/{id}.`,
      );
    if (content.size >= RESUMABLE_FROM_BYTES) {
      const transfer = { onProgress, signal, onUploadUrl, uploadUrl, rememberAs };
      // tus sits out an outage by itself, so only a full queue is left to wait for.
      return withRetries(() => sendResumably(this.#options, fileName, content, described, transfer), {
        signal,
        outagePausesSeconds: [],
      });
    }
    const { versionOf: documentId, metadata, ...others } = described;
    const query = { ...others, metadata: metadataText(metadata) };
    const request = { ...fileBody(fileName, content), signal };
    const { id, deduplicated } = await (documentId
      ? ok(
          this.api.POST('/api/v1/documents/{documentId}/versions', {
            ...request,
            params: { path: { documentId }, query },
          }),
        )
      : ok(this.api.POST('/api/v1/documents', { ...request, params: { query } })));
    onProgress?.(content.size);
    return { documentId: id, deduplicated };
  }

  /** The document, once it has its text, type and fields, or cannot get them: see `status` and `enrichment`. */
  waitUntilEnriched(
    documentId: string,
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<UploadSchemas['Document']> {
    return waitForDocument(createUploadClient(this.#options), documentId, { until: 'enriched', signal });
  }

  /** Every document that a filter selects, page by page. */
  documents(filter: DocumentQuery = {}): AsyncGenerator<ListedDocument> {
    return eachItem((cursor = filter.cursor) =>
      ok(this.api.GET('/api/v1/documents', { params: { query: { ...filter, cursor } } })),
    );
  }

  /** The feed of changes from `cursor` up to now. Store a page's `cursor` once you have dealt with its items. */
  async *changes(cursor: string): AsyncGenerator<ChangePage> {
    for (let page = { cursor, hasMore: true }; page.hasMore;) {
      const next = await ok(this.api.GET('/api/v1/changes', { params: { query: { cursor: page.cursor } } }));
      yield next;
      page = next;
    }
  }
}
