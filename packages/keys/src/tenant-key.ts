import { createHmac, hkdfSync } from 'node:crypto';
import { seal, sealPieces, unseal } from '@dpq/runtime';

/** Turns values into what is stored, and back. `context` names the value's place, such as `chunk:<id>:3`. */
export interface Cipher {
  readonly encrypts: boolean;
  seal(plain: Buffer | string, context: string): Buffer;
  /** Joined, the pieces that it gives are one sealed value. */
  sealPieces(pieces: Iterable<string>, context: string): Iterable<Buffer>;
  open(stored: Buffer, context: string): Buffer;
}

/** For the content of standard tenants. */
export const PLAIN: Cipher = {
  encrypts: false,
  seal: (plain) => (typeof plain === 'string' ? Buffer.from(plain) : plain),
  sealPieces: (pieces) => Iterator.from(pieces).map((piece) => Buffer.from(piece)),
  open: (stored) => stored,
};

const derive = (key: Buffer, purpose: string): Buffer =>
  Buffer.from(hkdfSync('sha256', key, '', purpose, 32));

/** One tenant's key, split by purpose so that hashes say nothing about the key that encrypts. */
export class TenantKey implements Cipher {
  readonly encrypts = true;
  readonly #sealing: Buffer;
  readonly #hashing: Buffer;

  constructor(key: Buffer) {
    this.#sealing = derive(key, 'dpq.sealing');
    this.#hashing = derive(key, 'dpq.hashing');
  }

  seal(plain: Buffer | string, context: string): Buffer {
    return seal(this.#sealing, PLAIN.seal(plain, context), context);
  }

  sealPieces(pieces: Iterable<string>, context: string): Iterable<Buffer> {
    return sealPieces(this.#sealing, pieces, context);
  }

  open(stored: Buffer, context: string): Buffer {
    return unseal(this.#sealing, stored, context);
  }

  /** HMAC-SHA-256: equal values can be matched without being readable. */
  hash(value: string): Buffer {
    return createHmac('sha256', this.#hashing).update(value).digest();
  }
}
