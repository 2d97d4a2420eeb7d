import type { Tx } from '@dpq/db';
import { enqueue, type JobDefinition } from '@dpq/queue';
import type { z } from 'zod';
import type { Document } from './document.ts';

/** How many jobs of one batch run at once. */
const BATCH_CONCURRENCY = 10;

/** Enqueues a document's next step at the document's priority, and within its batch's limit. */
export async function enqueueForDocument<Schema extends z.ZodType>(
  tx: Tx,
  document: Pick<Document, 'id' | 'tenantId' | 'priority' | 'batchId'>,
  job: JobDefinition<Schema>,
  payload: z.input<Schema>,
): Promise<void> {
  await enqueue(tx, job, {
    tenantId: document.tenantId,
    subjectId: document.id,
    priority: document.priority,
    group: document.batchId ? { id: document.batchId, limit: BATCH_CONCURRENCY } : undefined,
    payload,
  });
}
