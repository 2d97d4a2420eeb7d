import { EventEmitter, once } from 'node:events';
import { withTenant } from '@dpq/db';
import { publishWebhookEvent, type WebhookEventType } from '@dpq/notifications';
import { startReceiver, type System, type TestTenant } from '@dpq/testing';

/** Shorter than the 15 s for which an endpoint that never answers holds its slots. */
const DELIVERY_TIMEOUT_MS = 10_000;

function publish(system: System, tenantId: string, type: WebhookEventType, count: number): Promise<void> {
  return withTenant(system.database.as('upload-api').db, tenantId, async (tx) => {
    for (let n = 0; n < count; n += 1) await publishWebhookEvent(tx, { tenantId, type, data: {} });
  });
}

/** Adds an endpoint that answers. Gives a function that publishes an event and waits until it has arrived there. */
export async function openWebhook(system: System, tenant: TestTenant): Promise<() => Promise<void>> {
  const arrivals = new EventEmitter();
  const { url } = await startReceiver(() => {
    arrivals.emit('request');
    return { status: 204 };
  });
  await tenant.admin.post('/webhooks', { url, eventTypes: ['batch.finished'] });
  return async () => {
    const arrival = once(arrivals, 'request', { signal: AbortSignal.timeout(DELIVERY_TIMEOUT_MS) });
    await Promise.all([arrival, publish(system, tenant.id, 'batch.finished', 1)]);
  };
}

/** Adds endpoints that never answer, each with a backlog of events. Gives the function that removes them. */
export async function openDeadWebhooks(
  system: System,
  tenant: TestTenant,
  endpoints: number,
  events: number,
): Promise<() => Promise<void>> {
  const { promise: answer, resolve } = Promise.withResolvers<{ status: number }>();
  const { url } = await startReceiver(() => answer);
  const ids: string[] = [];
  while (ids.length < endpoints)
    ids.push((await tenant.admin.post('/webhooks', { url, eventTypes: ['import.finished'] })).id);
  await publish(system, tenant.id, 'import.finished', events);
  return async () => {
    for (const id of ids) await tenant.admin.ok('DELETE', `/webhooks/${id}`);
    await system.db
      .deleteFrom('jobs')
      .where('tenantId', '=', tenant.id)
      .where('status', '=', 'queued')
      .execute();
    resolve({ status: 204 });
  };
}
