import { assertPagesLeft, getTenant, quotasInForce } from '@dpq/accounts';
import type { Actor } from '@dpq/audit';
import { jsonb, type Tx } from '@dpq/db';
import {
  actorOf,
  assertAllows,
  assertFreeSlot,
  assertMay,
  consentedRun,
  type Document,
  documentSchema,
  getReadable,
  isClean,
  isRetrying,
  lockFor,
  processAgain,
  retryWithPassword,
  type RunValues,
  startRun,
  updateDocument,
  viewOf,
} from '@dpq/documents';
import { ApiError } from '@dpq/runtime';
import { z } from 'zod';
import { documentInput } from '../documents/read.ts';
import { defineOperation } from '../operation.ts';
import { engineInput, estimate } from './estimate.ts';

/** Triggers, retries or reprocesses a locked document, as its status calls for. */
async function start(tx: Tx, document: Document, actor: Actor, values: RunValues): Promise<Document> {
  assertAllows(document, 'extract');
  if (document.status === 'PROCESSING_FAILED')
    return processAgain(tx, document, { event: 'RETRY_TRIGGERED', actor }, values);
  return (await startRun(tx, document, { actor, values })).document;
}

export const startExtraction = defineOperation({
  id: 'startExtraction',
  method: 'POST',
  path: '/documents/:documentId/extractions',
  summary: 'Trigger, retry or repeat the extraction of a document',
  description: 'An ACTIVE document stays so, and its last result serves until the new one succeeds.',
  tag: 'Extraction',
  permission: 'member',
  status: 202,
  input: documentInput.extend({
    engine: engineInput,
    consent: z.boolean().default(false).describe('Agrees that the document leaves the system for this run.'),
    password: z
      .string()
      .min(1)
      .max(256)
      .optional()
      .describe('Opens a locked PDF. It is erased after the scan.'),
  }),
  output: documentSchema,
  errors: [
    'CONSENT_REQUIRED',
    'NOT_CONFIGURED',
    'RUN_IN_PROGRESS',
    'INVALID_TRANSITION',
    'QUEUE_FULL',
    'QUOTA_EXCEEDED',
  ],
  async handler(request) {
    const { caller, input, deps } = request;
    const { documentId, consent, password } = input;
    await request.transaction(async (tx) =>
      assertMay(caller, 'extract', await getReadable(tx, caller, documentId)),
    );
    const { engine, pages, pagesCounted, costCents, leavesSystem } = await estimate(request);

    return request.commit(async (tx) => {
      const document = await lockFor(tx, caller, 'extract', documentId);
      const tenant = await getTenant(tx, caller.tenantId);
      assertPagesLeft(await quotasInForce(tx, tenant));
      const consented = await consentedRun(tx, tenant, engine, consent ? caller.id : undefined);
      if (!consented) {
        const price = `an estimated ${costCents} cents for ${pages} pages`;
        throw new ApiError(
          'CONSENT_REQUIRED',
          `${engine} sends the document out, at ${price}. Repeat with consent: true.`,
        );
      }
      if (
        document.status === 'STORED' ||
        (document.status === 'PROCESSING_FAILED' && !isRetrying(document))
      ) {
        await assertFreeSlot(tx, deps.readSettings, { tenant, bulk: false });
      }
      const estimated =
        leavesSystem || pagesCounted ? { estimatedPages: pages, estimatedCostCents: costCents } : {};
      const requested = { memberId: caller.id, engine, consent };
      const started = password
        ? await retryWithPassword(tx, deps.keyring, document, { password, ...requested })
        : await start(tx, document, actorOf(caller), { ...consented, ...estimated });
      // The scan comes first, and must be followed by this run and not by the tenant's default.
      if (!isClean(started)) await updateDocument(tx, started, { requestedRun: jsonb(requested) });
      return viewOf(tx, started, caller);
    });
  },
});
