import { recordEvent } from '@dpq/audit';
import type { Tx } from '@dpq/db';
import { actorOf, type Viewer } from '@dpq/documents';
import { cancelImport } from './imports/finish.ts';
import { getConnector } from './connections/connector.ts';

/** Removes a connector with its tokens and syncs, and cancels its imports. Their documents stay. */
export async function disconnect(tx: Tx, viewer: Viewer, connectorId: string): Promise<void> {
  const { id, tenantId, provider } = await getConnector(tx, viewer, connectorId);
  const running = await tx
    .selectFrom('imports')
    .select('id')
    .where('connectorId', '=', id)
    .where('status', '=', 'running')
    .execute();
  for (const { id: importId } of running) await cancelImport(tx, importId);
  await tx.deleteFrom('connectors').where('id', '=', id).execute();
  await recordEvent(tx, {
    event: 'CONNECTOR_DISCONNECTED',
    actor: actorOf(viewer),
    tenantId,
    facts: { connectorId: id, provider },
  });
}
