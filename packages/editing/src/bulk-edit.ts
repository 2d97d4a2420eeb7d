import { recordEvent } from '@dpq/audit';
import { chooseCorrespondent } from '@dpq/correspondents';
import { jsonb, policyOf, type Tx } from '@dpq/db';
import {
  actorOf,
  assertHasMemory,
  type Batch,
  type BatchWork,
  cleanFolder,
  createBatchOf,
  type Document,
  type DocumentSelection,
  type Filing,
  filingOf,
  forEachWaitingItem,
  getBatch,
  lockFor,
  selectDocuments,
  undoEdit,
  type Viewer,
} from '@dpq/documents';
import { authorOf, getFilingRule, runRule } from '@dpq/filing';
import type { Keyring } from '@dpq/keys';
import { ApiError, FORMAT_RULES, NOT_VALID } from '@dpq/runtime';
import { z } from 'zod';
import { editByPerson, followTypeChange, personsEditSchema } from './edit-by-person.ts';

/** Between two such rounds the job gives its worker back, so that a large edit holds up no delivery. */
const EDITED_AT_ONCE = 200;

export const bulkChangesSchema = personsEditSchema
  .pick({ addTags: true, removeTags: true, docType: true, correspondentId: true, correspondentName: true })
  .extend({
    folder: z
      .string()
      .max(1000)
      .transform(cleanFolder)
      .refine((folder) => folder !== null, {
        message: 'is empty. Send null to take the documents out of their folders',
        params: { reason: 'required' },
      })
      .nullable()
      .optional()
      .describe('Null takes them out of their folders. An empty name is refused.'),
  })
  .strict()
  .refine((changes) => Object.values(changes).some((value) => !Array.isArray(value) || value.length > 0), {
    message: 'must name something to change',
    params: { reason: 'nothing_to_change' },
  })
  .refine(
    ({ addTags = [], removeTags = [] }) => !addTags.some((tag) => removeTags.includes(tag)),
    FORMAT_RULES.tag_added_and_removed,
  )
  .refine(({ correspondentId, correspondentName }) => correspondentId === undefined || !correspondentName, {
    message: 'takes correspondentId or correspondentName, and not both',
    params: NOT_VALID,
  });

type BulkChanges = z.output<typeof bulkChangesSchema>;

/** Makes a batch that sets the same values on many documents. A filter selects each document once, not each version. */
export async function createEditBatch(
  tx: Tx,
  viewer: Viewer,
  { name, changes }: { name?: string | undefined; changes: BulkChanges },
  selection: DocumentSelection,
): Promise<Batch> {
  // A new correspondent is created only with its first document, but an unknown id is refused now.
  if (changes.correspondentName) assertHasMemory(viewer);
  else await chooseCorrespondent(tx, viewer, changes);
  const documentIds = await selectDocuments(
    tx,
    viewer,
    'filter' in selection ? { ...selection, filter: { series: true, ...selection.filter } } : selection,
  );
  const batch = await createBatchOf(tx, viewer, { kind: 'edit', name, changes }, documentIds);
  await recordEvent(tx, {
    event: 'BULK_EDIT_STARTED',
    actor: actorOf(viewer),
    tenantId: viewer.tenantId,
    facts: { batchId: batch.id, fields: Object.keys(changes), documents: documentIds.length },
  });
  return batch;
}

/** Makes a bulk edit that runs a filing rule on each document. */
export async function createRuleBatch(
  tx: Tx,
  viewer: Viewer,
  ruleId: string,
  documentIds: string[],
): Promise<Batch> {
  const rule = await getFilingRule(tx, viewer, ruleId);
  await authorOf(tx, viewer.tenantId, rule);
  const selected = await selectDocuments(tx, viewer, { documentIds });
  // A batch's name goes out in webhooks, and a custodian's rule may be named after a person.
  const name = policyOf(viewer).revealsFileNames ? rule.name : undefined;
  const batch = await createBatchOf(tx, viewer, { kind: 'edit', name, ruleId: rule.id }, selected);
  await recordEvent(tx, {
    event: 'BULK_EDIT_STARTED',
    actor: actorOf(viewer),
    tenantId: viewer.tenantId,
    facts: { batchId: batch.id, ruleId: rule.id, documents: selected.length },
  });
  return batch;
}

/** Stops a bulk edit if it still runs, and makes a batch that takes back what it has changed. */
export async function createUndoBatch(tx: Tx, viewer: Viewer, id: string): Promise<Batch> {
  const edit = await getBatch(tx, viewer, id);
  if (edit.createdBy !== viewer.id && viewer.role !== 'admin')
    throw new ApiError('FORBIDDEN', 'Only its creator or an admin may undo a bulk edit.', {
      reason: 'owner_or_admin_only',
    });
  if (edit.kind !== 'edit')
    throw new ApiError('CONFLICT', 'Only a bulk edit can be undone.', { reason: 'not_undoable' });
  await tx.selectFrom('batches').select('id').where('id', '=', id).forNoKeyUpdate().execute();
  if (await undoOf(tx, edit))
    throw new ApiError('CONFLICT', 'This bulk edit has been undone already.', { reason: 'already_done' });

  // This waits for the document that is being edited, so the next query finds that one too.
  await tx
    .updateTable('batchItems')
    .set({ waiting: false, outcome: 'cancelled' })
    .where('batchId', '=', id)
    .where('waiting', '=', true)
    .execute();
  const edited = await tx.selectFrom('batchEdits').select('documentId').where('batchId', '=', id).execute();
  const documentIds = edited.map(({ documentId }) => documentId);
  const batch = await createBatchOf(tx, viewer, { kind: 'undo', undoes: id }, documentIds);
  await recordEvent(tx, {
    event: 'BULK_EDIT_UNDONE',
    actor: actorOf(viewer),
    tenantId: viewer.tenantId,
    facts: { batchId: batch.id, undoes: id, documents: documentIds.length },
  });
  return batch;
}

/** The id of the batch that takes a bulk edit back, if there is one. */
export async function undoOf(tx: Tx, batch: Batch): Promise<string | null> {
  if (batch.kind !== 'edit') return null;
  const undo = await tx.selectFrom('batches').select('id').where('undoes', '=', batch.id).executeTakeFirst();
  return undo?.id ?? null;
}

async function nameOfCorrespondent(tx: Tx, id: string | null): Promise<string | undefined> {
  if (!id) return undefined;
  return (await tx.selectFrom('correspondents').select('name').where('id', '=', id).executeTakeFirst())?.name;
}

async function edit(
  tx: Tx,
  keyring: Keyring,
  batch: Batch,
  document: Document,
  viewer: Viewer,
): Promise<void> {
  const correspondentName = await nameOfCorrespondent(tx, document.correspondentId);
  const edited = batch.ruleId
    ? await runRule(tx, keyring, await getFilingRule(tx, viewer, batch.ruleId), document)
    : await editByPerson(tx, keyring, document, batch.changes as BulkChanges, viewer);
  await tx
    .insertInto('batchEdits')
    .values({
      batchId: batch.id,
      documentId: document.id,
      tenantId: batch.tenantId,
      before: jsonb(filingOf(document)),
      after: jsonb(filingOf(edited)),
      correspondentName,
    })
    .execute();
}

async function undo(
  tx: Tx,
  keyring: Keyring,
  batch: Batch,
  document: Document,
  viewer: Viewer,
): Promise<void> {
  const { correspondentName, ...filings } = await tx
    .deleteFrom('batchEdits')
    .where('batchId', '=', batch.undoes)
    .where('documentId', '=', document.id)
    .returning(['before', 'after', 'correspondentName'])
    .$narrowType<{ before: Filing; after: Filing }>()
    .executeTakeFirstOrThrow();
  const { before, after } = filings;
  // A sender that was read is read again. One that somebody chose would be lost with its correspondent.
  const isChoiceReplaced =
    before.correspondentSource !== 'read' &&
    before.correspondentId !== after.correspondentId &&
    document.correspondentId === after.correspondentId;
  if (correspondentName && isChoiceReplaced && !(await nameOfCorrespondent(tx, before.correspondentId)))
    before.correspondentId = (await chooseCorrespondent(tx, viewer, { correspondentName })) ?? null;

  const restored = await undoEdit(tx, keyring, document, { before, after }, viewer);
  if (restored.docType !== document.docType) await followTypeChange(tx, keyring, restored, viewer);
}

/** The work of a bulk edit and of its undo. Each document is changed in one commit with its item's outcome. */
export function editWaitingItems(keyring: Keyring): BatchWork {
  return async (transact, batch) => {
    const items = await transact((tx) =>
      tx
        .selectFrom('batchItems')
        .select(['id', 'documentId'])
        .where('batchId', '=', batch.id)
        .where('waiting', '=', true)
        .where('documentId', 'is not', null)
        .$narrowType<{ documentId: string }>()
        .limit(EDITED_AT_ONCE)
        .execute(),
    );
    await forEachWaitingItem(transact, batch, items, async (tx, item, { viewer }) => {
      const document = await lockFor(tx, viewer, 'edit', item.documentId);
      const isStillWanted = await tx
        .updateTable('batchItems')
        .set({ waiting: false, outcome: 'processed' })
        .where('id', '=', item.id)
        .where('waiting', '=', true)
        .returning('id')
        .executeTakeFirst();
      if (isStillWanted) await (batch.kind === 'undo' ? undo : edit)(tx, keyring, batch, document, viewer);
    });
    return items.length === EDITED_AT_ONCE;
  };
}
