import { getTenant } from '@dpq/accounts';
import type { Tx } from '@dpq/db';
import { ApiError } from '@dpq/runtime';
import { sql } from 'kysely';
import { findViewer, lockFor, readableDocuments } from '../access/find.ts';
import { actorOf, type Viewer } from '../access/permissions.ts';
import { isRetrying } from '../activity.ts';
import { type Batch, type BatchSettings, closeBatch, createBatch } from '../batches/batch.ts';
import { itemsOf } from '../batches/report.ts';
import { assertFreeSlot } from '../intake/admission.ts';
import { assertAllows } from '../lifecycle/actions.ts';
import { enrichAgain } from '../lifecycle/enrichment.ts';
import { updateDocument } from '../lifecycle/move.ts';
import { assertFilter, type DocumentFilter, filteredDocuments } from '../listing/filter.ts';
import type { ReadSettings } from '../processing-settings.ts';
import { consentedRun } from '../runs/consent.ts';
import { processAgain } from '../runs/retry.ts';
import { startRun } from '../runs/runs.ts';
import { extractionSettings } from '../runs/settings.ts';

export const MAX_REPROCESSED = 10_000;
/** Enough to keep the batch's workers busy between two checks. The rest hold no admission slot. */
const STARTED_AT_ONCE = 40;

export type DocumentSelection =
  { documentIds: string[] } | { filter: DocumentFilter; limit?: number | undefined };
type Transact = <T>(work: (tx: Tx) => Promise<T>) => Promise<T>;

async function select(tx: Tx, viewer: Viewer, selection: DocumentSelection): Promise<string[]> {
  if ('filter' in selection) await assertFilter(tx, viewer, selection.filter);
  const chosen =
    'filter' in selection
      ? filteredDocuments(tx, viewer, selection.filter)
      : readableDocuments(tx, viewer).where('id', 'in', selection.documentIds);
  const ids = (
    await chosen
      .select('id')
      .orderBy('createdAt', 'desc')
      .limit(('filter' in selection && selection.limit) || MAX_REPROCESSED + 1)
      .execute()
  ).map(({ id }) => id);
  if (ids.length > MAX_REPROCESSED) {
    throw new ApiError(
      'VALIDATION_FAILED',
      `filter: a batch reprocesses at most ${MAX_REPROCESSED} documents. Narrow it, or give a limit.`,
    );
  }
  const found = new Set(ids);
  const unknown =
    'documentIds' in selection && selection.documentIds.find((id) => !found.has(id.toLowerCase()));
  if (unknown) throw new ApiError('NOT_FOUND', `There is no document ${unknown}.`);
  return ids;
}

/** Makes a closed batch that extracts documents again. They are started a few at a time by its job. */
export async function createReprocessBatch(
  tx: Tx,
  viewer: Viewer,
  settings: Omit<BatchSettings, 'kind'>,
  selection: DocumentSelection,
): Promise<Batch> {
  const documentIds = await select(tx, viewer, selection);
  const { id, tenantId } = await createBatch(tx, viewer, { ...settings, kind: 'reprocess' });
  await sql`
    insert into batch_items (tenant_id, batch_id, document_id, waiting)
    select ${tenantId}, ${id}, unnest(${documentIds}::uuid[]), true
  `.execute(tx);
  return closeBatch(tx, viewer, id);
}

/** Rights are those that the batch's creator has now, not those they had when they made it. */
async function startItem(
  tx: Tx,
  readSettings: ReadSettings,
  batch: Batch,
  item: { id: string; documentId: string },
): Promise<void> {
  const tenant = await getTenant(tx, batch.tenantId);
  const viewer = await findViewer(tx, tenant, batch.createdBy);
  if (!viewer) throw new ApiError('FORBIDDEN', 'The account that made this batch is disabled.');

  const locked = await lockFor(tx, viewer, 'extract', item.documentId);
  const started = tx.updateTable('batchItems').set({ waiting: false }).where('id', '=', item.id);
  if (batch.enrichmentOnly) {
    const document = await updateDocument(tx, locked, { batchId: batch.id, priority: 'bulk' });
    await enrichAgain(tx, document, actorOf(viewer));
    await started.execute();
    return;
  }
  if (isRetrying(locked)) throw new ApiError('RUN_IN_PROGRESS', 'This document is being processed already.');
  assertAllows(locked, 'extract');
  const engine = extractionSettings(tenant).extractionEngine;
  const values = await consentedRun(tx, tenant, engine);
  if (!values)
    throw new ApiError('CONSENT_REQUIRED', `A batch needs the tenant's standing consent to use ${engine}.`);
  if (locked.status !== 'ACTIVE') await assertFreeSlot(tx, readSettings, { tenant, bulk: true });
  const document = await updateDocument(tx, locked, { batchId: batch.id, priority: 'bulk' });
  const actor = actorOf(viewer);
  let extractionId = null;
  if (document.status === 'PROCESSING_FAILED')
    await processAgain(tx, document, { event: 'RETRY_TRIGGERED', actor }, values);
  else extractionId = (await startRun(tx, document, { actor, values })).run.id;
  await started.set({ extractionId }).execute();
}

/** Starts the next documents of a batch, each in its own transaction. Says whether more may be waiting. */
export async function startWaitingItems(
  transact: Transact,
  readSettings: ReadSettings,
  batch: Batch,
): Promise<boolean> {
  const pending = await transact((tx) =>
    tx
      .selectFrom(itemsOf(batch))
      .innerJoin('batchItems', 'batchItems.id', 'item.id')
      .select(['item.id', 'item.documentId', 'waiting'])
      .where('item.outcome', '=', 'pending')
      .$narrowType<{ documentId: string }>()
      .orderBy('waiting')
      .limit(STARTED_AT_ONCE)
      .execute(),
  );
  const next = pending.filter(({ waiting }) => waiting);
  for (const item of next) {
    try {
      await transact((tx) => startItem(tx, readSettings, batch, item));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === 'QUEUE_FULL') break;
      const skipped = {
        waiting: false,
        outcome: 'skipped',
        errorCode: error.code,
        errorMessage: error.message,
      };
      await transact((tx) => tx.updateTable('batchItems').set(skipped).where('id', '=', item.id).execute());
    }
  }
  return pending.length === STARTED_AT_ONCE || next.length > 0;
}
