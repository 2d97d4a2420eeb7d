import { ok, type UploadClient, type UploadSchemas } from '@dpq/client';
import { withRetries } from './retry.ts';

type Document = UploadSchemas['Document'];

const isBusy = ({ status, error }: Document): boolean =>
  ['PENDING_UPLOAD', 'PROCESSING'].includes(status) || Boolean(error?.retrying);

/** The document, once it is neither being processed nor waiting for a retry. */
export async function waitForOutcome(api: UploadClient, documentId: string): Promise<Document> {
  const params = { path: { documentId }, query: { wait: 30 } };
  for (;;) {
    const document = await withRetries(() => ok(api.GET('/api/v1/documents/{documentId}', { params })));
    if (!isBusy(document)) return document;
  }
}
