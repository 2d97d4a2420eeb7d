import { jsonb, type Tx } from '@dpq/db';
import { enqueue } from '@dpq/queue';
import { sql } from 'kysely';
import { deliverWebhookJob } from '../jobs.ts';
import { type WebhookData, type WebhookEventType, withoutContent } from './events.ts';

/**
 * Well below a tenant's cap in the lane, so that an endpoint that hangs leaves slots for the tenant's others.
 * The SQL function `send_change_webhook` has the same number.
 */
const REQUESTS_PER_ENDPOINT = 3;

export async function enqueueDelivery(
  tx: Tx,
  { id, tenantId, endpointId }: { id: string; tenantId: string; endpointId: string },
): Promise<void> {
  const group = { id: endpointId, limit: REQUESTS_PER_ENDPOINT };
  await enqueue(tx, deliverWebhookJob, { tenantId, payload: { deliveryId: id }, subjectId: id, group });
}

/** Sends an event to the tenant's subscribed endpoints once the transaction commits. Staff may call it too. */
export async function publishWebhookEvent(
  tx: Tx,
  event: { tenantId: string; type: WebhookEventType; data: WebhookData },
): Promise<void> {
  const { tenantId, type, data } = event;
  const { rows } = await sql<{ id: string; endpointId: string }>`
    select * from create_webhook_deliveries(
      ${tenantId}, ${type}, ${data.documentId ?? null}, ${jsonb(data)}, ${jsonb(withoutContent(data))})
  `.execute(tx);
  for (const delivery of rows) await enqueueDelivery(tx, { ...delivery, tenantId });
}
