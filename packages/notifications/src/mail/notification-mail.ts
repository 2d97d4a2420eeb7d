import type { Tenant } from '@dpq/accounts';
import { policyOf } from '@dpq/db';
import { joinUrl } from '@dpq/runtime';
import { headlineOf, isAlwaysMailed, type NotificationKind } from '../in-app/kinds.ts';

export interface MailedNotification {
  kind: NotificationKind;
  documentId: string | null;
  fileName: string | null;
  detail: string | null;
}

/** What a notification says by mail. For a custodial tenant that is only its kind and a link. */
export function notificationMail(
  notification: MailedNotification,
  tenant: Pick<Tenant, 'name' | 'policy'>,
  publicUrl: string | undefined,
): { subject: string; text: string } {
  const { kind, documentId } = notification;
  const { fileName, detail } = policyOf(tenant).revealsFileNames
    ? notification
    : { fileName: null, detail: null };
  const subject = headlineOf(kind, fileName);
  const link =
    publicUrl && joinUrl(publicUrl, documentId ? `/app/documents/${documentId}` : '/app/notifications');
  const reason = isAlwaysMailed(kind)
    ? `${tenant.name} always sends this kind of message.`
    : `You asked ${tenant.name} for this kind of message. You can turn it off in your notification settings.`;
  return {
    subject,
    text: `${[`${subject}.`, detail, link, `-- \n${reason}`].filter(Boolean).join('\n\n')}\n`,
  };
}
