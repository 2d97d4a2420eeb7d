import { isDeepStrictEqual } from 'node:util';
import type { Tx } from '@dpq/db';
import { cipherOf, type Document } from '@dpq/documents';
import type { Element } from '@dpq/extraction';
import { locateValue } from '@dpq/field-readers';
import type { Keyring } from '@dpq/keys';
import { findFields, sealStored } from './storage.ts';

/**
 * Gives the own values that people have typed their place in a locked document. It makes no new revision, since
 * whoever has just saved a correction still holds that one's ETag.
 */
export async function placeCorrections(
  tx: Tx,
  keyring: Keyring,
  document: Document,
  elements: readonly Element[],
): Promise<void> {
  const fields = await findFields(tx, keyring, document);
  if (!fields || fields.isOutdated) return;
  const { stored, definitions } = fields;
  const own = (stored.own ?? []).map((field, index) => {
    const { correction, read } = field;
    if (!correction?.value || correction.value === read?.value) return field;
    const place = locateValue(elements, definitions[index]!, correction.value);
    return place ? { ...field, correction: { ...correction, place } } : field;
  });
  if (isDeepStrictEqual(own, stored.own)) return;
  const content = sealStored(await cipherOf(keyring, document), document.id, { ...stored, own });
  await tx.updateTable('invoices').set({ content }).where('documentId', '=', document.id).execute();
}
