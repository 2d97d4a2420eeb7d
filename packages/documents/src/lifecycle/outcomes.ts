import type { AuditEventName } from '@dpq/audit';
import type { DeskErrorType, DocumentStatus, ProcessingOutcome, Tx } from '@dpq/db';
import type { FailureCode } from '@dpq/runtime';
import type { Document } from '../document.ts';

/** Faults of a user's own file. They need attention, but say nothing about the platform's health. */
export const INPUT_ERRORS: readonly FailureCode[] = [
  'CORRUPT_FILE',
  'UNSUPPORTED_FORMAT',
  'PASSWORD_PROTECTED',
  'UNSCANNABLE',
  'LIMIT_EXCEEDED',
  'INFECTED',
];

export function isUnfinished(status: DocumentStatus): boolean {
  return status === 'PROCESSING' || status === 'PROCESSING_FAILED' || status === 'INFECTED';
}

/** How a move ends processing, if it does. A failure may be retried, so `failForGood` records those. */
export function outcomeOfMove(
  from: DocumentStatus,
  to: DocumentStatus,
  event: AuditEventName,
): ProcessingOutcome | undefined {
  if (!isUnfinished(from) || to === 'PROCESSING' || to === 'PROCESSING_FAILED') return undefined;
  if (event === 'RESOLVED_BY_ADMIN') return 'resolved';
  if (to === 'ARCHIVED' && event !== 'DOCUMENT_PROCESSING_CANCELLED') return 'deleted';
  if (to === 'ACTIVE') return 'active';
  if (to === 'INFECTED') return 'infected';
  return from === 'PROCESSING' && event === 'DOCUMENT_STORED' ? 'stored' : 'cancelled';
}

export function outcomeOfFailure(code: FailureCode): ProcessingOutcome {
  return INPUT_ERRORS.includes(code) ? 'rejected' : 'failed';
}

export function deskErrorType(document: Pick<Document, 'errorType' | 'nextRetryAt'>): DeskErrorType | null {
  const { errorType, nextRetryAt } = document;
  return errorType === 'TRANSIENT' && nextRetryAt === null ? 'TRANSIENT_EXHAUSTED' : errorType;
}

/** Adds to the processing history. `document` is the row that shows the error, if there was one. */
export async function recordOutcome(tx: Tx, document: Document, outcome: ProcessingOutcome): Promise<void> {
  const { id: documentId, tenantId, uploaderId, errorCode, size } = document;
  await tx
    .insertInto('processingOutcomes')
    .values({
      tenantId,
      documentId,
      uploaderId,
      outcome,
      errorType: deskErrorType(document),
      errorCode,
      // The document counts only the attempts that failed.
      attempts: document.attemptCount + (document.status === 'PROCESSING_FAILED' ? 0 : 1),
      size,
      startedAt: document.processingStartedAt ?? document.createdAt,
    })
    .execute();
}
