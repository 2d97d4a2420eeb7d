export const WEBHOOK_EVENT_TYPES = [
  'document.processed',
  'document.enriched',
  'document.updated',
  'document.deleted',
  'document.stored',
  'document.failed',
  'document.infected',
  'document.resolved',
  'batch.finished',
  'import.finished',
  'review.approved',
  'review.rejected',
  'review.reopened',
  'review.withdrawn',
  'reminder.due',
] as const;

export type WebhookEventType = (typeof WEBHOOK_EVENT_TYPES)[number];

/** With a `documentId`, the delivery is erased together with that document. */
export type WebhookData = { documentId?: string } & Record<string, unknown>;

const TECHNICAL_FACTS = new Set([
  'status',
  'enrichment',
  'version',
  'pageCount',
  'errorType',
  'errorCode',
  'kind',
  'counts',
  'duplicate',
  'revision',
  'invoiceState',
  'changedFields',
  'dueOn',
  'recipientIds',
]);

/** What a custodial tenant's endpoints are told. An allow-list, so that a field added later stays inside. */
export function withoutContent(data: WebhookData): WebhookData {
  return Object.fromEntries(
    Object.entries(data).filter(([key]) => key.endsWith('Id') || TECHNICAL_FACTS.has(key)),
  );
}
