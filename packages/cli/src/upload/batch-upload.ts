import { createReadStream, openAsBlob } from 'node:fs';
import { blob } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  createUploadClient,
  fileBody,
  ok,
  RESUMABLE_FROM_BYTES,
  sendResumably,
  type UploadClient,
  waitForDocument,
  withRetries,
} from '@dpq/client';
import { SingleBar } from 'cli-progress';
import { clientOptions, type Endpoint } from '../endpoint.ts';
import { EXIT } from '../exit.ts';
import { failureOf } from '../failure.ts';
import { printable } from '../terminal/printable.ts';
import { atOnce } from './at-once.ts';
import { assertReadable, type LocalFile } from './find-files.ts';
import type { Journal, JournalEntry } from './journal.ts';

export interface BatchOptions {
  name?: string;
  tag?: string[];
  visibility?: 'private' | 'tenant';
  deduplicate?: 'anywhere' | 'folder';
  externalId?: string;
  /** As JSON text. */
  metadata?: string;
  skipReview?: boolean;
  skipWebhooks?: boolean;
  parallel: number;
  wait?: boolean;
}

export interface FileResult {
  path: string;
  documentId?: string;
  deduplicated?: boolean;
  /** The folder of the earlier upload, if this one was meant for another. Null is the top. */
  filedIn?: string | null;
  /** `REFUSED`, `SENT`, or after waiting the status of the document. */
  status: string;
  error?: { code: string; message: string };
}

const BATCH = 'batch';

/** Uploads files as one batch, leaving out those that the journal says have arrived. */
export class BatchUpload {
  readonly #api: UploadClient;
  readonly #endpoint: Endpoint;
  readonly #journal: Journal;
  readonly #options: BatchOptions;
  readonly #bar = new SingleBar({
    format: '[{bar}] {percentage}% {label}',
    barsize: 24,
    linewrap: true,
    clearOnComplete: true,
  });

  constructor(endpoint: Endpoint, journal: Journal, options: BatchOptions) {
    this.#api = createUploadClient(clientOptions(endpoint));
    this.#endpoint = endpoint;
    this.#journal = journal;
    this.#options = options;
  }

  async run(files: LocalFile[]): Promise<{ batchId: string; files: FileResult[] }> {
    this.#bar.start(1, 0, { label: '' });
    try {
      const unsent = files.filter(({ fingerprint }) => !this.#journal.get(fingerprint).documentId);
      const batchId = await this.#withRetries(() => this.#chooseBatch(unsent.length > 0));
      const refusals = await this.#sendAll(unsent, batchId);
      await this.#withRetries(() =>
        ok(this.#api.POST('/api/v1/batches/{batchId}/close', { params: { path: { batchId } } })),
      );

      const results = files.map(({ path, fingerprint }): FileResult => {
        const { documentId, deduplicated } = this.#journal.get(fingerprint);
        return documentId
          ? { path, documentId, deduplicated, status: 'SENT' }
          : { path, status: 'REFUSED', error: refusals.get(fingerprint) };
      });
      await this.#locateDuplicates(files, results);
      if (this.#options.wait) await this.#awaitAll(results.filter(({ documentId }) => documentId));
      this.#journal.discard();
      return { batchId, files: results };
    } finally {
      this.#bar.stop();
    }
  }

  #withRetries<T>(call: () => Promise<T>): Promise<T> {
    return withRetries(call, {
      sleep: (ms, error) => {
        this.#bar.update({ label: `waiting: ${printable(failureOf(error).message)}` });
        return sleep(ms);
      },
    });
  }

  /** The batch of the interrupted run, unless it cannot take the files that are left. */
  async #chooseBatch(mustBeOpen: boolean): Promise<string> {
    const { batchId } = this.#journal.get(BATCH);
    if (batchId) {
      const asked = this.#api.GET('/api/v1/batches/{batchId}', { params: { path: { batchId } } });
      // A key that may only upload cannot ask, and begins a new batch.
      const batch = [403, 404].includes((await asked).response.status) ? undefined : await ok(asked);
      if (batch && (batch.status === 'open' || !mustBeOpen)) return batchId;
    }
    const { name, skipReview, skipWebhooks } = this.#options;
    const { id } = await ok(this.#api.POST('/api/v1/batches', { body: { name, skipReview, skipWebhooks } }));
    this.#journal.set(BATCH, { batchId: id });
    return id;
  }

  async #sendAll(files: LocalFile[], batchId: string): Promise<Map<string, FileResult['error']>> {
    const refusals = new Map<string, FileResult['error']>();
    const totalBytes = files.reduce((sum, { size }) => sum + size, 0);
    let sentBytes = 0;
    let finished = 0;

    await atOnce(this.#options.parallel, files, async (file) => {
      let counted = 0;
      const onProgress = (bytes: number): void => {
        sentBytes += bytes - counted;
        counted = bytes;
        this.#bar.update(sentBytes / (totalBytes || 1), { label: `sent ${finished} of ${files.length}` });
      };
      try {
        this.#journal.set(
          file.fingerprint,
          await this.#withRetries(() => this.#send(file, batchId, onProgress)),
        );
      } catch (error) {
        const { exitCode, ...refusal } = failureOf(error);
        // These are not about the file, and the next one would fare the same.
        if (exitCode === EXIT.unreachable || exitCode === EXIT.denied) throw error;
        refusals.set(file.fingerprint, refusal);
      }
      finished += 1;
      onProgress(file.size);
    });
    return refusals;
  }

  /** Safe to repeat: bytes that did arrive the first time are answered as a duplicate. */
  async #send(file: LocalFile, batchId: string, onProgress: (bytes: number) => void): Promise<JournalEntry> {
    await assertReadable(file);
    const { tag: tags, visibility, deduplicate, externalId, metadata } = this.#options;
    const query = {
      batchId,
      folder: file.folder || undefined,
      tags,
      visibility,
      deduplicate,
      externalId,
      metadata,
    };
    if (file.size >= RESUMABLE_FROM_BYTES) {
      const { path, size, fingerprint } = file;
      // Node's own Blob of a file ends at 4 GB.
      const slice = (start: number, end: number) => blob(createReadStream(path, { start, end: end - 1 }));
      return sendResumably(this.#endpoint, file.name, { size, slice }, query, {
        uploadUrl: this.#journal.get(fingerprint).uploadUrl,
        onUploadUrl: (uploadUrl) => this.#journal.set(fingerprint, { uploadUrl }),
        onProgress,
        retriesOutages: false,
      });
    }
    const content = fileBody(file.name, await openAsBlob(file.path));
    const { id, deduplicated } = await ok(
      this.#api.POST('/api/v1/documents', { params: { query }, ...content }),
    );
    return { documentId: id, deduplicated };
  }

  async #locateDuplicates(files: LocalFile[], results: FileResult[]): Promise<void> {
    const duplicates = [...results.entries()].filter(([, { deduplicated }]) => deduplicated);
    await atOnce(this.#options.parallel, duplicates, async ([index, result]) => {
      const params = { path: { documentId: result.documentId! } };
      const earlier = await this.#withRetries(async () => {
        const asked = this.#api.GET('/api/v1/documents/{documentId}', { params });
        // A key that may only upload does not learn where the earlier document is.
        return (await asked).response.status === 403 ? undefined : ok(asked);
      });
      const meant = files[index]!.folder?.normalize('NFC');
      if (meant && earlier && earlier.folder !== meant) result.filedIn = earlier.folder;
    });
  }

  async #awaitAll(results: FileResult[]): Promise<void> {
    let finished = 0;
    await atOnce(this.#options.parallel, results, async (result) => {
      this.#bar.update(finished / results.length, { label: `processed ${finished} of ${results.length}` });
      const { status, error } = await waitForDocument(this.#api, result.documentId!);
      Object.assign(result, {
        status,
        error: error ? { code: error.code, message: error.message } : undefined,
      });
      finished += 1;
    });
  }
}
