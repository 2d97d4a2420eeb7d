import { hasScope } from '@dpq/accounts';
import type { Tx } from '@dpq/db';
import { ApiError } from '@dpq/runtime';
import { sql } from 'kysely';
import { z } from 'zod';
import { findReadable, lockFor } from '../access/find.ts';
import { actorOf, type Viewer } from '../access/permissions.ts';
import { isRetrying } from '../activity.ts';
import { callerDataSchema, externalIdSchema } from '../caller-data.ts';
import type { Document } from '../document.ts';
import { assertAllows } from '../lifecycle/actions.ts';
import { auditDocument, updateDocument } from '../lifecycle/move.ts';
import { versionsOf } from '../lifecycle/versions.ts';
import { lockDocument } from '../lock.ts';

export const callerDataEditSchema = z
  .object({
    externalId: externalIdSchema.nullable().describe('Your own id for the document. Null removes it.'),
    metadata: callerDataSchema.shape.metadata.unwrap().nullable().describe('Replaces the whole object.'),
  })
  .partial();

function holdsItsId(version: Document): boolean {
  if (version.enteredInErrorAt) return false;
  if (version.status === 'PROCESSING_FAILED') return isRetrying(version);
  return !['PENDING_UPLOAD', 'INFECTED', 'ARCHIVED'].includes(version.status);
}

/** Racing claims take turns here. Take it before the lock of any document that has arrived. */
async function lockExternalId(tx: Tx, tenantId: string, externalId: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('dpq.external-id'), hashtext(${tenantId + externalId}))`.execute(
    tx,
  );
}

/**
 * The versions of another document that hold an id, oldest first. If there are none, the id is free: a document that
 * was deleted, has failed or is in quarantine gives it up here, so that the sender can try again.
 */
async function claimExternalId(
  tx: Tx,
  { tenantId, seriesId }: Pick<Document, 'tenantId' | 'seriesId'>,
  externalId: string,
): Promise<Document[]> {
  await lockExternalId(tx, tenantId, externalId);
  const found = await tx
    .selectFrom('documents')
    .select('id')
    .where('tenantId', '=', tenantId)
    .where('externalId', '=', externalId)
    .where('seriesId', '<>', seriesId)
    .where('status', '<>', 'PENDING_UPLOAD')
    .executeTakeFirst();
  const other = found && (await lockDocument(tx, found.id));
  if (other?.externalId !== externalId) return [];
  const versions = await versionsOf(tx, other);
  if (versions.some(holdsItsId)) return versions.filter(holdsItsId);
  for (const version of versions) await updateDocument(tx, version, { externalId: null });
  return [];
}

async function refusal(tx: Tx, viewer: Viewer, holder: Document): Promise<ApiError> {
  const detail =
    hasScope(viewer, 'read') && (await findReadable(tx, viewer, holder.id))
      ? `Document ${holder.id} has this externalId. To replace its file, upload a new version of it.`
      : 'Another document has this externalId.';
  return new ApiError('EXTERNAL_ID_TAKEN', detail);
}

/** The document that an upload with an external id repeats, if any. Other bytes under an id in use are refused. */
export async function findByExternalId(
  tx: Tx,
  viewer: Viewer,
  upload: Pick<Document, 'tenantId' | 'seriesId'>,
  { externalId, sha256 }: { externalId: string; sha256: string },
): Promise<Document | undefined> {
  const holders = await claimExternalId(tx, upload, externalId);
  if (holders.length === 0) return undefined;
  const same = holders.findLast((version) => version.sha256 === sha256);
  const repeated = same && (await findReadable(tx, viewer, same.id));
  if (repeated) return repeated;
  throw await refusal(tx, viewer, holders.at(-1)!);
}

/** Locks a document for an edit that may give it `externalId`, in the order in which an upload takes both locks. */
export async function lockForEdit(
  tx: Tx,
  viewer: Viewer,
  documentId: string,
  externalId: string | null | undefined,
): Promise<Document> {
  if (externalId) await lockExternalId(tx, viewer.tenantId, externalId);
  return lockFor(tx, viewer, 'edit', documentId);
}

/** Sets the external id and the metadata of all versions of a document from `lockForEdit`. */
export async function editCallerData(
  tx: Tx,
  viewer: Viewer,
  document: Document,
  { externalId, metadata }: z.output<typeof callerDataEditSchema>,
): Promise<Document> {
  const changes = { externalId, metadata: metadata === null ? {} : metadata };
  const fields = Object.entries(changes).flatMap(([name, value]) => (value === undefined ? [] : [name]));
  if (fields.length === 0) return document;
  assertAllows(document, 'edit');
  const holder = externalId && (await claimExternalId(tx, document, externalId)).at(-1);
  if (holder) throw await refusal(tx, viewer, holder);

  let edited = document;
  for (const version of await versionsOf(tx, document)) {
    const updated = await updateDocument(tx, version, changes);
    if (version.id === document.id) edited = updated;
  }
  await auditDocument(tx, document, { event: 'DOCUMENT_UPDATED', actor: actorOf(viewer), facts: { fields } });
  return edited;
}
