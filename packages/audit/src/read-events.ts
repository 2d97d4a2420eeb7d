import {
  type AuditFacts,
  type AuditOutcome,
  keysetPage,
  type ListPage,
  type PageRequest,
  type Tx,
} from '@dpq/db';
import type { Actor } from './record-event.ts';

export interface AuditEntry {
  id: number;
  createdAt: Date;
  event: string;
  outcome: AuditOutcome;
  tenantId: string | null;
  documentId: string | null;
  originManagerId: string | null;
  actorType: Actor['type'];
  actorId: string | null;
  fromStatus: string | null;
  toStatus: string | null;
  facts: AuditFacts;
  reason: string | null;
  oldValues: Record<string, unknown> | null;
  newValues: Record<string, unknown> | null;
}

export interface AuditFilter {
  tenantId?: string | undefined;
  documentId?: string | undefined;
  actorId?: string | undefined;
  actorType?: Actor['type'] | undefined;
  outcome?: AuditOutcome | undefined;
  event?: string[] | undefined;
  since?: Date | undefined;
  before?: Date | undefined;
}

/**
 * What a member typed about a document may describe its content. Staff see none of it, and the admins of a
 * custodial tenant, who may not read its documents, see the reason but no values.
 */
function asSeenBy(reader: Actor, entry: AuditEntry): AuditEntry {
  if (entry.actorType !== 'member' || entry.documentId === null) return entry;
  const withoutValues = { ...entry, oldValues: null, newValues: null };
  if (reader.type === 'staff') return { ...withoutValues, reason: null };
  return entry.originManagerId ? withoutValues : entry;
}

/** Events with their notes, newest first. Row-level security confines a member to the tenant's. */
export async function listAuditEvents(
  tx: Tx,
  reader: Actor,
  { event, since, before, ...request }: AuditFilter & PageRequest,
): Promise<ListPage<AuditEntry>> {
  let query = tx
    .selectFrom('activityEvents as events')
    .leftJoin('activityNotes', 'eventId', 'events.id')
    .selectAll('events')
    .select(['reason', 'oldValues', 'newValues']);
  for (const column of ['tenantId', 'documentId', 'actorId', 'actorType', 'outcome'] as const) {
    const value = request[column];
    if (value) query = query.where(`events.${column}`, '=', value);
  }
  if (event) query = query.where('event', 'in', event);
  if (since) query = query.where('createdAt', '>=', since);
  if (before) query = query.where('createdAt', '<', before);
  const { items, nextCursor } = await keysetPage(query, request, ['events.id']);
  return { items: items.map((entry) => asSeenBy(reader, entry)), nextCursor };
}
