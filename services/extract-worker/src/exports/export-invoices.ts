import { getTenant } from '@dpq/accounts';
import { now, type Tx, withTenant } from '@dpq/db';
import { findViewer } from '@dpq/documents';
import {
  expireExportJob,
  EXPORT_FORMATS,
  exportFilterSchema,
  exportInvoicesJob,
  exportPrefix,
  type ExportRecord,
  exportRecords,
  sealStream,
  selectionOf,
} from '@dpq/exports';
import { defineHandler, DELIVERY_RETRY, type Handler } from '@dpq/queue';
import { ProcessingError } from '@dpq/runtime';
import type { Dependencies } from '../dependencies.ts';
import { ENRICHMENT_RETRY } from '../retry-policies.ts';

async function findOrder(tx: Tx, tenantId: string, exportId: string) {
  const order = await tx.selectFrom('exports').selectAll().where('id', '=', exportId).executeTakeFirst();
  if (!order) return undefined;
  const tenant = await getTenant(tx, tenantId);
  const viewer = await findViewer(tx, tenant, order.memberId, order.folderLimit);
  if (!viewer)
    throw new ProcessingError('INVALID_JOB', 'The member who asked for this export has been disabled.');
  const { format, duplicates, fields } = order;
  const filter = exportFilterSchema.parse(order.filter);
  return {
    tenant,
    viewer,
    format,
    duplicates,
    fields,
    filter,
    selection: await selectionOf(tx, fields, filter.docType),
  };
}

export function exportInvoices({ db, keyring, store }: Dependencies): Handler {
  return defineHandler(exportInvoicesJob, {
    retry: ENRICHMENT_RETRY,
    async run({ job: { tenantId }, payload: { exportId }, signal, checkpoint, complete }) {
      const order = await withTenant(db, tenantId, (tx) => findOrder(tx, tenantId, exportId));
      if (!order) return;
      const cipher = await keyring.contentCipher(order.tenant);
      const storageKey = `${exportPrefix(tenantId, exportId)}${crypto.randomUUID()}`;
      let rowCount = 0;

      async function* noted(batches: AsyncIterable<ExportRecord[]>): AsyncGenerator<ExportRecord[]> {
        for await (const records of batches) {
          const documentIds = records.map((record) => record.documentId);
          await checkpoint((tx) =>
            tx.insertInto('exportBatches').values({ exportId, tenantId, storageKey, documentIds }).execute(),
          );
          rowCount += records.length;
          yield records;
        }
      }
      const { viewer, format, selection } = order;
      const file = EXPORT_FORMATS[format].write(
        noted(exportRecords(db, cipher, viewer, order, selection)),
        selection,
      );
      await store.put(storageKey, sealStream(cipher, file, storageKey), { signal });
      await complete(async (tx) => {
        await tx
          .updateTable('exports')
          .set({ status: 'done', storageKey, rowCount, finishedAt: now })
          .where('id', '=', exportId)
          .execute();
        return { rowCount };
      });
    },
    onDead: (tx, job, failure) =>
      tx
        .updateTable('exports')
        .set({ status: 'failed', errorMessage: failure.message, finishedAt: now })
        .where('id', '=', job.payload.exportId)
        .execute(),
  });
}

/** Removes an export with the files of all its attempts. */
export function expireExport({ store }: Dependencies): Handler {
  return defineHandler(expireExportJob, {
    retry: DELIVERY_RETRY,
    async run({ job, payload: { exportId, filesOnly }, complete }) {
      const objects = await Array.fromAsync(store.list(exportPrefix(job.tenantId, exportId)));
      await store.delete(objects.map((object) => object.key));
      if (filesOnly) return;
      await complete(
        async (tx) => void (await tx.deleteFrom('exports').where('id', '=', exportId).execute()),
      );
    },
  });
}
