import type { Tx } from '@dpq/db';
import { sql } from 'kysely';

const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const DOCUMENT_OBJECT = new RegExp(`^${UUID}/(${UUID})/([^/]+)$`);

/** Of some keys of the transaction's tenant, those of documents' objects that no row names. */
export async function findOrphans(tx: Tx, keys: string[]): Promise<string[]> {
  const objects = keys.flatMap((key) => {
    const [, documentId, name] = DOCUMENT_OBJECT.exec(key) ?? [];
    return documentId && name ? { key, documentId, name } : [];
  });
  // During a rolling upgrade, release 1 names its files only in `decrypted_key` and `result_key`.
  const { rows } = await sql<{ id: string; keys: (string | null)[] }>`
    select id, array[storage_key, decrypted_key]
               || array(select result_key from extractions where document_id = documents.id)
               || array(select key from derived_files where document_id = documents.id) as keys
    from documents where id = any (${objects.map(({ documentId }) => documentId)})
  `.execute(tx);
  const recorded = new Map(rows.map((row) => [row.id, new Set(row.keys)]));
  const orphans = objects.filter(({ key, documentId, name }) => {
    const ofDocument = recorded.get(documentId);
    // The pieces of an unfinished upload belong to its session, which removes them.
    return !ofDocument || !(ofDocument.has(key) || name.startsWith('staged-'));
  });
  return orphans.map(({ key }) => key);
}
