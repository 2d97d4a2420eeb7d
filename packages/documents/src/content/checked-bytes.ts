import { createHash, randomUUID } from 'node:crypto';
import { ObjectMissingError, type ObjectStore } from '@dpq/storage';
import { DamagedFileError } from './damage.ts';

/** What is known of some bytes. What is null or left out is not checked. */
export interface Fingerprint {
  size?: number;
  sha256: string | null;
}

/**
 * Passes bytes on, and throws `DamagedFileError` unless they are the expected ones. The last chunk is held back
 * until that is known, so that no reader ever has all of a damaged file.
 */
export async function* checked(
  source: AsyncIterable<Uint8Array>,
  expected: Fingerprint,
): AsyncGenerator<Uint8Array> {
  const hash = createHash('sha256');
  let size = 0;
  let held: Uint8Array | undefined;
  for await (const chunk of source) {
    if (chunk.length === 0) continue;
    size += chunk.length;
    if (size > (expected.size ?? Infinity)) throw new DamagedFileError('altered');
    hash.update(chunk);
    if (held) yield held;
    held = chunk;
  }
  const isWhole =
    size === (expected.size ?? size) && (!expected.sha256 || hash.digest('hex') === expected.sha256);
  if (!isWhole) throw new DamagedFileError('altered');
  if (held) yield held;
}

export async function* checkedObject(
  store: ObjectStore,
  key: string,
  expected: Fingerprint,
  signal?: AbortSignal,
): AsyncGenerator<Uint8Array> {
  const source = await store.get(key, { signal }).catch((error: unknown) => {
    throw error instanceof ObjectMissingError ? new DamagedFileError('missing') : error;
  });
  yield* checked(source, expected);
}

async function drain(chunks: AsyncIterable<Uint8Array>): Promise<null> {
  for await (const chunk of chunks) void chunk;
  return null;
}

/** Throws unless the store can give some object. One that has run out of handles or lost a key still answers a ping. */
async function assertStoreGives(store: ObjectStore): Promise<void> {
  const key = `probe-${randomUUID()}/object`;
  await store.put(key, Buffer.from(key));
  await store.read(key).finally(() => store.delete([key]));
}

/** Reads an object to its end, and says what is wrong with it. It throws only if the store as a whole fails. */
export async function examineObject(
  store: ObjectStore,
  key: string,
  expected: Fingerprint,
  signal?: AbortSignal,
): Promise<DamagedFileError['damage'] | null> {
  for (let attempt = 1; ; attempt += 1) {
    try {
      return await drain(checkedObject(store, key, expected, signal));
    } catch (error) {
      signal?.throwIfAborted();
      // On a disk that has been unmounted, every file would seem to be missing.
      await store.ping();
      if (error instanceof DamagedFileError) return error.damage;
      await assertStoreGives(store);
      if (attempt === 2) return 'unreadable';
    }
  }
}
