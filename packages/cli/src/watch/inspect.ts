import type { Stats } from 'node:fs';
import { open } from 'node:fs/promises';
import { bytesOf, type RawPath } from './paths.ts';

const HEAD_BYTES = 16;
const TAIL_BYTES = 1024;

/** How formats begin, and how they end once they are whole. */
/* eslint-disable no-control-regex */
const ENDINGS: [start: RegExp, end: RegExp][] = [
  [/^%PDF-/, /%%EOF/],
  [/^\xff\xd8\xff/, /\xff\xd9/],
  [/^\x89PNG/, /IEND/],
  [/^PK\x03\x04/, /PK\x05\x06/],
];
/* eslint-enable no-control-regex */

/** A scanner that waits for the next sheet leaves a file unchanged for long, but without its ending. */
export function looksUnfinished(head: Buffer, tail: Buffer): boolean {
  const ending = ENDINGS.find(([start]) => start.test(head.toString('latin1')))?.[1];
  if (ending) return !ending.test(tail.toString('latin1'));
  // An empty file, or one that was given its full size before its bytes, as a copy from Windows is.
  return head.every((byte) => byte === 0) && tail.every((byte) => byte === 0);
}

/** Unlike a plain `stat`, opening a file makes a network share ask its server. */
export async function freshStats(path: RawPath): Promise<Stats> {
  const file = await open(bytesOf(path));
  return file.stat().finally(() => file.close());
}

export async function inspect(path: RawPath): Promise<{ stats: Stats; isUnfinished: boolean }> {
  const file = await open(bytesOf(path));
  const read = async (length: number, position: number): Promise<Buffer> => {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, position);
    return buffer.subarray(0, bytesRead);
  };
  try {
    const stats = await file.stat();
    const head = await read(HEAD_BYTES, 0);
    const tail = await read(TAIL_BYTES, Math.max(0, stats.size - TAIL_BYTES));
    return { stats, isUnfinished: looksUnfinished(head, tail) };
  } finally {
    await file.close();
  }
}
