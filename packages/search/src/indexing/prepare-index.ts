import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { StoredChunk } from '../chunk-content.ts';
import type { IndexKeys } from '../term-codec.ts';
import { DocumentVectors } from './document-vectors.ts';
import { type Section, SectionBuilder } from './sections.ts';

/** Raise it with every change that gives other terms for the same text. Stored documents are then indexed again. */
export const INDEX_VERSION = 2;

/**
 * So much of a document, about 200 pages, is indexed in full. The rest goes into sections, which take far less
 * room, and have neither fragments nor hashed prefixes.
 */
export const FULLY_INDEXED_CHARACTERS = 500_000;

export interface PreparedIndex {
  keys: IndexKeys;
  /** `terms` is a `tsvector` literal, as are the document's `vectors`. It is empty for a chunk in a section. */
  chunks: { chunk: StoredChunk; terms: string }[];
  vectors: string[];
  sections: Section[];
}

const CARRIED_CHARACTERS = 80;
const MAX_BUSY_MS = 20;

/** The last few whole words of a text. */
function endOf(text: string): string {
  return text.length <= CARRIED_CHARACTERS ? text : text.slice(-CARRIED_CHARACTERS).replace(/^\S*\s/, '');
}

/**
 * Analyses a document's chunks for `writeIndex`. This is the slow half of indexing, so call it outside any
 * transaction. It lets timers run, so that a lease is renewed however long the text is.
 */
export async function prepareIndex(
  keys: IndexKeys,
  chunks: Iterable<StoredChunk>,
  signal?: AbortSignal,
): Promise<PreparedIndex> {
  const vectors = new DocumentVectors(keys.codec);
  const sections = new SectionBuilder(keys.codec);
  const prepared: PreparedIndex['chunks'] = [];
  let characters = 0;
  let carriedOver = '';
  let busySince = performance.now();
  for (const chunk of chunks) {
    const { ordinal, text } = chunk;
    const isInFull = characters < FULLY_INDEXED_CHARACTERS;
    if (!isInFull) sections.addChunk(ordinal, text, carriedOver);
    prepared.push({ chunk, terms: isInFull ? vectors.addChunk(text, carriedOver) : '' });
    characters += text.length;
    carriedOver = endOf(`${carriedOver}\n${text}`);
    if (performance.now() - busySince > MAX_BUSY_MS) {
      await yieldToEventLoop(undefined, { signal });
      busySince = performance.now();
    }
  }
  return { keys, chunks: prepared, vectors: vectors.finish(), sections: sections.finish() };
}
