import { type Tx, withTenant } from '@dpq/db';
import {
  documentRetryPolicy,
  enqueueForDocument,
  extractDocumentJob,
  isProcessing,
  lockLiveRun,
  readSource,
  recordRetry,
  recordRunFailure,
  scanPartsJob,
} from '@dpq/documents';
import { defineHandler, type Handler } from '@dpq/queue';
import { type FailureCode, ProcessingError } from '@dpq/runtime';
import type { Dependencies } from '../dependencies.ts';
import { findHarmInParts } from './hidden-parts.ts';

const NOT_PASSED: FailureCode[] = ['UNSCANNABLE', 'PASSWORD_PROTECTED', 'LIMIT_EXCEEDED'];

/** A document that is being processed loses its verdict, so a retry scans it. An ACTIVE one is served with a warning. */
async function withdrawVerdict(tx: Tx, ids: { documentId: string; extractionId: string }): Promise<void> {
  const { document } = (await lockLiveRun(tx, ids)) ?? {};
  if (!document) return;
  const changes = isProcessing(document)
    ? ({ scanVerdict: 'incomplete' } as const)
    : { unscannedContent: true };
  await tx.updateTable('documents').set(changes).where('id', '=', document.id).execute();
}

export function scanParts(deps: Dependencies): Handler {
  return defineHandler(scanPartsJob, {
    retry: documentRetryPolicy(deps.db, deps.readSettings),
    onRetry: recordRetry,
    async onDead(tx, job, failure) {
      if (NOT_PASSED.includes(failure.code)) await withdrawVerdict(tx, job.payload);
      await recordRunFailure(tx, job, failure);
    },
    async run({ job, payload, signal, complete }) {
      const { document } = (await withTenant(deps.db, job.tenantId, (tx) => lockLiveRun(tx, payload))) ?? {};
      if (!document) return;
      const file = { bytes: await readSource(deps, document, signal), fileName: document.fileName };
      if (await findHarmInParts(deps, document, file, signal)) {
        throw new ProcessingError(
          'UNSCANNABLE',
          'A file inside this one contains malware, so it was not opened.',
        );
      }
      await complete(async (tx) => {
        const live = await lockLiveRun(tx, payload);
        if (!live) return { skipped: true };
        await tx.updateTable('documents').set({ partsScanned: true }).where('id', '=', document.id).execute();
        await enqueueForDocument(tx, live.document, extractDocumentJob, payload);
        return { verdict: 'clean' };
      });
    },
  });
}
