import type { Actor } from '@dpq/audit';
import { type AuditFacts, policyOf, type Tx } from '@dpq/db';
import { auditDocument, type Document } from '@dpq/documents';
import { reviewOf } from '@dpq/fields';
import { publishWebhookEvent } from '@dpq/notifications';
import type { ReviewItem } from './queue.ts';

const AUDITED_AS = {
  approved: 'REVIEW_APPROVED',
  rejected: 'REVIEW_REJECTED',
  reopened: 'REVIEW_REOPENED',
  withdrawn: 'REVIEW_WITHDRAWN',
} as const;

interface ReviewEvent {
  type: keyof typeof AUDITED_AS;
  actor: Actor;
  facts?: AuditFacts;
  /** Only for webhooks, and only where the tenant's policy lets content leave. */
  content?: Record<string, unknown>;
}

/** Writes what has happened to an item into the audit trail, and tells the tenant's webhooks. */
export async function announceReview(
  tx: Tx,
  document: Document,
  { id: reviewId, duplicate }: ReviewItem,
  { type, actor, facts, content }: ReviewEvent,
): Promise<void> {
  const { id: documentId, tenantId, fileName } = document;
  await auditDocument(tx, document, { event: AUDITED_AS[type], actor, facts: { reviewId, ...facts } });
  const invoiceState = (await reviewOf(tx, documentId))?.state ?? null;
  await publishWebhookEvent(tx, {
    tenantId,
    type: `review.${type}`,
    data: {
      documentId,
      reviewId,
      reviewerId: actor.id ?? null,
      duplicate,
      invoiceState,
      ...facts,
      ...(policyOf(document).encryptsContent ? {} : { fileName, ...content }),
    },
  });
}
