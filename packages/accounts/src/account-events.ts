import { type AuditEvent, type AuditEventName, recordEvent } from '@dpq/audit';
import type { Tx } from '@dpq/db';
import type { Account } from './callers.ts';

/** Records what an account did, in its tenant's trail or, for staff, in the platform's. */
export function recordAccountEvent(
  tx: Tx,
  event: AuditEventName,
  actor: Account,
  details: Pick<AuditEvent, 'facts' | 'note' | 'outcome'> = {},
): Promise<void> {
  return recordEvent(tx, { event, actor, tenantId: actor.tenantId ?? null, ...details });
}

/** The old and new values of the fields in which `changes` differs from `current`, if there are any. */
export function changeNote(
  current: object,
  changes: object,
): { oldValues: Record<string, unknown>; newValues: Record<string, unknown> } | undefined {
  const oldValue = (field: string): unknown => Reflect.get(current, field);
  const changed = Object.entries(changes).filter(
    ([field, value]) => value !== undefined && JSON.stringify(value) !== JSON.stringify(oldValue(field)),
  );
  if (changed.length === 0) return undefined;
  return {
    oldValues: Object.fromEntries(changed.map(([field]) => [field, oldValue(field)])),
    newValues: Object.fromEntries(changed),
  };
}
