import { createHash, hash } from 'node:crypto';
import type { DerivedFilesTable, DerivedKind, Tx } from '@dpq/db';
import type { Cipher, Keyring } from '@dpq/keys';
import type { ObjectStore } from '@dpq/storage';
import type { Selectable } from 'kysely';
import { type Document, freshKey } from '../document.ts';
import { checkedObject } from './checked-bytes.ts';
import { DAMAGE_MESSAGES, DamagedFileError } from './damage.ts';

export interface ContentStore {
  store: ObjectStore;
  keyring: Keyring;
}

/** A row of `derived_files`: something that was made from a document's original. */
export type DerivedFile = Selectable<DerivedFilesTable>;

export type DerivedFileId = Pick<DerivedFile, 'kind'> & Partial<Pick<DerivedFile, 'name' | 'version'>>;

type Owner = Pick<Document, 'id' | 'tenantId' | 'originManagerId'>;

const KINDS: Record<DerivedKind, { isInline?: true; isAlwaysEncrypted?: true }> = {
  elements: {},
  // The start and the end of a very long result.
  abridged: {},
  // A few kilobytes each, so they are kept in their row and a list needs no request to the store.
  thumbnail: { isInline: true },
  // Where a stack seems to divide.
  cuts: { isInline: true },
  preview: {},
  searchable_pdf: {},
  fields: {},
  // Its owner locked the original, so the opened copy is encrypted whatever the tenant's policy.
  decrypted: { isAlwaysEncrypted: true },
};

/** The cipher for whatever tells a document's content. */
export function cipherOf(keyring: Keyring, document: Omit<Owner, 'id'>): Promise<Cipher> {
  return keyring.contentCipher({ id: document.tenantId, originManagerId: document.originManagerId });
}

function cipherFor(keyring: Keyring, document: Owner, kind: DerivedKind): Promise<Cipher> {
  return KINDS[kind].isAlwaysEncrypted ? keyring.keyOf(document.tenantId) : cipherOf(keyring, document);
}

/** Writes a file under a fresh key. Unless a transaction then records it, it is swept as an orphan. */
export async function storeDerivedFile(
  { store, keyring }: ContentStore,
  document: Owner,
  { kind, name = '', version = '', key = freshKey(document, kind) }: DerivedFileId & { key?: string },
  content: Buffer | string,
): Promise<DerivedFile> {
  const bytes = (await cipherFor(keyring, document, kind)).seal(content, key);
  const { isInline } = KINDS[kind];
  if (!isInline) await store.put(key, bytes);
  const owner = { documentId: document.id, tenantId: document.tenantId };
  return {
    ...owner,
    kind,
    name,
    version,
    key,
    sha256: hash('sha256', bytes),
    content: isInline ? bytes : null,
  };
}

/** Like `storeDerivedFile`, for a text of any size, of which it holds one piece at a time. */
export async function streamDerivedFile(
  { store, keyring }: ContentStore,
  document: Owner,
  { kind, name = '', version = '', key = freshKey(document, kind) }: DerivedFileId & { key?: string },
  pieces: Iterable<string>,
): Promise<DerivedFile> {
  const cipher = await cipherFor(keyring, document, kind);
  const sha256 = createHash('sha256');
  async function* hashed(): AsyncGenerator<Buffer> {
    for (const bytes of cipher.sealPieces(pieces, key)) {
      sha256.update(bytes);
      yield bytes;
    }
  }
  await store.put(key, hashed());
  const owner = { documentId: document.id, tenantId: document.tenantId };
  return { ...owner, kind, name, version, key, sha256: sha256.digest('hex'), content: null };
}

/** Makes stored files of a locked document the current ones of their kinds and names. */
export async function recordDerivedFiles(tx: Tx, files: DerivedFile[]): Promise<void> {
  await tx
    .insertInto('derivedFiles')
    .values(files)
    .onConflict((conflict) =>
      conflict.columns(['documentId', 'kind', 'name']).doUpdateSet(({ ref }) => ({
        version: ref('excluded.version'),
        key: ref('excluded.key'),
        sha256: ref('excluded.sha256'),
        content: ref('excluded.content'),
      })),
    )
    .execute();
}

/** Without a `version`, a file of any version is found. */
export function findDerivedFile(
  tx: Tx,
  document: Pick<Document, 'id'>,
  { kind, name = '', version }: DerivedFileId,
): Promise<DerivedFile | undefined> {
  return tx
    .selectFrom('derivedFiles')
    .selectAll()
    .where('documentId', '=', document.id)
    .where('kind', '=', kind)
    .where('name', '=', name)
    .$if(version !== undefined, (files) => files.where('version', '=', version!))
    .executeTakeFirst();
}

/** `buffer` of `node:stream/consumers` would go through a `Blob`, which copies everything twice more. */
async function joined(chunks: AsyncIterable<Uint8Array>): Promise<Buffer> {
  return Buffer.concat(await Array.fromAsync(chunks));
}

/** Throws `DamagedFileError` if the file is missing, does not have the `sha256` that is given, or cannot be decrypted. */
export async function readDerivedFile(
  { store, keyring }: ContentStore,
  document: Owner,
  { kind, key, content, sha256 = null }: Pick<DerivedFile, 'kind' | 'key'> & Partial<DerivedFile>,
  signal?: AbortSignal,
): Promise<Buffer> {
  const cipher = await cipherFor(keyring, document, kind);
  const bytes =
    content ??
    (await joined(checkedObject(store, key, { sha256 }, signal)).catch((error: unknown) => {
      throw error instanceof DamagedFileError
        ? new DamagedFileError(error.damage, DAMAGE_MESSAGES.derived)
        : error;
    }));
  try {
    return cipher.open(bytes, key);
  } catch {
    throw new DamagedFileError('derived');
  }
}

/** For a file that can be made again. One that is damaged, or has just been replaced, counts as not there. */
export async function readDerivedFileIfWhole(
  storage: ContentStore,
  document: Owner,
  file: DerivedFile | undefined,
  signal?: AbortSignal,
): Promise<Buffer | undefined> {
  try {
    return file && (await readDerivedFile(storage, document, file, signal));
  } catch (error) {
    if (error instanceof DamagedFileError) return undefined;
    throw error;
  }
}
