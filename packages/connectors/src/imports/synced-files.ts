import type { RemoteItem, Tx } from '@dpq/db';
import { type Document, isProcessing, may, readableDocuments, type Viewer } from '@dpq/documents';
import type { Import } from './import.ts';

const revisionOf = (item: RemoteItem): string => item.revision ?? '';

/** Leaves out the files that the import's sync has dealt with as they are now. */
export async function changedSinceLastSync(
  tx: Tx,
  { syncId }: Import,
  items: RemoteItem[],
): Promise<RemoteItem[]> {
  if (!syncId || items.length === 0) return items;
  const known = await tx
    .selectFrom('syncedFiles')
    .select(['remoteId', 'revision'])
    .where('syncId', '=', syncId)
    .where(
      'remoteId',
      'in',
      items.map((item) => item.id),
    )
    .execute();
  const revisions = new Map(known.map(({ remoteId, revision }) => [remoteId, revision]));
  return items.filter((item) => revisions.get(item.id) !== revisionOf(item));
}

/** The sync passes over these files until they change. */
export async function rememberRevisions(
  tx: Tx,
  { syncId, tenantId }: Import,
  items: RemoteItem[],
): Promise<void> {
  if (!syncId) return;
  for (const item of items) {
    const revision = revisionOf(item);
    await tx
      .insertInto('syncedFiles')
      .values({ syncId, tenantId, remoteId: item.id, revision })
      .onConflict((conflict) => conflict.columns(['syncId', 'remoteId']).doUpdateSet({ revision }))
      .execute();
  }
}

/**
 * Ties a file to the series that its changes will extend. Two files with the same bytes arrive as one
 * document; only the first is tied to it, or a change to one would supersede the other.
 */
export async function rememberArrival(
  tx: Tx,
  run: Import,
  item: RemoteItem,
  { seriesId }: Document,
): Promise<void> {
  if (!run.syncId) return;
  await rememberRevisions(tx, run, [item]);
  const tied = tx
    .selectFrom('syncedFiles')
    .select('remoteId')
    .where('syncId', '=', run.syncId)
    .where('seriesId', '=', seriesId);
  await tx
    .updateTable('syncedFiles')
    .set({ seriesId })
    .where('syncId', '=', run.syncId)
    .where('remoteId', '=', item.id)
    .where(({ not, exists }) => not(exists(tied)))
    .execute();
}

/** The document of which a changed file becomes a new version. Without one it becomes a document of its own. */
export async function earlierVersion(
  tx: Tx,
  { syncId }: Import,
  owner: Viewer,
  item: RemoteItem,
): Promise<Document | 'busy' | undefined> {
  if (!syncId) return undefined;
  const series = tx
    .selectFrom('syncedFiles')
    .select('seriesId')
    .where('syncId', '=', syncId)
    .where('remoteId', '=', item.id);
  const versions = await readableDocuments(tx, owner)
    .selectAll()
    .where('seriesId', '=', series.$asScalar().$notNull())
    .execute();
  const active = versions.find((version) => version.status === 'ACTIVE');
  if (active) return may(owner, 'edit', active) ? active : undefined;
  return versions.some(isProcessing) ? 'busy' : undefined;
}
