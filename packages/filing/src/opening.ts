import type { Tx } from '@dpq/db';
import { cipherOf, type Document } from '@dpq/documents';
import type { Keyring } from '@dpq/keys';
import { readChunks } from '@dpq/search';

/** A chunk can be as short as a heading, so several are fetched for each thousand characters. */
const CHARACTERS_A_CHUNK = 300;

/** The start of a document's text. It comes from the database, so many documents can be looked at quickly. */
export async function readOpening(
  tx: Tx,
  keyring: Keyring,
  document: Document,
  characters: number,
): Promise<string> {
  const limit = Math.ceil(characters / CHARACTERS_A_CHUNK);
  const chunks = await readChunks(tx, await cipherOf(keyring, document), document.id, { limit });
  return chunks
    .map(({ text }) => text)
    .join('\n')
    .slice(0, characters);
}
