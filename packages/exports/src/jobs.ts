import { defineJob } from '@dpq/queue';
import { z } from 'zod';

const ofExport = z.object({ exportId: z.uuid() });

export const exportInvoicesJob = defineJob({ type: 'export_invoices', lane: 'extract', payload: ofExport });

/** `db/functions/erasure/exports_of_erased.sql` enqueues it with `filesOnly`. */
export const expireExportJob = defineJob({
  type: 'expire_export',
  lane: 'extract',
  payload: ofExport.extend({ filesOnly: z.boolean().optional() }),
});
