import { withTenant } from '@dpq/db';
import {
  lockDocument,
  previewOf,
  readSource,
  recordDerivedFiles,
  renderPreviewJob,
  storeDerivedFile,
} from '@dpq/documents';
import { defineHandler, type Handler } from '@dpq/queue';
import type { Dependencies } from '../dependencies.ts';
import { WHILE_A_CALLER_WAITS } from '../retry-policies.ts';

const PREVIEW_PIXELS = 1600;

export function renderPreview(deps: Dependencies): Handler {
  return defineHandler(renderPreviewJob, {
    retry: WHILE_A_CALLER_WAITS,

    async run({ job, payload: { documentId, page }, signal, complete }) {
      const document = await withTenant(deps.db, job.tenantId, (tx) =>
        tx
          .selectFrom('documents')
          .innerJoin('extractions', 'extractions.id', 'documents.extractionId')
          .selectAll('documents')
          .select('extractions.corrections')
          .where('documents.id', '=', documentId)
          .executeTakeFirst(),
      );
      if (!document) return;

      const request = { page, longSide: PREVIEW_PIXELS, correction: document.corrections[page] };
      const source = await readSource(deps, document, signal);
      const jpeg = await deps.sandbox.renderPreview(source, request, signal);
      const preview = await storeDerivedFile(deps, document, previewOf(document, page), jpeg);
      await complete(async (tx) => {
        if (await lockDocument(tx, documentId)) await recordDerivedFiles(tx, [preview]);
      });
    },
  });
}
