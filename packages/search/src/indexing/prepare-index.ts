import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { sealContent, type StoredChunk } from '../chunk-content.ts';
import type { IndexKeys, TermCodec } from '../term-codec.ts';
import { VectorBuilder } from './vectors.ts';

export interface PreparedChunk extends Pick<StoredChunk, 'ordinal' | 'page' | 'elementType'> {
  content: Buffer;
  /** A `tsvector` literal, as are a document's `vectors`. */
  terms: string;
}

export interface PreparedIndex {
  codec: TermCodec;
  chunks: PreparedChunk[];
  vectors: string[];
}

const CARRIED_CHARACTERS = 80;
const MAX_BUSY_MS = 20;

/** The last few whole words of a text. */
function endOf(text: string): string {
  return text.length <= CARRIED_CHARACTERS ? text : text.slice(-CARRIED_CHARACTERS).replace(/^\S*\s/, '');
}

/**
 * Analyses and seals a document's chunks for `writeIndex`. This is the slow half of indexing, so call it
 * outside any transaction. It lets timers run, so that a lease is renewed however long the text is.
 */
export async function prepareIndex(
  keys: IndexKeys,
  documentId: string,
  chunks: Iterable<StoredChunk>,
  signal?: AbortSignal,
): Promise<PreparedIndex> {
  const builder = new VectorBuilder(keys.codec);
  const prepared: PreparedChunk[] = [];
  let carriedOver = '';
  let busySince = performance.now();
  for (const chunk of chunks) {
    const { ordinal, page, elementType, text } = chunk;
    const content = sealContent(keys.cipher, documentId, chunk);
    prepared.push({ ordinal, page, elementType, content, terms: builder.addChunk(text, carriedOver) });
    carriedOver = endOf(`${carriedOver}\n${text}`);
    if (performance.now() - busySince > MAX_BUSY_MS) {
      await yieldToEventLoop(undefined, { signal });
      busySince = performance.now();
    }
  }
  return { codec: keys.codec, chunks: prepared, vectors: builder.finish() };
}
