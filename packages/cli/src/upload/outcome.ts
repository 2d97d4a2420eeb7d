import { ok, type UploadClient, type UploadSchemas } from '@dpq/client';
import { withRetries } from './retry.ts';

type Document = UploadSchemas['Document'];

/** The document, once it is neither being processed nor waiting for a retry. */
export async function waitForOutcome(api: UploadClient, documentId: string): Promise<Document> {
  const params = { path: { documentId }, query: { wait: 30 } };
  for (;;) {
    const document = await withRetries(() => ok(api.GET('/api/v1/documents/{documentId}', { params })));
    if (!document.activity) return document;
  }
}
