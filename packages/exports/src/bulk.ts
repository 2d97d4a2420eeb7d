import { recordEvent } from '@dpq/audit';
import { type Db, type ExportsTable, jsonb, policyOf, secondsFromNow, type Tx, withTenant } from '@dpq/db';
import {
  actorOf,
  assertFilter,
  documentFilterSchema,
  filteredDocuments,
  isStartedWithinLimit,
  readableDocuments,
  type Viewer,
} from '@dpq/documents';
import { INVOICE_STATE, openResult } from '@dpq/fields';
import type { Cipher } from '@dpq/keys';
import { enqueue } from '@dpq/queue';
import { ApiError } from '@dpq/runtime';
import { type Selectable, sql } from 'kysely';
import type { z } from 'zod';
import { type Exported, findDuplicates } from './duplicates.ts';
import { expireExportJob, exportInvoicesJob } from './jobs.ts';
import { type Selection, selectionOf } from './layout.ts';
import { type ExportRecord, toRecord } from './record.ts';

export type Export = Selectable<ExportsTable>;

export const exportFilterSchema = documentFilterSchema.strict();
export type ExportFilter = z.output<typeof exportFilterSchema>;

export type ExportRequest = Pick<Export, 'format' | 'duplicates' | 'fields'> & { filter: ExportFilter };

const KEPT_SECONDS = 24 * 3600;
const MAX_WAITING = 5;
const BATCH_SIZE = 1000;

/** Every attempt at an export writes under this prefix. */
export const exportPrefix = (tenantId: string, exportId: string): string =>
  `${tenantId}/exports/${exportId}/`;

export async function requestExport(
  tx: Tx,
  viewer: Viewer,
  { format, filter, duplicates, fields }: ExportRequest,
): Promise<Export> {
  // A wrong filter is refused now, and not by the job.
  await assertFilter(tx, viewer, filter);
  const { unknown } = await selectionOf(tx, fields, filter.docType);
  if (unknown.length > 0)
    throw new ApiError(
      'VALIDATION_FAILED',
      `fields: no selected type of document has ${unknown.join(', ')}.`,
    );
  const waiting = await tx
    .selectFrom('exports')
    .select('id')
    .where('memberId', '=', viewer.id)
    .where('status', '=', 'queued')
    .execute();
  if (waiting.length >= MAX_WAITING) {
    throw new ApiError('QUEUE_FULL', `You already have ${MAX_WAITING} exports waiting.`, {
      retryAfterSeconds: 10,
    });
  }
  const { tenantId } = viewer;
  const created = await tx
    .insertInto('exports')
    .values({
      tenantId,
      memberId: viewer.id,
      folderLimit: viewer.folderLimit,
      format,
      duplicates,
      fields,
      filter: jsonb(filter),
      expiresAt: secondsFromNow(KEPT_SECONDS),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const job = { tenantId, payload: { exportId: created.id }, subjectId: created.id };
  await enqueue(tx, exportInvoicesJob, { ...job, createdBy: viewer.id });
  await enqueue(tx, expireExportJob, { ...job, runAt: created.expiresAt });
  return created;
}

/** An export belongs to whoever asked for it, since it holds what they may read. */
export async function getExport(tx: Tx, viewer: Viewer, id: string): Promise<Export> {
  const found = await tx
    .selectFrom('exports')
    .selectAll()
    .where('id', '=', id)
    .where('memberId', '=', viewer.id)
    .where(isStartedWithinLimit(viewer))
    .executeTakeFirst();
  if (!found) throw new ApiError('NOT_FOUND', 'There is no such export.');
  return found;
}

/** The documents that a viewer may read and a filter selects, a batch and a short transaction at a time. */
export async function* exportRecords(
  db: Db,
  cipher: Cipher,
  viewer: Viewer,
  { filter, duplicates }: ExportRequest,
  selection: Selection,
): AsyncGenerator<ExportRecord[]> {
  // An earlier version of an invoice would be booked twice.
  const current = filter.status || filter.view ? filter : { ...filter, view: 'ready' as const };
  const exportedIn = (tx: Tx): Exported =>
    filteredDocuments(tx, viewer, current)
      .innerJoin('invoices', 'invoices.documentId', 'documents.id')
      .where(sql<boolean>`(invoices.is_invoice or documents.doc_type = any (${selection.docTypes}))`);
  const originals = await findDuplicates(db, cipher, viewer, exportedIn);
  let after = '00000000-0000-0000-0000-000000000000';
  for (;;) {
    const rows = await withTenant(db, viewer.tenantId, (tx) =>
      exportedIn(tx)
        .select([
          'documents.id',
          'fileName',
          'docType',
          'documentId',
          'content',
          INVOICE_STATE.as('reviewState'),
        ])
        // Both sides of the join start at the cursor, or each batch would walk past all earlier ones.
        .where('documents.id', '>', after)
        .where('invoices.documentId', '>', after)
        .orderBy('invoices.documentId')
        .limit(BATCH_SIZE)
        .execute(),
    );
    const last = rows.at(-1);
    if (!last) return;
    const records = rows
      .map((row) =>
        toRecord(row, openResult(cipher, row), selection, {
          reviewState: row.reviewState,
          duplicateOf: originals.get(row.id) ?? null,
        }),
      )
      .filter(({ duplicateOf }) => duplicates === 'mark' || duplicateOf === null);
    if (records.length > 0) yield records;
    after = last.id;
  }
}

/** Checks that the viewer may still read every document in a finished export, and audits the download. */
export async function authorizeDownload(
  tx: Tx,
  viewer: Viewer,
  { id, status, storageKey, rowCount, expiresAt }: Export,
): Promise<string> {
  if (storageKey === null)
    throw new ApiError(
      'NOT_READY',
      `This export ${status === 'failed' ? 'has failed' : 'is still being written'}.`,
    );
  if (expiresAt < new Date()) throw new ApiError('GONE', 'This export has expired. Export again.');
  const included = readableDocuments(tx, viewer).where(
    sql<boolean>`documents.id in (
      select unnest(document_ids) from export_batches where export_id = ${id} and storage_key = ${storageKey})`,
  );
  const { count } = await included
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  if (count !== rowCount)
    throw new ApiError('GONE', 'This export holds a document that you can no longer read. Export again.');

  const facts = { exportId: id, rows: count };
  await recordEvent(tx, {
    event: 'EXPORT_DOWNLOADED',
    actor: actorOf(viewer),
    tenantId: viewer.tenantId,
    facts,
  });
  if (policyOf(viewer).auditsViews) {
    // The trail of a record names everyone who has seen its fields.
    await sql`
      insert into activity_events (tenant_id, document_id, origin_manager_id, event, actor_type, actor_id, facts)
      select tenant_id, id, origin_manager_id, 'DOCUMENT_FIELDS_VIEWED', 'member', ${viewer.id}, ${jsonb({ exportId: id })}
      from ${included.select(['tenantId', 'id', 'originManagerId']).as('included')}
    `.execute(tx);
  }
  return storageKey;
}
