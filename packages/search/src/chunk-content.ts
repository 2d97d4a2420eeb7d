import type { Chunk } from '@dpq/extraction';
import type { Cipher } from '@dpq/keys';

/** The parts of a chunk that are the document's own words. */
type ChunkContent = Pick<Chunk, 'heading' | 'text'>;

const contextOf = (documentId: string, ordinal: number): string => `chunk:${documentId}:${ordinal}`;

export function sealContent(cipher: Cipher, documentId: string, { ordinal, heading, text }: Chunk): Buffer {
  return cipher.seal(JSON.stringify({ heading, text }), contextOf(documentId, ordinal));
}

export function openContent(
  cipher: Cipher,
  row: { documentId: string; ordinal: number; content: Buffer },
): ChunkContent {
  return JSON.parse(
    cipher.open(row.content, contextOf(row.documentId, row.ordinal)).toString(),
  ) as ChunkContent;
}
