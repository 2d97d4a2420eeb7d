import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';

const FORMAT = 1;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/**
 * Encrypts with AES-256-GCM into: format byte, nonce, ciphertext, tag. `context` says where the value
 * belongs; the result opens only with the same context, so it cannot be moved to another row.
 */
export function seal(key: Uint8Array, plain: Uint8Array, context: string): Buffer {
  return Buffer.concat([...sealPieces(key, [plain], context)]);
}

/** Like `seal`, for a value that is too large to be held twice. The pieces, joined, open with `unseal`. */
export function* sealPieces(
  key: Uint8Array,
  pieces: Iterable<Uint8Array | string>,
  context: string,
): Generator<Buffer> {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv('aes-256-gcm', key, nonce).setAAD(Buffer.from(context));
  yield Buffer.of(FORMAT, ...nonce);
  for (const piece of pieces) yield cipher.update(piece);
  yield Buffer.concat([cipher.final(), cipher.getAuthTag()]);
}

/** Reverses `seal`. Throws when the key, the context or any byte differs. */
export function unseal(key: Uint8Array, sealed: Uint8Array, context: string): Buffer {
  if (sealed[0] !== FORMAT || sealed.length < 1 + NONCE_BYTES + TAG_BYTES) {
    throw new Error('The value is not in a known sealed format.');
  }
  const decipher = createDecipheriv('aes-256-gcm', key, sealed.subarray(1, 1 + NONCE_BYTES))
    .setAAD(Buffer.from(context))
    .setAuthTag(sealed.subarray(-TAG_BYTES));
  return Buffer.concat([decipher.update(sealed.subarray(1 + NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
}
