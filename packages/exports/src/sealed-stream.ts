import type { Cipher } from '@dpq/keys';

const LENGTH_BYTES = 4;

function frame(cipher: Cipher, plain: Uint8Array, context: string): Buffer {
  const sealed = cipher.seal(Buffer.from(plain), context);
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32BE(sealed.length);
  return Buffer.concat([length, sealed]);
}

/**
 * Encrypts a stream piece by piece, so that its size does not matter. Each piece is bound to its position
 * and an empty one marks the end, so none can be dropped or moved unnoticed.
 */
export async function* sealStream(
  cipher: Cipher,
  pieces: AsyncIterable<Uint8Array>,
  context: string,
): AsyncGenerator<Uint8Array> {
  if (!cipher.encrypts) return yield* pieces;
  let position = 0;
  for await (const piece of pieces) {
    if (piece.length > 0) yield frame(cipher, piece, `${context}:${position++}`);
  }
  yield frame(cipher, new Uint8Array(), `${context}:${position}`);
}

/** Reverses `sealStream`. */
export async function* openStream(
  cipher: Cipher,
  stored: AsyncIterable<Uint8Array>,
  context: string,
): AsyncGenerator<Uint8Array> {
  if (!cipher.encrypts) return yield* stored;
  let pending = Buffer.alloc(0);
  let position = 0;
  for await (const chunk of stored) {
    pending = Buffer.concat([pending, chunk]);
    while (pending.length >= LENGTH_BYTES && pending.length >= LENGTH_BYTES + pending.readUInt32BE()) {
      const end = LENGTH_BYTES + pending.readUInt32BE();
      const piece = cipher.open(pending.subarray(LENGTH_BYTES, end), `${context}:${position++}`);
      if (piece.length === 0) return;
      yield piece;
      pending = pending.subarray(end);
    }
  }
  throw new Error('The encrypted file ends before its last piece.');
}
