import type { TenantPolicy } from '@dpq/db';
import type { Extraction } from '@dpq/extraction';
import type { Keyring } from '@dpq/keys';
import type { ObjectStore } from '@dpq/storage';
import { type Document, freshKey, objectPrefix } from '../document.ts';

export interface ContentStore {
  store: ObjectStore;
  keyring: Keyring;
}

type Owner = { id: string; policy: TenantPolicy };

/** Stores something derived from a document, sealed if its tenant is custodial. */
export async function putContent(
  { store, keyring }: ContentStore,
  tenant: Owner,
  key: string,
  content: Buffer | string,
): Promise<void> {
  await store.put(key, (await keyring.contentCipher(tenant)).seal(content, key));
}

export async function readContent(
  { store, keyring }: ContentStore,
  tenant: Owner,
  key: string,
): Promise<Buffer> {
  return (await keyring.contentCipher(tenant)).open(await store.read(key), key);
}

/** Stores a result as JSON beside the original, and gives its key. */
export async function saveExtraction(
  storage: ContentStore,
  tenant: Owner,
  document: Document,
  extraction: Extraction,
): Promise<string> {
  const key = `${freshKey(document, 'elements')}.json`;
  await putContent(storage, tenant, key, JSON.stringify(extraction));
  return key;
}

/** The result of a run that has succeeded. */
export async function loadExtraction(
  storage: ContentStore,
  tenant: Owner,
  run: { resultKey: string | null },
): Promise<Extraction> {
  if (!run.resultKey) throw new RangeError('Only a run that has succeeded has a result.');
  return JSON.parse((await readContent(storage, tenant, run.resultKey)).toString()) as Extraction;
}

/** The bytes to parse: the original, or the scanned copy that its password opened. */
export async function readSource(
  { store, keyring }: ContentStore,
  document: Document,
  signal?: AbortSignal,
): Promise<Buffer> {
  const { scanVerdict, storageKey, decryptedKey, tenantId } = document;
  if (scanVerdict !== 'clean' || !storageKey)
    throw new Error('Only a document that was scanned clean is parsed.');
  if (!decryptedKey) return store.read(storageKey, { signal });
  return (await keyring.keyOf(tenantId)).open(await store.read(decryptedKey, { signal }), decryptedKey);
}

/** Previews are a cache: no row points to them, and a missing one is drawn again. */
export function previewKey(document: Document, page: number): string {
  return `${objectPrefix(document)}preview-${document.extractionId}-${page}`;
}

export const thumbnailContext = (documentId: string): string => `thumbnail:${documentId}`;

export function hasPreviews(mediaType: string): boolean {
  return mediaType === 'application/pdf' || mediaType.startsWith('image/');
}
