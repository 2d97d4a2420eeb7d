import { withTenant } from '@dpq/db';
import {
  loadExtraction,
  lockDocument,
  readSource,
  recordDerivedFiles,
  RESULT_SHA256,
  searchablePdfOf,
  storeDerivedFile,
  writeSearchablePdfJob,
} from '@dpq/documents';
import { defineHandler, type Handler } from '@dpq/queue';
import type { Dependencies } from '../dependencies.ts';
import { WHILE_A_CALLER_WAITS } from '../retry-policies.ts';

export function writeSearchablePdf(deps: Dependencies): Handler {
  return defineHandler(writeSearchablePdfJob, {
    retry: WHILE_A_CALLER_WAITS,

    async run({ job, payload: { documentId }, signal, complete }) {
      const document = await withTenant(deps.db, job.tenantId, (tx) =>
        tx
          .selectFrom('documents')
          .innerJoin('extractions', 'extractions.id', 'documents.extractionId')
          .selectAll('documents')
          .select(['extractions.resultKey', RESULT_SHA256])
          .where('documents.id', '=', documentId)
          .executeTakeFirst(),
      );
      if (!document) return;

      const extraction = await loadExtraction(deps, document, document);
      const source = await readSource(deps, document, signal);
      const pdf = await deps.sandbox.writeSearchablePdf(source, extraction, signal);
      const file = await storeDerivedFile(deps, document, searchablePdfOf(document), pdf);
      await complete(async (tx) => {
        if (await lockDocument(tx, documentId)) await recordDerivedFiles(tx, [file]);
      });
    },
  });
}
