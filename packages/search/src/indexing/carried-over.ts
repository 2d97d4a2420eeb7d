import type { StoredChunk } from '../chunk-content.ts';

const CARRIED_CHARACTERS = 80;

/** A chunk with the end of the text before it, which lets a phrase or a broken word cross the border. */
export interface LinkedChunk {
  chunk: StoredChunk;
  carriedOver: string;
}

/** The last few whole words of a text. */
function endOf(text: string): string {
  return text.length <= CARRIED_CHARACTERS ? text : text.slice(-CARRIED_CHARACTERS).replace(/^\S*\s/, '');
}

export function* withCarriedOver(chunks: Iterable<StoredChunk>): Generator<LinkedChunk> {
  let carriedOver = '';
  for (const chunk of chunks) {
    yield { chunk, carriedOver };
    carriedOver = endOf(`${carriedOver}\n${chunk.text}`);
  }
}
