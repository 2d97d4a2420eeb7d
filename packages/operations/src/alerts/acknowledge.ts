import { recordAccountEvent, type StaffCaller } from '@dpq/accounts';
import { now, type Tables, type Tx } from '@dpq/db';
import { syncPager } from '@dpq/notifications';
import { ApiError } from '@dpq/runtime';
import type { Selectable } from 'kysely';

/** Stops an alert from repeating. One that is acknowledged or resolved already stays as it is. */
export async function acknowledgeAlert(
  tx: Tx,
  caller: StaffCaller,
  alertId: string,
): Promise<Selectable<Tables['alerts']>> {
  const alert = await tx
    .selectFrom('alerts')
    .selectAll()
    .where('id', '=', alertId)
    .where('firedAt', 'is not', null)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => new ApiError('NOT_FOUND', 'There is no such alert.'));
  if (alert.acknowledgedAt || alert.resolvedAt) return alert;

  await recordAccountEvent(tx, 'ALERT_ACKNOWLEDGED', caller, { facts: { alertId, rule: alert.rule } });
  await syncPager(tx, alert);
  return tx
    .updateTable('alerts')
    .set({ acknowledgedAt: now, acknowledgedBy: caller.id })
    .where('id', '=', alertId)
    .returningAll()
    .executeTakeFirstOrThrow();
}
