import { jsonb, type Tx } from '@dpq/db';
import { renamedFilter, type Renaming } from '@dpq/documents';
import { sql } from 'kysely';
import { allMailboxes } from './mailbox.ts';

/** A mailbox would otherwise bring the old name of a folder or a tag back with its next mail. */
export async function renameInMailboxes(tx: Tx, renaming: Renaming, ownerId?: string): Promise<void> {
  const affected = ownerId ? allMailboxes(tx).where('ownerId', '=', ownerId) : allMailboxes(tx);
  for (const { id, settings } of await affected.execute()) {
    const place = { folder: settings.folder ?? undefined, tags: settings.tags };
    const renamed = renamedFilter(place, renaming);
    if (JSON.stringify(renamed) === JSON.stringify(place)) continue;
    await tx
      .updateTable('mailboxes')
      .set({ settings: sql`settings || ${jsonb(renamed)}`, revision: sql`revision + 1` })
      .where('id', '=', id)
      .execute();
  }
}
