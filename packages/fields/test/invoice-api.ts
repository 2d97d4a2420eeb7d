import { type ApiClient, type Json, type System, until, type UploadOptions } from '@dpq/testing';
import { ublInvoice } from '../../invoices/test/e-invoices.ts';

export const setSettings = (admin: ApiClient, settings: object) =>
  admin.ok('PATCH', '/tenant', { json: { settings } });

/** Waits until a tenant has no job that is running or due. */
export function idle(system: System, tenantId: string) {
  return until('the jobs to end', async () => {
    const live = await system.db
      .selectFrom('jobs')
      .select('id')
      .where('tenantId', '=', tenantId)
      .where('status', 'in', ['queued', 'running'])
      .where('type', 'not in', ['expire_export', 'train_filing'])
      .execute();
    return live.length === 0;
  });
}

export function fieldsOf(user: ApiClient, documentId: string): Promise<Json> {
  return until('fields', async () => {
    const { status, body } = await user.call('GET', `/documents/${documentId}/fields`);
    return status === 200 && body;
  });
}

/** Uploads an e-invoice and gives its fields. */
export async function addInvoice(
  user: ApiClient,
  values: Parameters<typeof ublInvoice>[0] = {},
  options?: UploadOptions,
) {
  const { id } = await user.ingest('invoice.xml', ublInvoice(values), options);
  return fieldsOf(user, id);
}
