import { recordEvent } from '@dpq/audit';
import { type Db, type Tx, withTenant } from '@dpq/db';
import { actorOf, findReadable, type Viewer } from '@dpq/documents';
import type { ErrorCode } from '@dpq/runtime';

export interface Attempt {
  operationId: string;
  code: ErrorCode;
  documentId: string | undefined;
}

const REFUSALS: ErrorCode[] = ['FORBIDDEN', 'RETAINED', 'LEGAL_HOLD'];

async function record(tx: Tx, viewer: Viewer, { operationId, code, documentId }: Attempt): Promise<void> {
  const document = documentId
    ? await tx
        .selectFrom('documents')
        .select(['id as documentId', 'originManagerId'])
        .where('id', '=', documentId)
        .executeTakeFirst()
    : undefined;
  // A 404 is a refusal only where it hides a document that exists.
  if (code === 'NOT_FOUND' && (!document || (await findReadable(tx, viewer, document.documentId)))) return;
  await recordEvent(tx, {
    ...document,
    event: 'ACCESS_DENIED',
    actor: actorOf(viewer),
    tenantId: viewer.tenantId,
    outcome: 'denied',
    facts: { operation: operationId, code },
  });
}

/** Audits a failed request if it was a refused attempt. The request's own transaction has rolled back. */
export async function auditRefusal(db: Db, viewer: Viewer, attempt: Attempt): Promise<void> {
  const mayHide = attempt.code === 'NOT_FOUND' && attempt.documentId !== undefined;
  if (mayHide || REFUSALS.includes(attempt.code)) {
    await withTenant(db, viewer.tenantId, (tx) => record(tx, viewer, attempt));
  }
}
