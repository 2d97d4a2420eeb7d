import type { Tx } from '@dpq/db';
import { FILING_COLUMNS, type Renaming } from '@dpq/documents';
import { type RawBuilder, sql } from 'kysely';

/** Whether a stored filing has the old name, and the keys that give it the new one. */
type Rewrite = (
  filing: RawBuilder<unknown>,
  renaming: Renaming,
) => { isAffected: RawBuilder<boolean>; renamed: RawBuilder<unknown> };

const REWRITES: Record<Renaming['kind'], Rewrite> = {
  folder: (filing, { from, to }) => ({
    isAffected: sql`((${filing} ->> 'folder') || '/') ^@ ${`${from}/`}`,
    renamed: sql`jsonb_build_object('folder', ${to} || substr(${filing} ->> 'folder', length(${from}) + 1))`,
  }),
  tag: (filing, { from, to }) => ({
    isAffected: sql`(${filing} -> 'tags' ? ${from} or ${filing} -> 'removedTags' ? ${from})`,
    renamed: sql`(
      select jsonb_object_agg(list, array(
        select case tag when ${from} then ${to} else tag end
        from jsonb_array_elements_text(${filing} -> list) with ordinality tags (tag, place)
        group by 1 order by min(place)))
      from unnest(${[...FILING_COLUMNS.tags]}::text[]) list)`,
  }),
};

/** An undo would otherwise take the renaming for a later edit, or bring the old name back without its grants. */
export async function renameInEdits(tx: Tx, renaming: Renaming, creatorId?: string): Promise<void> {
  const edits = tx.selectFrom('batches').select('id').where('kind', '=', 'edit');
  for (const column of ['before', 'after'] as const) {
    const filing = sql.ref(column);
    const { isAffected, renamed } = REWRITES[renaming.kind](filing, renaming);
    await tx
      .updateTable('batchEdits')
      .set(column, sql`${filing} || ${renamed}`)
      .where('batchId', 'in', creatorId ? edits.where('createdBy', '=', creatorId) : edits)
      .where(isAffected)
      .execute();
  }
}
