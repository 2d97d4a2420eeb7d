import { withTenant } from '@dpq/db';
import { documentRetryPolicy, recordRetry, recordRunFailure } from '@dpq/documents';
import { assemble, pageId } from '@dpq/extraction';
import { defineHandler, type Handler } from '@dpq/queue';
import type { Dependencies } from '../dependencies.ts';
import { finishRun } from './finish.ts';
import { deleteExcerpts } from './excerpts.ts';
import { parseInSteps } from './parse-in-steps.ts';
import { assemblePagesJob, openRange, type RangeResult } from './ranges.ts';
import { beginWork, ocrRequestOf, openSource, type Work } from './work.ts';

async function loadRanges(deps: Dependencies, { tenant, document }: Work): Promise<RangeResult> {
  const cipher = await deps.keyring.contentCipher(tenant);
  const ranges = await withTenant(deps.db, tenant.id, (tx) =>
    tx.selectFrom('extractionRanges').selectAll().where('documentId', '=', document.id).execute(),
  );
  return Object.fromEntries(ranges.flatMap((range) => Object.entries(openRange(cipher, range))));
}

/** Reads the document's own text again, which is quick, and puts the recognised pages into it. */
export function assemblePages(deps: Dependencies): Handler {
  return defineHandler(assemblePagesJob, {
    retry: documentRetryPolicy(deps.db, deps.readSettings),
    onRetry: recordRetry,
    onDead: recordRunFailure,

    async run(context) {
      const { signal } = context;
      const work = await context.checkpoint((tx) => beginWork(deps, tx, context));
      if (!work) return;

      const file = await openSource(deps, work.document, signal);
      const draft = await parseInSteps(deps, context, work, file);
      if (!draft) return;
      const finished = await loadRanges(deps, work);
      // After an upgrade in the middle of a run, this version may want pages that the last one did not.
      const missing = draft.ocrPages.filter((page) => !finished[pageId(page)]);
      const late = await deps.ocr.recognize(file, missing, ocrRequestOf(work, signal));
      const recognized = draft.ocrPages.map((page) => finished[pageId(page)] ?? late[missing.indexOf(page)]!);
      await deleteExcerpts(deps, work, draft.ocrPages);
      await finishRun(deps, context, work, { file, extraction: assemble(draft, recognized) });
    },
  });
}
