import { type Tx, withTenant } from '@dpq/db';
import {
  documentRetryPolicy,
  enqueueForDocument,
  extractDocumentJob,
  isProcessing,
  lockLiveRun,
  readSource,
  recordInfectionInRun,
  recordRetry,
  recordRunFailure,
  scanPartsJob,
} from '@dpq/documents';
import { defineHandler, type Handler } from '@dpq/queue';
import type { FailureCode } from '@dpq/runtime';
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
      const harm = await findHarmInParts(deps, document, file, signal);
      const outcome = await complete(async (tx) => {
        const live = await lockLiveRun(tx, payload);
        if (!live) return { skipped: true };
        if (harm?.verdict === 'infected') {
          const { engine } = deps.scanner;
          const quarantineDays = (await deps.readSettings(tx)).infectedRetentionDays;
          await recordInfectionInRun(tx, job, live, { signature: harm.signature, engine, quarantineDays });
          return harm;
        }
        await tx.updateTable('documents').set({ partsScanned: true }).where('id', '=', document.id).execute();
        await enqueueForDocument(tx, live.document, extractDocumentJob, payload);
        return { verdict: 'clean' };
      });
      if (outcome.verdict === 'infected') deps.documentMetrics.infected.inc();
    },
  });
}
