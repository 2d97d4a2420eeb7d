import type { Tx } from '@dpq/db';
import { cipherOf, type Document } from '@dpq/documents';
import type { Keyring } from '@dpq/keys';
import { readChunks } from '@dpq/search';

/** A chunk has up to 1,600 characters, so one query is mostly enough. */
const CHARACTERS_A_CHUNK = 500;

/** The start of a document's text. It comes from the database, so many documents can be looked at quickly. */
export async function readOpening(
  tx: Tx,
  keyring: Keyring,
  document: Document,
  characters: number,
): Promise<string> {
  const limit = Math.ceil(characters / CHARACTERS_A_CHUNK);
  const cipher = await cipherOf(keyring, document);
  let text = '';
  for (let from = 0; text.length < characters; from += limit) {
    const chunks = await readChunks(tx, cipher, document.id, { from, limit });
    text += chunks.map((chunk) => `${chunk.text}\n`).join('');
    if (chunks.length < limit) break;
  }
  return text.slice(0, characters);
}
