// The only ways to read an original. Each compares it with its size and hash, and sets or clears the document's mark.
import { Readable } from 'node:stream';
import { type Damage, type Db, type Tx, withTenant } from '@dpq/db';
import type { ObjectStore } from '@dpq/storage';
import type { Document } from '../document.ts';
import { lockDocument } from '../lock.ts';
import { checkedObject, examineObject } from './checked-bytes.ts';
import { DamagedFileError, hasDamagedOriginal, setDamage } from './damage.ts';

export interface OriginalStore {
  db: Db;
  store: ObjectStore;
}

/** A download of up to this size is checked before its first byte is sent. */
const CHECKED_FIRST_BYTES = 2 ** 20;

/** Gives nothing if the document is gone, or was repaired or verified after `seen` was read: that is the later word. */
export async function lockUnlessVerifiedSince(tx: Tx, seen: Document): Promise<Document | undefined> {
  const locked = await lockDocument(tx, seen.id);
  return locked?.verifiedAt.getTime() === seen.verifiedAt.getTime() ? locked : undefined;
}

export function recordFinding(
  { db }: OriginalStore,
  document: Document,
  damage: Damage | null,
): Promise<void> {
  return withTenant(db, document.tenantId, async (tx) => {
    const locked = await lockUnlessVerifiedSince(tx, document);
    if (locked) await setDamage(tx, locked, damage);
  });
}

async function* originalChunks(
  storage: OriginalStore,
  document: Document,
  signal?: AbortSignal,
): AsyncGenerator<Uint8Array> {
  try {
    yield* checkedObject(storage.store, document.storageKey!, document, signal);
  } catch (error) {
    if (error instanceof DamagedFileError) {
      // On a disk that has been unmounted, every file would seem to be missing.
      await storage.store.ping();
      await recordFinding(storage, document, error.damage);
    }
    throw error;
  }
  if (hasDamagedOriginal(document)) await recordFinding(storage, document, null);
}

/** A stream that fails before its last bytes if the file is damaged. Do not hold the document's lock. */
export function streamOriginal(storage: OriginalStore, document: Document, signal?: AbortSignal): Readable {
  return Readable.from(originalChunks(storage, document, signal), { objectMode: false });
}

/** The size is known and checked, so the file is read into place and held only once. */
export async function readOriginal(
  storage: OriginalStore,
  document: Document,
  signal?: AbortSignal,
): Promise<Buffer> {
  const bytes = Buffer.alloc(document.size);
  let length = 0;
  for await (const chunk of originalChunks(storage, document, signal)) {
    bytes.set(chunk, length);
    length += chunk.length;
  }
  return bytes;
}

/** What can be told of a large file without making every download read it twice. */
async function damageBeforeSending({ store }: OriginalStore, document: Document): Promise<Damage | null> {
  const isSuspect =
    hasDamagedOriginal(document) || (await store.stat(document.storageKey!))?.size !== document.size;
  return isSuspect ? examineObject(store, document.storageKey!, document) : null;
}

/**
 * The original for a download. Only a large file whose bytes have changed unnoticed, and whose size has not, gets as
 * far as the stream, which then breaks off. Any other damage is thrown before the first byte.
 */
export async function serveOriginal(storage: OriginalStore, document: Document): Promise<Readable> {
  if (document.size <= CHECKED_FIRST_BYTES) {
    return Readable.from([await readOriginal(storage, document)], { objectMode: false });
  }
  const damage = await damageBeforeSending(storage, document);
  if (!damage) return streamOriginal(storage, document);
  await recordFinding(storage, document, damage);
  throw new DamagedFileError(damage);
}
