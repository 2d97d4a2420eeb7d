import { SYSTEM } from '@dpq/audit';
import type { Db, Tx } from '@dpq/db';
import type { Document } from '../document.ts';
import { NO_STAGE, moveDocument, NO_ERROR } from './move.ts';
import { stopWork } from './stop-work.ts';
import { canMove } from './transitions.ts';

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

/** A version that is private must not leave those before it open to everyone. */
async function hideOlderVersions(tx: Tx, { seriesId, version }: Document): Promise<void> {
  await tx
    .updateTable('documents')
    .set({ visibility: 'private' })
    .where('seriesId', '=', seriesId)
    .where('version', '<', version)
    .where('visibility', '=', 'tenant')
    .execute();
}

/** Retires the clean versions below one that has just become ACTIVE. The others follow once scanned. */
export async function supersedeOlderVersions(tx: Tx, current: Document): Promise<void> {
  if (current.version === 1) return;
  if (current.visibility === 'private') await hideOlderVersions(tx, current);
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
