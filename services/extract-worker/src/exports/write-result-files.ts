import { withTenant } from '@dpq/db';
import type { DerivedFile } from '@dpq/documents';
import { recordResultFiles, storeResultFiles } from '@dpq/exports';
import { findInvoice, writeResultFilesJob } from '@dpq/fields';
import { defineHandler, type Handler } from '@dpq/queue';
import type { Dependencies } from '../dependencies.ts';
import { ENRICHMENT_RETRY } from '../retry-policies.ts';

export function writeResult(deps: Dependencies): Handler {
  return defineHandler(writeResultFilesJob, {
    retry: ENRICHMENT_RETRY,
    async run({ job, payload: { documentId }, complete, log }) {
      const [document, row] = await withTenant(
        deps.db,
        job.tenantId,
        async (tx) =>
          [
            await tx.selectFrom('documents').selectAll().where('id', '=', documentId).executeTakeFirst(),
            await findInvoice(tx, documentId),
          ] as const,
      );
      if (!document || !row) return;

      const files = await storeResultFiles(deps, document, row);
      let unused: DerivedFile[] = [];
      await complete(async (tx) => {
        unused = await recordResultFiles(tx, row, files);
      });
      await deps.store
        .delete(unused.map(({ key }) => key))
        .catch((err: unknown) => log.warn({ err }, 'old result files are left to the orphan sweep'));
    },
  });
}
