import { type Tx, withTenant } from '@dpq/db';
import { freshKey, lockDocument } from '@dpq/documents';
import { resultKeys, writeResultFiles } from '@dpq/exports';
import { cipherOf, findInvoice, writeResultFilesJob } from '@dpq/fields';
import { defineHandler, type Handler } from '@dpq/queue';
import type { Dependencies } from '../dependencies.ts';
import { FIELDS_RETRY } from './subject.ts';

/** Makes a pair of files the current one unless a later revision's is, and gives the stem of the loser. */
async function adopt(tx: Tx, documentId: string, revision: number, stem: string): Promise<string | null> {
  await lockDocument(tx, documentId);
  const row = await findInvoice(tx, documentId);
  if (!row || (row.filesRevision ?? 0) >= revision) return stem;
  await tx
    .updateTable('invoices')
    .set({ filesKey: stem, filesRevision: revision })
    .where('documentId', '=', documentId)
    .execute();
  return row.filesKey;
}

export function writeResult({ db, keyring, store }: Dependencies): Handler {
  return defineHandler(writeResultFilesJob, {
    retry: FIELDS_RETRY,
    async run({ job, payload: { documentId }, complete, log }) {
      const [document, row] = await withTenant(
        db,
        job.tenantId,
        async (tx) =>
          [
            await tx.selectFrom('documents').selectAll().where('id', '=', documentId).executeTakeFirst(),
            await findInvoice(tx, documentId),
          ] as const,
      );
      if (!document || !row || row.filesRevision === row.revision) return;

      const stem = freshKey(document, 'fields');
      await writeResultFiles(store, await cipherOf(keyring, document), document, row, stem);
      let unused: string | null = null;
      await complete(async (tx) => {
        unused = await adopt(tx, documentId, row.revision, stem);
      });
      // What stays behind goes with the document's other objects in the end.
      if (unused)
        await store
          .delete(resultKeys(unused))
          .catch((err: unknown) => log.warn({ err }, 'old result files stay'));
    },
  });
}
