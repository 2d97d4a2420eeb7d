import { getTenant } from '@dpq/accounts';
import { lockDocument, repeatedUploadJob } from '@dpq/documents';
import { defineHandler, type Handler } from '@dpq/queue';
import { enterDuplicate } from '@dpq/review';
import type { Dependencies } from '../dependencies.ts';
import { ENRICHMENT_RETRY } from '../retry-policies.ts';

export function reviewDuplicate({ keyring }: Dependencies): Handler {
  return defineHandler(repeatedUploadJob, {
    retry: ENRICHMENT_RETRY,
    run: ({ job, payload, complete }) =>
      complete(async (tx) => {
        const document = await lockDocument(tx, payload.documentId);
        if (document) await enterDuplicate(tx, keyring, await getTenant(tx, job.tenantId), document, payload);
      }),
  });
}
