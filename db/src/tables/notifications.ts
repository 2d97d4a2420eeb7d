import type { Generated } from 'kysely';

export interface NotificationsTable {
  id: Generated<string>;
  tenantId: string;
  memberId: string;
  kind: string;
  documentId: string | null;
  subjectId: string | null;
  fileName: string | null;
  detail: string | null;
  readAt: Date | null;
  createdAt: Generated<Date>;
  createdIn: Generated<string>;
}

export interface MailPreferencesTable {
  memberId: string;
  tenantId: string;
  kinds: string[];
}

export interface OutgoingMailTable {
  id: string;
  recipients: string[];
  subject: string;
  body: string;
  createdAt: Generated<Date>;
}

export interface WebhookEndpointsTable {
  id: string;
  tenantId: string;
  url: string;
  description: string | null;
  eventTypes: string[] | null;
  secret: Buffer;
  previousSecret: Buffer | null;
  previousSecretExpiresAt: Date | null;
  enabled: Generated<boolean>;
  createdAt: Generated<Date>;
}

export interface WebhookAttempt {
  at: string;
  durationMs: number;
  /** Null when no answer came. */
  responseStatus: number | null;
  error: string | null;
}

export interface WebhookDeliveriesTable {
  id: Generated<string>;
  tenantId: string;
  endpointId: string;
  documentId: string | null;
  eventType: string;
  data: Record<string, unknown>;
  status: Generated<'pending' | 'delivered' | 'failed'>;
  attempts: Generated<WebhookAttempt[]>;
  createdAt: Generated<Date>;
}

export interface NotificationsTables {
  notifications: NotificationsTable;
  mailPreferences: MailPreferencesTable;
  outgoingMail: OutgoingMailTable;
  webhookEndpoints: WebhookEndpointsTable;
  webhookDeliveries: WebhookDeliveriesTable;
}
