import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { StoredChunk } from '../chunk-content.ts';
import type { IndexKeys } from '../term-codec.ts';
import { withCarriedOver } from './carried-over.ts';
import { DocumentVectors } from './document-vectors.ts';

/** Raise it with every change that gives other terms for the same text. Stored documents are then indexed again. */
export const INDEX_VERSION = 2;

/**
 * So much of a document, about 200 pages, is indexed in full. The rest goes into sections, which take far less
 * room, and have neither fragments nor hashed prefixes.
 */
export const FULLY_INDEXED_CHARACTERS = 500_000;

export interface PreparedIndex {
  keys: IndexKeys;
  chunks: StoredChunk[];
  /** A `tsvector` literal for each chunk that is indexed in full. */
  chunkVectors: string[];
  /** Those of the whole document. */
  vectors: string[];
  signal: AbortSignal | undefined;
}

const MAX_BUSY_MS = 20;

/**
 * Analyses for `writeIndex` the chunks that are indexed in full. This is the slow half of indexing, so call it
 * outside any transaction. It lets timers run, so that a lease is renewed meanwhile. `signal` also ends the writing.
 */
export async function prepareIndex(
  keys: IndexKeys,
  chunks: StoredChunk[],
  signal?: AbortSignal,
): Promise<PreparedIndex> {
  const vectors = new DocumentVectors(keys.codec);
  const chunkVectors: string[] = [];
  let characters = 0;
  let busySince = performance.now();
  for (const { chunk, carriedOver } of withCarriedOver(chunks)) {
    if (characters >= FULLY_INDEXED_CHARACTERS) break;
    chunkVectors.push(vectors.addChunk(chunk.text, carriedOver));
    characters += chunk.text.length;
    if (performance.now() - busySince > MAX_BUSY_MS) {
      await yieldToEventLoop(undefined, { signal });
      busySince = performance.now();
    }
  }
  return { keys, chunks, chunkVectors, vectors: vectors.finish(), signal };
}
