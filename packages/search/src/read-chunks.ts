import type { Tx } from '@dpq/db';
import type { ElementType } from '@dpq/extraction';
import type { Cipher } from '@dpq/keys';
import { openContent, type StoredChunk } from './chunk-content.ts';

/** A document's chunks in order, all or a range of them. The caller has checked that it may be read. */
export async function readChunks(
  tx: Tx,
  cipher: Cipher,
  documentId: string,
  range: { from?: number; limit?: number } = {},
): Promise<StoredChunk[]> {
  const rows = await tx
    .selectFrom('chunks')
    .select(['documentId', 'ordinal', 'page', 'elementType', 'content'])
    .where('documentId', '=', documentId)
    .where('ordinal', '>=', range.from ?? 0)
    .orderBy('ordinal')
    .$if(range.limit !== undefined, (query) => query.limit(range.limit!))
    .execute();
  return rows.map((row) => ({
    ordinal: row.ordinal,
    page: row.page,
    elementType: row.elementType as ElementType,
    overlap: 0,
    ...openContent(cipher, row),
  }));
}

/** All of a document's text. One statement reads it, so a reprocess cannot mix two results. */
export async function readText(tx: Tx, cipher: Cipher, documentId: string): Promise<string> {
  const chunks = await readChunks(tx, cipher, documentId);
  return chunks.map((chunk) => chunk.text).join('\n\n');
}
