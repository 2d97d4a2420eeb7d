import { withTenant } from '@dpq/db';
import {
  type Document,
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

/** The PDF with the text of an extracted document's current run. */
export async function makeSearchablePdf(
  deps: Dependencies,
  document: Document,
  signal: AbortSignal,
): Promise<Buffer> {
  const result = await withTenant(deps.db, document.tenantId, (tx) =>
    tx
      .selectFrom('extractions')
      .select(['extractions.resultKey', RESULT_SHA256])
      .where('id', '=', document.extractionId)
      .executeTakeFirstOrThrow(),
  );
  const extraction = await loadExtraction(deps, document, result);
  return deps.sandbox.writeSearchablePdf(await readSource(deps, document, signal), extraction, signal);
}

export function writeSearchablePdf(deps: Dependencies): Handler {
  return defineHandler(writeSearchablePdfJob, {
    retry: WHILE_A_CALLER_WAITS,

    async run({ job, payload: { documentId }, signal, complete }) {
      const document = await withTenant(deps.db, job.tenantId, (tx) =>
        tx.selectFrom('documents').selectAll().where('id', '=', documentId).executeTakeFirst(),
      );
      if (!document?.extractionId) return;

      const pdf = await makeSearchablePdf(deps, document, signal);
      const file = await storeDerivedFile(deps, document, searchablePdfOf(document), pdf);
      await complete(async (tx) => {
        if (await lockDocument(tx, documentId)) await recordDerivedFiles(tx, [file]);
      });
    },
  });
}
