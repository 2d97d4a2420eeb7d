import { listRules } from '@dpq/classification';
import type { Tx } from '@dpq/db';
import { renamedFilter, renamedFolder, renamedTags, type Renaming } from '@dpq/documents';
import { escapeTemplate } from '../template.ts';
import type { Actions, RuleBody } from './schema.ts';
import { listFilingRules, lockRules } from './store.ts';

async function rewriteRules(
  tx: Tx,
  tenantId: string,
  rewrite: (rule: RuleBody) => RuleBody,
  onlyOf?: string,
): Promise<void> {
  await lockRules(tx, tenantId);
  for (const { id, authorId, when, then } of await listFilingRules(tx)) {
    if (onlyOf && authorId !== onlyOf) continue;
    const rewritten = rewrite({ when, then });
    if (JSON.stringify(rewritten) === JSON.stringify({ when, then })) continue;
    await tx
      .updateTable('filingRules')
      .set({ conditions: rewritten.when, actions: rewritten.then })
      .where('id', '=', id)
      .execute();
  }
}

function renamedActions(then: Actions, { kind, from, to }: Renaming): Actions {
  const { folder, addTags, removeTags } = then;
  const inTemplates = [escapeTemplate(from), escapeTemplate(to)] as const;
  if (kind === 'folder') return { ...then, folder: folder && renamedFolder(folder, ...inTemplates) };
  return {
    ...then,
    addTags: addTags && renamedTags(addTags, ...inTemplates),
    removeTags: removeTags && renamedTags(removeTags, from, to),
  };
}

/** Keeps the next document from bringing back a folder or a tag under its old name. `onlyOf` limits that to one author's rules. */
export async function renameInRules(
  tx: Tx,
  tenantId: string,
  renaming: Renaming,
  onlyOf?: string,
): Promise<void> {
  await rewriteRules(
    tx,
    tenantId,
    ({ when, then }) => ({
      when: renamedFilter(when, renaming),
      then: renamedActions(then, renaming),
    }),
    onlyOf,
  );
  if (renaming.kind !== 'folder' || onlyOf) return;
  for (const { id, folder } of await listRules(tx)) {
    const renamed = folder && renamedFolder(folder, renaming.from, renaming.to);
    if (renamed !== folder)
      await tx.updateTable('classificationRules').set({ folder: renamed }).where('id', '=', id).execute();
  }
}

/** Rules follow correspondents that are merged into another. */
export function mergeInRules(tx: Tx, tenantId: string, mergedIds: string[], intoId: string): Promise<void> {
  const merged = new Set(mergedIds.map((id) => id.toLowerCase()));
  const follow = <Part extends { correspondentId?: string | undefined }>(part: Part): Part =>
    merged.has(part.correspondentId?.toLowerCase() ?? '')
      ? { ...part, correspondentId: intoId.toLowerCase() }
      : part;
  return rewriteRules(tx, tenantId, ({ when, then }) => ({ when: follow(when), then: follow(then) }));
}
