import type { UploadClient, UploadSchemas } from './clients.ts';
import { ok } from './problem.ts';
import { type RetryOptions, withRetries } from './retry.ts';

export interface WaitOptions extends RetryOptions {
  /** Also waits for the document's type and fields. */
  until?: 'enriched';
}

/** The document, once it is neither being processed nor waiting for a retry. It may have failed: see its `status`. */
export async function waitForDocument(
  api: UploadClient,
  documentId: string,
  { until, ...options }: WaitOptions = {},
): Promise<UploadSchemas['Document']> {
  const request = { params: { path: { documentId }, query: { wait: 30, until } }, signal: options.signal };
  for (;;) {
    const document = await withRetries(() => ok(api.GET('/api/v1/documents/{documentId}', request)), options);
    if (!document.activity && !(until && document.enrichment === 'pending')) return document;
  }
}
