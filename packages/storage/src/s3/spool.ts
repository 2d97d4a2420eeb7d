import type { FileHandle } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { openNameless } from '@dpq/runtime';
import { failed } from '../disk/file-errors.ts';

/** Most files fit in this, and never touch the disk. */
const MEMORY_BYTES = 512 * 1024;
const READ_BYTES = 64 * 1024;

async function* readUpTo(file: FileHandle, size: number): AsyncGenerator<Buffer> {
  for (let position = 0; position < size; position += READ_BYTES) {
    const buffer = Buffer.allocUnsafe(Math.min(READ_BYTES, size - position));
    const { bytesRead } = await file.read({ buffer, position });
    yield buffer.subarray(0, bytesRead);
  }
}

/**
 * Collects bytes until their length is known, which S3 wants first. `@aws-sdk/lib-storage` holds each 5 MiB
 * part in memory instead, and with it `bench -- upload` grows by 250 to 290 MB, well over the limit of 150.
 */
export class Spool {
  size = 0;
  #held: Uint8Array[] = [];
  #file: FileHandle | undefined;

  async add(chunk: Uint8Array): Promise<void> {
    this.#held.push(chunk);
    this.size += chunk.length;
    if (this.size <= MEMORY_BYTES) return;
    const bytes = this.#held.length === 1 ? chunk : Buffer.concat(this.#held);
    this.#held = [];
    this.#file ??= await openNameless().catch(failed);
    await this.#file.writeFile(bytes).catch(failed);
  }

  /** The bytes so far. Each call starts from the first. */
  body(): Buffer | Readable {
    return this.#file
      ? Readable.from(readUpTo(this.#file, this.size), { objectMode: false })
      : Buffer.concat(this.#held);
  }

  async empty(): Promise<void> {
    const file = this.#file;
    this.size = 0;
    this.#held = [];
    this.#file = undefined;
    await file?.close();
  }
}
