import { withTenant } from '@dpq/db';
import type { DerivedFile } from '@dpq/documents';
import { recordResultFiles, storeResultFiles } from '@dpq/exports';
import { findFields, writeResultFilesJob } from '@dpq/fields';
import { defineHandler, type Handler } from '@dpq/queue';
import type { Dependencies } from '../dependencies.ts';
import { ENRICHMENT_RETRY } from '../retry-policies.ts';

export function writeResult(deps: Dependencies): Handler {
  return defineHandler(writeResultFilesJob, {
    retry: ENRICHMENT_RETRY,
    async run({ job, payload: { documentId }, complete, log }) {
      const found = await withTenant(deps.db, job.tenantId, async (tx) => {
        const document = await tx
          .selectFrom('documents')
          .selectAll()
          .where('id', '=', documentId)
          .executeTakeFirst();
        const fields = document && (await findFields(tx, deps.keyring, document, { evenIfEmpty: true }));
        return document && fields && { document, fields };
      });
      if (!found) return;

      const files = await storeResultFiles(deps, found.document, found.fields);
      let unused: DerivedFile[] = [];
      await complete(async (tx) => {
        unused = await recordResultFiles(tx, documentId, found.fields, files);
      });
      await deps.store
        .delete(unused.map(({ key }) => key))
        .catch((err: unknown) => log.warn({ err }, 'old result files are left to the orphan sweep'));
    },
  });
}
