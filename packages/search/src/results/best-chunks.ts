import { jsonb, type Tx } from '@dpq/db';
import type { Cipher } from '@dpq/keys';
import { sql } from 'kysely';
import { fold } from '../analysis/fold.ts';
import { containsPart } from '../analysis/fragments.ts';
import { openContent, type StoredChunk } from '../chunk-content.ts';
import { FULLY_INDEXED_CHARACTERS } from '../indexing/prepare-index.ts';
import type { CompiledQuery } from '../query/compile-query.ts';
import { readChunks } from '../read-chunks.ts';

export type ShownChunk = Pick<StoredChunk, 'page' | 'text'>;

const CHUNKS_PER_READ = 100;

/** For each document, the chunk that the index holds best, or the chunks of its best section. */
export async function readBestChunks(
  tx: Tx,
  cipher: Cipher,
  ids: string[],
  query: CompiledQuery,
): Promise<Map<string, ShownChunk[]>> {
  const { rows } = await sql<{ documentId: string; ordinal: number; page: number | null; content: Buffer }>`
    select * from best_chunks(${ids}::uuid[], ${jsonb(query)})`.execute(tx);
  const chunks = rows.map((row) => ({ ...row, text: openContent(cipher, row).text }));
  return Map.groupBy(chunks, ({ documentId }) => documentId);
}

/** The vectors of chunks have no fragments, so the place of an infix is found by reading the text. */
export async function findChunkContaining(
  tx: Tx,
  cipher: Cipher,
  documentId: string,
  parts: string[],
): Promise<ShownChunk | undefined> {
  for (let from = 0, characters = 0; characters < FULLY_INDEXED_CHARACTERS; from += CHUNKS_PER_READ) {
    const chunks = await readChunks(tx, cipher, documentId, { from, limit: CHUNKS_PER_READ });
    for (const chunk of chunks) {
      const folded = fold(chunk.text);
      if (parts.some((part) => containsPart(folded, part))) return chunk;
      characters += chunk.text.length;
    }
    if (chunks.length < CHUNKS_PER_READ) break;
  }
  return undefined;
}
