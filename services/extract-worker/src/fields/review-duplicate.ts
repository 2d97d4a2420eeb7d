import { getTenant } from '@dpq/accounts';
import { lockDocument, reviewDuplicateJob } from '@dpq/documents';
import { defineHandler, type Handler } from '@dpq/queue';
import { enterDuplicate } from '@dpq/review';
import type { Dependencies } from '../dependencies.ts';
import { FIELDS_RETRY } from './subject.ts';

export function reviewDuplicate({ keyring }: Dependencies): Handler {
  return defineHandler(reviewDuplicateJob, {
    retry: FIELDS_RETRY,
    run: ({ job, payload, complete }) =>
      complete(async (tx) => {
        const document = await lockDocument(tx, payload.documentId);
        if (document) await enterDuplicate(tx, keyring, await getTenant(tx, job.tenantId), document, payload);
      }),
  });
}
