import { now, type Tx } from '@dpq/db';
import { sql } from 'kysely';
import { findReadable, readableDocuments } from '../access/find.ts';
import type { Viewer } from '../access/permissions.ts';
import { isRetrying } from '../activity.ts';
import type { Document } from '../document.ts';
import { updateDocument } from '../lifecycle/move.ts';
import { activeVersion } from '../lifecycle/versions.ts';
import { lockDocument } from '../lock.ts';
import { type Draft, isNewVersion } from './draft.ts';
import { findByExternalId } from './external-id.ts';

/** A streamed upload has no row yet when its bytes are compared. */
type Upload = Draft | Document;

/** The document that the upload repeats, or else whether later uploads of these bytes are deduplicated to it. */
export type Comparison = { duplicateOf: Document } | { duplicateOf?: undefined; canonical: boolean };

/** Uploading the bytes of a failed, infected, superseded or deleted document again makes a new document. */
export function isReplaceable(document: Document): boolean {
  if (document.status === 'PROCESSING_FAILED') return !isRetrying(document);
  return ['INFECTED', 'SUPERSEDED', 'ARCHIVED'].includes(document.status);
}

async function findCanonicalId(tx: Tx, upload: Upload, sha256: string): Promise<string | undefined> {
  // Racing copies take turns here, so each later one finds the first instead of hitting the unique index.
  await sql`select pg_advisory_xact_lock(hashtext('dpq.dedup'), hashtext(${upload.uploaderId + sha256}))`.execute(
    tx,
  );
  const holder = await tx
    .selectFrom('documents')
    .select('id')
    .where('tenantId', '=', upload.tenantId)
    .where('sha256', '=', sha256)
    .where('uploaderId', '=', upload.uploaderId)
    .where('originManagerId', 'is not distinct from', upload.originManagerId)
    .where('canonical', '=', sql.lit(true))
    .executeTakeFirst();
  return holder?.id;
}

/** The same bytes that the same person has filed a second time, in `folder`. */
async function findFiledAgain(
  tx: Tx,
  viewer: Viewer,
  upload: Upload,
  { sha256, folder }: { sha256: string; folder: string | null },
): Promise<Document | undefined> {
  const copies = await readableDocuments(tx, viewer)
    .selectAll()
    .where('sha256', '=', sha256)
    .where('deduplicateInFolder', '=', sql.lit(true))
    .where('uploaderId', '=', upload.uploaderId)
    .where('originManagerId', 'is not distinct from', upload.originManagerId)
    .where('folder', 'is not distinct from', folder)
    .execute();
  const copy = copies.find((document) => !isReplaceable(document));
  return copy && lockDocument(tx, copy.id);
}

/** The version that a new one would follow: the latest that is ACTIVE or on its way there. */
async function currentVersion(tx: Tx, seriesId: string): Promise<Document | undefined> {
  const active = await activeVersion(tx, seriesId);
  const later = await tx
    .selectFrom('documents')
    .selectAll()
    .where('seriesId', '=', seriesId)
    .where('version', '>', active?.version ?? 0)
    .where('status', '<>', 'PENDING_UPLOAD')
    .orderBy('version', 'desc')
    .execute();
  return later.find((version) => !isReplaceable(version)) ?? active;
}

/**
 * Compares an upload with the same person's earlier ones, or a new version with its series' current one. An upload
 * with an external id is compared only with the document that has this id.
 */
export async function compareUpload(
  tx: Tx,
  viewer: Viewer,
  upload: Upload,
  sha256: string,
): Promise<Comparison> {
  const { externalId, folder = null } = 'given' in upload ? upload.given : upload;
  if (externalId && !isNewVersion(upload)) {
    const duplicateOf = await findByExternalId(tx, viewer, upload, { externalId, sha256 });
    return duplicateOf ? { duplicateOf } : { canonical: false };
  }
  // Upload tokens are in the hands of many people, who must not learn what the others have sent.
  if (viewer.key?.uploadOptions) return { canonical: false };

  const holderId = await findCanonicalId(tx, upload, sha256);
  if (isNewVersion(upload)) {
    const current = await currentVersion(tx, upload.seriesId);
    if (current?.sha256 === sha256) return { duplicateOf: current };
  }

  // Two documents of an archive can have the same bytes and stay two. Their receipts keep them from doubling.
  if (upload.source === 'archive') return { canonical: !holderId };

  if (holderId && !isNewVersion(upload)) {
    const copy = await findFiledAgain(tx, viewer, upload, { sha256, folder });
    if (copy) return { duplicateOf: copy };
  }

  const holder = holderId && (await lockDocument(tx, holderId));
  if (!holder) return { canonical: true };
  if (isReplaceable(holder)) {
    await updateDocument(tx, holder, { canonical: false, replacedAt: now });
    return { canonical: true };
  }
  if (isNewVersion(upload) || (upload.deduplicateInFolder && holder.folder !== folder))
    return { canonical: false };
  if (!holder.externalId && (await findReadable(tx, viewer, holder.id))) return { duplicateOf: holder };
  // The earlier document now has an id of its own, or the uploader has lost access and must learn nothing about it.
  await updateDocument(tx, holder, { canonical: false });
  return { canonical: true };
}
