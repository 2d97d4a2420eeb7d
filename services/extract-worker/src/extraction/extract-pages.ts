import { documentRetryPolicy, lockLiveRun, recordRunFailure } from '@dpq/documents';
import { pageId } from '@dpq/extraction';
import { cancelJobs, defineHandler, type Handler } from '@dpq/queue';
import type { Dependencies } from '../dependencies.ts';
import { loadExcerpts } from './excerpts.ts';
import { extractPagesJob, reportProgress, sealRange } from './ranges.ts';
import { beginWork, ocrRequestOf, openSource } from './work.ts';

/** It has no `onRetry`: while a range waits for its retry the others go on, and the document is PROCESSING. */
export function extractPages(deps: Dependencies): Handler {
  return defineHandler(extractPagesJob, {
    retry: documentRetryPolicy(deps.db, deps.readSettings),

    async onDead(tx, job, failure) {
      if (!(await lockLiveRun(tx, job.payload))) return;
      await cancelJobs(tx, { subjectId: job.payload.documentId, types: [job.type], exceptId: job.id });
      await recordRunFailure(tx, job, failure);
    },

    async run(context) {
      const { payload, signal } = context;
      const { documentId, rangeKey, pages } = payload;
      const work = await context.checkpoint((tx) => beginWork(deps, tx, context));
      if (!work) return;

      const request = ocrRequestOf(work, signal);
      const excerpts = await loadExcerpts(deps, work, pages, signal);
      const recognized = excerpts
        ? await deps.ocr.recognizeIn(excerpts, pages, request)
        : await deps.ocr.recognize(await openSource(deps, work.document, signal), pages, request);
      const result = Object.fromEntries(pages.map((page, index) => [pageId(page), recognized[index]!]));
      const content = sealRange(await deps.keyring.contentCipher(work.tenant), payload, result);

      await context.complete(async (tx) => {
        const live = await lockLiveRun(tx, payload);
        if (!live) return { skipped: true };
        await tx
          .insertInto('extractionRanges')
          .values({ documentId, rangeKey, tenantId: work.tenant.id, content })
          .execute();
        await reportProgress(tx, live);
        return { pageCount: pages.length };
      });
    },
  });
}
