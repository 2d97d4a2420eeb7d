import type { Tx } from '@dpq/db';
import { sql } from 'kysely';
import type { Viewer } from '../access/permissions.ts';
import { correspondentsOf, type DocumentView, toView } from '../listing/view.ts';

/** For each active member, those of the documents that they may read now. More members take no more queries. */
export async function viewsForMembers(
  tx: Tx,
  { tenantId, policy }: Pick<Viewer, 'tenantId' | 'policy'>,
  memberIds: string[],
  documentIds: string[],
): Promise<Map<string, DocumentView[]>> {
  if (documentIds.length === 0) return new Map();
  const documents = await tx.selectFrom('documents').selectAll().where('id', 'in', documentIds).execute();
  const { rows } = await sql<Pick<Viewer, 'id' | 'role' | 'folderGrants'> & { readable: string[] }>`
    select m.id, m.role, folder_grants_as_json(m.id) as folder_grants, array(
      select d.id from readable_documents(${tenantId}, m.id, m.role, ${policy}) d where d.id = any (${documentIds})
    ) as readable
    from members m where m.id = any (${memberIds}) and m.disabled_at is null
  `.execute(tx);
  const correspondents = await correspondentsOf(tx, documents);
  const byId = new Map(documents.map((document) => [document.id, document]));
  return new Map(
    rows.map(({ readable, ...member }) => [
      member.id,
      readable
        .flatMap((documentId) => byId.get(documentId) ?? [])
        .map((document) => toView(document, { ...member, tenantId, policy }, correspondents)),
    ]),
  );
}
