import type { Tx } from '@dpq/db';
import { type Alert, sendMail, syncPager } from '@dpq/notifications';
import type { PlatformSettings } from '../settings.ts';

export type AlertEvent = 'fired' | 'repeated' | 'resolved';

function recipientsOf({ channels }: Alert, settings: PlatformSettings): string[] {
  const { alertEmailEnabled, alertEmailRecipients: ops, securityEmailRecipients: security } = settings;
  if (!alertEmailEnabled) return [];
  if (channels.includes('security_mail')) return security.length > 0 ? security : ops;
  return channels.includes('ops_mail') ? ops : [];
}

/** Sends the change of an alert to its channels, once the transaction commits. */
export async function announce(
  tx: Tx,
  alert: Alert,
  event: AlertEvent,
  settings: PlatformSettings,
): Promise<void> {
  const { id, rule, lane, severity, summary } = alert;
  const state = { fired: severity, repeated: `still ${severity}`, resolved: 'resolved' }[event];
  const lines = [
    event === 'resolved' ? `This no longer holds: ${summary}` : summary,
    `Since: ${alert.since.toISOString()}`,
    `Runbook: docs/operations.md#${rule}`,
  ];
  if (severity === 'critical' && event !== 'resolved') {
    lines.push(`It repeats until it is acknowledged: POST /api/v1/alerts/${id}/acknowledge`);
  }
  await sendMail(tx, {
    to: recipientsOf(alert, settings),
    subject: `[DPQ ${state}] ${rule}${lane ? ` (${lane})` : ''}`,
    text: lines.join('\n\n'),
  });
  await syncPager(tx, alert);
}
