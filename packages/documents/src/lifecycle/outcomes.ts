import type { AuditEventName } from '@dpq/audit';
import type { DocumentStatus, ProcessingOutcome, StaffErrorType, Tx } from '@dpq/db';
import type { FailureCode } from '@dpq/runtime';
import type { Document } from '../document.ts';
import { announce, type Announcement } from './announce.ts';

/** Faults of a user's own file. They need attention, but say nothing about the platform's health. */
export const INPUT_ERRORS: readonly FailureCode[] = [
  'CORRUPT_FILE',
  'UNSUPPORTED_FORMAT',
  'PASSWORD_PROTECTED',
  'UNSCANNABLE',
  'LIMIT_EXCEEDED',
  'INFECTED',
];

/** Processing has not come to a final outcome: it runs, or waits for a retry or for the staff. */
export function isUnfinished(status: DocumentStatus): boolean {
  return status === 'PROCESSING' || status === 'PROCESSING_FAILED' || status === 'INFECTED';
}

/** How a move ends processing, if it does. A failure may be retried, so `markNeedsAttention` records those. */
export function outcomeOfMove(
  from: DocumentStatus,
  to: DocumentStatus,
  event: AuditEventName,
): ProcessingOutcome | undefined {
  if (to === 'INFECTED') return 'infected';
  if (!isUnfinished(from) || to === 'PROCESSING' || to === 'PROCESSING_FAILED') return undefined;
  if (event === 'RESOLVED_BY_ADMIN') return 'resolved';
  if (to === 'ARCHIVED' && event !== 'DOCUMENT_PROCESSING_CANCELLED') return 'deleted';
  if (to === 'ACTIVE') return 'active';
  return from === 'PROCESSING' && event === 'DOCUMENT_STORED' ? 'stored' : 'cancelled';
}

export function outcomeOfFailure(code: FailureCode): ProcessingOutcome {
  return INPUT_ERRORS.includes(code) ? 'rejected' : 'failed';
}

export function staffErrorType(document: Pick<Document, 'errorType' | 'nextRetryAt'>): StaffErrorType | null {
  const { errorType, nextRetryAt } = document;
  return errorType === 'TRANSIENT' && nextRetryAt === null ? 'TRANSIENT_EXHAUSTED' : errorType;
}

/** How each outcome is announced. People are not told of what they did themselves. */
const ANNOUNCEMENTS: Record<ProcessingOutcome, Announcement | null> = {
  active: 'processed',
  stored: 'stored',
  failed: 'failed',
  rejected: 'failed',
  infected: 'infected',
  resolved: 'resolved',
  cancelled: null,
  deleted: null,
};

/** The one way in which processing ends: the outcome enters the staff's history, and is announced. */
export async function endProcessing(
  tx: Tx,
  outcome: ProcessingOutcome,
  { before, after = before, reason }: { before: Document; after?: Document; reason?: string },
): Promise<void> {
  // The history keeps the error that the move has cleared, or the one that it has set.
  const document = outcome === 'infected' ? after : before;
  const { id: documentId, tenantId, uploaderId, errorCode, size } = document;
  await tx
    .insertInto('processingOutcomes')
    .values({
      tenantId,
      documentId,
      uploaderId,
      outcome,
      errorType: staffErrorType(document),
      errorCode,
      // The document counts only the attempts that failed.
      attempts: document.attemptCount + (document.status === 'PROCESSING_FAILED' ? 0 : 1),
      size,
      startedAt: document.processingStartedAt ?? document.createdAt,
    })
    .execute();

  const announcement = ANNOUNCEMENTS[outcome];
  if (announcement) await announce(tx, after, announcement, reason ?? after.errorMessage);
}
