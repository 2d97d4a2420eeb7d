import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import type { IncomingFile } from '../operations/incoming-file.ts';

export interface FileFingerprint {
  size: number;
  /** Of the name, the bytes and a form's fields. A multipart boundary differs between tries, so the body's would not do. */
  digest: string;
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The same for equal values, in whichever order their fields were sent. */
export function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value, withSortedKeys)).digest('hex');
}

/** The same file, which reports its fingerprint once it has been read to the end. */
export function fingerprinted(
  file: IncomingFile,
  onEnd: (fingerprint: FileFingerprint) => void,
): IncomingFile {
  async function* chunks(): AsyncGenerator<Buffer> {
    const hash = createHash('sha256').update(`${file.fileName}\0`);
    let size = 0;
    for await (const chunk of file.stream as AsyncIterable<Buffer>) {
      hash.update(chunk);
      size += chunk.length;
      yield chunk;
    }
    if (file.fields.size > 0) hash.update(digestOf(Object.fromEntries(file.fields)));
    onEnd({ size, digest: hash.digest('hex') });
  }
  return { ...file, stream: Readable.from(chunks(), { objectMode: false }) };
}

/** Reads `file` only as far as it can still be the expected one. */
export async function isSameFile(file: IncomingFile, expected: FileFingerprint): Promise<boolean> {
  let isSame = false;
  let size = 0;
  const { stream } = fingerprinted(file, ({ digest }) => (isSame = digest === expected.digest));
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > expected.size) return false;
  }
  return isSame;
}
