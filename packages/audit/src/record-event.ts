import { type AuditFacts, type AuditOutcome, jsonb, type Tx } from '@dpq/db';
import { cleanText } from '@dpq/runtime';
import type { AuditEventName } from './event-names.ts';

export type Actor = { type: 'member' | 'staff'; id: string } | { type: 'system'; id?: undefined };

export const SYSTEM: Actor = { type: 'system' };

export interface AuditEvent {
  event: AuditEventName;
  actor: Actor;
  /** Null for what concerns the platform as a whole. */
  tenantId: string | null;
  documentId?: string;
  originManagerId?: string | null;
  fromStatus?: string | null;
  toStatus?: string | null;
  outcome?: AuditOutcome;
  /** Kept for good: ids and technical facts, never content, file names, personal names or addresses. */
  facts?: AuditFacts;
  /** Kept apart from the event, and erasable. */
  note?: { reason?: string; oldValues?: Record<string, unknown>; newValues?: Record<string, unknown> };
}

/** Appends an event in the transaction of the change that it describes. */
export async function recordEvent(tx: Tx, { actor, facts, note, ...event }: AuditEvent): Promise<void> {
  const { id } = await tx
    .insertInto('activityEvents')
    .values({ ...event, actorType: actor.type, actorId: actor.id, facts: jsonb(facts ?? {}) })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (!note) return;
  await tx
    .insertInto('activityNotes')
    .values({
      eventId: id,
      tenantId: event.tenantId,
      reason: note.reason && cleanText(note.reason),
      oldValues: note.oldValues && jsonb(note.oldValues),
      newValues: note.newValues && jsonb(note.newValues),
    })
    .execute();
}
