import { type Actor, SYSTEM } from '@dpq/audit';
import type { Db, Tx } from '@dpq/db';
import { type Document, isReplaced } from '../document.ts';
import { requestEnrichment } from './enrichment.ts';
import { moveDocument, NO_ERROR, NO_STAGE } from './move.ts';
import { stopWork } from './stop-work.ts';
import { canMove } from './transitions.ts';

/** Every version of a locked document, oldest first. */
export function versionsOf(tx: Tx, { seriesId }: Pick<Document, 'seriesId'>): Promise<Document[]> {
  return tx.selectFrom('documents').selectAll().where('seriesId', '=', seriesId).orderBy('version').execute();
}

/** The version that stands for the document. Without one, the document has been deleted. */
export function currentOf(versions: Document[]): Document | undefined {
  return (
    versions.find(({ status }) => status === 'ACTIVE') ??
    versions.findLast(({ status }) => status === 'STORED')
  );
}

/** The version of a series that is ACTIVE, if one is. */
export function activeVersion(db: Db, seriesId: string): Promise<Document | undefined> {
  return db
    .selectFrom('documents')
    .selectAll()
    .where('seriesId', '=', seriesId)
    .where('status', '=', 'ACTIVE')
    .orderBy('version', 'desc')
    .executeTakeFirst();
}

export async function hasNewerActiveVersion(db: Db, document: Document): Promise<boolean> {
  const active = await activeVersion(db, document.seriesId);
  return active !== undefined && active.version > document.version;
}

/** Earlier versions must not stay behind in another folder, or open to everyone while the current one is private. */
async function takeAlongOlderVersions(
  tx: Tx,
  { seriesId, version, folder, folderSource, visibility }: Document,
): Promise<void> {
  await tx
    .updateTable('documents')
    .set({ folder, folderSource, visibility: visibility === 'private' ? visibility : undefined })
    .where('seriesId', '=', seriesId)
    .where('version', '<', version)
    .execute();
}

/** Retires the clean versions below one that has just become ACTIVE. The others follow once scanned. */
export async function supersedeOlderVersions(tx: Tx, current: Document): Promise<void> {
  if (current.version === 1) return;
  await takeAlongOlderVersions(tx, current);
  const older = await tx
    .selectFrom('documents')
    .selectAll()
    .where('seriesId', '=', current.seriesId)
    .where('version', '<', current.version)
    .where('scanVerdict', '=', 'clean')
    .where('status', '<>', 'ARCHIVED')
    .forNoKeyUpdate()
    .execute();
  for (const document of older.filter(({ status }) => canMove(status, 'SUPERSEDED'))) {
    await moveDocument(tx, document, 'SUPERSEDED', {
      event: 'DOCUMENT_SUPERSEDED',
      actor: SYSTEM,
      facts: { supersededBy: current.id },
      changes: { ...NO_STAGE, ...NO_ERROR },
    });
    await stopWork(tx, document);
  }
}

/**
 * Undoes `supersedeOlderVersions` once the ACTIVE version has been deleted or quarantined: the newest earlier one
 * that has text becomes ACTIVE, and any after it that were never extracted wait for a trigger again.
 */
export async function reinstatePreviousVersion(tx: Tx, deleted: Document, actor: Actor): Promise<void> {
  if (deleted.status !== 'ACTIVE' || deleted.enteredInErrorAt) return;
  const event = { event: 'DOCUMENT_REINSTATED', actor, facts: { insteadOf: deleted.id } } as const;
  for (const version of (await versionsOf(tx, deleted)).toReversed()) {
    if (version.status !== 'SUPERSEDED') continue;
    if (version.extractionId) {
      // Being superseded cancelled any enrichment that was under way.
      await requestEnrichment(tx, await moveDocument(tx, version, 'ACTIVE', event), 'changed');
      return;
    }
    if (!isReplaced(version)) await moveDocument(tx, version, 'STORED', event);
  }
}
