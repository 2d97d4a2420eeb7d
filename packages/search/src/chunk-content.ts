import type { Chunk } from '@dpq/extraction';
import type { Cipher } from '@dpq/keys';

/** Release 1 stored neither the heading path nor the box. */
export type StoredChunk = Omit<Chunk, 'headingPath' | 'box' | 'overlap'> & Partial<Chunk>;

/** The parts of a chunk that tell the document's content. */
type ChunkContent = Pick<StoredChunk, 'heading' | 'headingPath' | 'text' | 'box'>;

const contextOf = (documentId: string, ordinal: number): string => `chunk:${documentId}:${ordinal}`;

export function sealContent(cipher: Cipher, documentId: string, chunk: StoredChunk): Buffer {
  const { ordinal, heading, headingPath, text, box } = chunk;
  return cipher.seal(JSON.stringify({ heading, headingPath, text, box }), contextOf(documentId, ordinal));
}

export function openContent(
  cipher: Cipher,
  row: { documentId: string; ordinal: number; content: Buffer },
): ChunkContent {
  return JSON.parse(
    cipher.open(row.content, contextOf(row.documentId, row.ordinal)).toString(),
  ) as ChunkContent;
}
