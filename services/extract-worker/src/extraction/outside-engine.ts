import { getTenant } from '@dpq/accounts';
import { billablePages, costCents, hasConsent, lockLiveRun } from '@dpq/documents';
import { type Draft, type Extraction, extractWithUnstructured, type SourceFile } from '@dpq/extraction';
import { ProcessingError } from '@dpq/runtime';
import type { Dependencies } from '../dependencies.ts';
import type { RunJob, Work } from './work.ts';

/**
 * Sends the document out, after a last look at its consent and with its estimate on record. The checkpoint
 * also fails if the job was cancelled while the file was being opened.
 */
export async function readOutside(
  deps: Dependencies,
  context: RunJob,
  { document, run, languages }: Work,
  { file, draft }: { file: SourceFile; draft: Draft },
): Promise<Extraction> {
  await context.checkpoint(async (tx) => {
    await lockLiveRun(tx, context.payload);
    if (!hasConsent(await getTenant(tx, document.tenantId), run.engine, run.consentType === 'run')) {
      throw new ProcessingError(
        'UPSTREAM_REJECTED',
        `The consent to ${run.engine} was withdrawn, so nothing was sent.`,
      );
    }
    if (run.estimatedPages !== null) return;
    const estimatedPages = billablePages({ pageCount: draft.pageCount, size: document.size });
    const estimatedCostCents = costCents(deps.config, run.engine, estimatedPages);
    await tx
      .updateTable('extractions')
      .set({ estimatedPages, estimatedCostCents })
      .where('id', '=', run.id)
      .execute();
  });

  return extractWithUnstructured(deps.config, {
    file,
    draft,
    strategy: run.engine === 'unstructured_fast' ? 'fast' : 'hi_res',
    languages,
    limits: deps.sandbox.limits,
    signal: context.signal,
  });
}
