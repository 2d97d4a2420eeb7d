import { createHash } from 'node:crypto';
import type { Tenant } from '@dpq/accounts';
import { GUESS_BYTES, guessMediaType } from '@dpq/extraction';
import { assertSizeAllowed, assertTypeAllowed } from './restrictions.ts';

export interface FileFacts {
  size: number;
  sha256: string;
  mediaType: string;
}

/** Hashes, counts and types a file as it streams by, and stops it as soon as it breaks a restriction. */
export class Inspector {
  size = 0;
  readonly #hash = createHash('sha256');
  readonly #rules: { tenant: Tenant; limit: number; fileName: string };
  #head = Buffer.alloc(0);
  #mediaType: string | undefined;

  constructor(rules: { tenant: Tenant; limit: number; fileName: string }) {
    this.#rules = rules;
  }

  async *pass(source: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of source) {
      if (chunk.length === 0) continue;
      this.size += chunk.length;
      assertSizeAllowed(this.size, this.#rules.limit);
      this.#hash.update(chunk);
      if (this.#mediaType === undefined) {
        this.#head = Buffer.concat([this.#head, chunk.subarray(0, GUESS_BYTES - this.#head.length)]);
        if (this.#head.length === GUESS_BYTES) await this.#decideType();
      }
      yield chunk;
    }
    assertSizeAllowed(this.size, this.#rules.limit);
    await this.#decideType();
  }

  /** Call once, after the whole file has passed. */
  facts(): FileFacts {
    return { size: this.size, sha256: this.#hash.digest('hex'), mediaType: this.#mediaType! };
  }

  async #decideType(): Promise<void> {
    this.#mediaType ??= await guessMediaType(this.#head, this.#rules.fileName);
    assertTypeAllowed(this.#mediaType, this.#rules.tenant);
  }
}
