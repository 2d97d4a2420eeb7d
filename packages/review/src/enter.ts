import type { Tenant } from '@dpq/accounts';
import { SYSTEM } from '@dpq/audit';
import type { Tx } from '@dpq/db';
import type { Document } from '@dpq/documents';
import { allFields, type FieldsChange, type FieldsResult, findFields } from '@dpq/fields';
import type { Keyring } from '@dpq/keys';
import { approveOrSample, findRoutine } from './auto-approval.ts';
import { basePriority, priorityFacts } from './priority.ts';
import { reopenIfChanged } from './reopen.ts';
import { deadlineIn, reviewSettings } from './settings.ts';
import { callsForReview } from './warnings/find.ts';

function isReviewed(tenant: Tenant, { docType }: Document): boolean {
  const { reviewMode, reviewTypes } = reviewSettings(tenant);
  return reviewMode !== 'off' && docType !== null && reviewTypes.includes(docType);
}

async function needsReview(
  tx: Tx,
  keyring: Keyring,
  tenant: Tenant,
  document: Document,
  result: FieldsResult,
): Promise<boolean> {
  const { reviewMode, reviewThreshold } = reviewSettings(tenant);
  return (
    reviewMode === 'all' ||
    result.confidence < reviewThreshold ||
    callsForReview(tx, keyring, tenant, document, result)
  );
}

async function skipsReview(tx: Tx, batchId: string | null): Promise<boolean> {
  if (batchId === null) return false;
  const batch = await tx
    .selectFrom('batches')
    .select('skipReview')
    .where('id', '=', batchId)
    .executeTakeFirst();
  return batch?.skipReview ?? false;
}

const priorityOf = (document: Document, result: FieldsResult): number =>
  basePriority(priorityFacts(result, document.pageCount));

interface Upload {
  uploadId: string;
  uploaderId: string;
  duplicate: boolean;
}

async function addItems(
  tx: Tx,
  tenant: Tenant,
  document: Document,
  result: FieldsResult,
  uploads: Upload[],
): Promise<void> {
  const shared = {
    tenantId: tenant.id,
    documentId: document.id,
    basePriority: priorityOf(document, result),
    dueAt: deadlineIn(tenant),
  };
  for (const upload of uploads) {
    await tx
      .insertInto('reviewItems')
      .values({ ...shared, ...upload })
      .onConflict((conflict) => conflict.column('uploadId').doNothing())
      .execute();
  }
}

/** Gives each waiting duplicate upload its item, if every upload of this type is reviewed. */
async function enterRepeatedUploads(
  tx: Tx,
  tenant: Tenant,
  document: Document,
  result: FieldsResult,
): Promise<void> {
  const uploads = await tx
    .deleteFrom('repeatedUploads')
    .where('documentId', '=', document.id)
    .returning(['id as uploadId', 'uploaderId'])
    .execute();
  if (reviewSettings(tenant).reviewMode !== 'all' || !isReviewed(tenant, document)) return;
  await addItems(
    tx,
    tenant,
    document,
    result,
    uploads.map((upload) => ({ ...upload, duplicate: true })),
  );
}

export async function refreshPriority(tx: Tx, document: Document, result: FieldsResult): Promise<void> {
  await tx
    .updateTable('reviewItems')
    .set({ basePriority: priorityOf(document, result) })
    .where('documentId', '=', document.id)
    .where('state', '=', 'pending')
    .execute();
}

/** Puts a locked document up for review once its fields are stored, as far as its tenant wants that. */
export async function enterReview(
  tx: Tx,
  keyring: Keyring,
  tenant: Tenant,
  document: Document,
  { result, earlier, isDuplicate }: FieldsChange,
): Promise<void> {
  if (earlier) await reopenIfChanged(tx, keyring, document, SYSTEM, { earlier, result });
  await refreshPriority(tx, document, result);
  const hasFields = Object.keys(allFields(result)).length > 0;
  if (hasFields && isReviewed(tenant, document) && !(await skipsReview(tx, document.batchId))) {
    const first = { uploadId: document.id, uploaderId: document.uploaderId, duplicate: isDuplicate };
    const routine = earlier ? undefined : await findRoutine(tx, keyring, tenant, document, result);
    if (routine || (await needsReview(tx, keyring, tenant, document, result)))
      await addItems(tx, tenant, document, result, [first]);
    if (routine) await approveOrSample(tx, tenant, document, result, routine);
  }
  await enterRepeatedUploads(tx, tenant, document, result);
}

/** Puts the fields that a locked document has up for review under its present type. */
export async function reviewStoredFields(
  tx: Tx,
  keyring: Keyring,
  tenant: Tenant,
  document: Document,
): Promise<void> {
  const result = (await findFields(tx, keyring, document))?.result;
  if (!result) return;
  await enterReview(tx, keyring, tenant, document, { result, earlier: result, isDuplicate: false });
}

/** Notes that a locked document's bytes were uploaded again. The item follows once there are fields. */
export async function enterDuplicate(
  tx: Tx,
  keyring: Keyring,
  tenant: Tenant,
  document: Document,
  upload: { uploadId: string; uploaderId: string; batchId: string | null },
): Promise<void> {
  const { reviewMode, reviewTypes } = reviewSettings(tenant);
  const mayBeReviewed = document.docType === null || reviewTypes.includes(document.docType);
  if (reviewMode !== 'all' || !mayBeReviewed || (await skipsReview(tx, upload.batchId))) return;
  await tx
    .insertInto('repeatedUploads')
    .values({
      id: upload.uploadId,
      tenantId: tenant.id,
      documentId: document.id,
      uploaderId: upload.uploaderId,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const result = (await findFields(tx, keyring, document))?.result;
  if (!result) return;
  await enterRepeatedUploads(tx, tenant, document, result);
}
