import { constants, createGunzip, gunzipSync } from 'node:zlib';
import type { Budget } from '../budget.ts';

/** Enough packed bytes to tell the type, and few enough that they cannot unpack to much. */
const PEEKED_BYTES = 16 * 1024;

/** Counts what a file unpacks to without keeping it. The size that it states is wrong from 4 GB on, or if it is cut off. */
export async function measureGzip(bytes: Buffer, budget: Budget): Promise<void> {
  const stream = createGunzip({ chunkSize: 1024 * 1024 }).end(bytes);
  for await (const chunk of stream) budget.spend('unpackedBytes', chunk.length);
}

export const peekGzip = (bytes: Buffer): Buffer =>
  gunzipSync(bytes.subarray(0, PEEKED_BYTES), { finishFlush: constants.Z_SYNC_FLUSH });

export function gunzip(bytes: Buffer, budget: Budget): Buffer {
  const room = budget.remaining('unpackedBytes');
  try {
    const content = gunzipSync(bytes, { maxOutputLength: room + 1 });
    budget.spend('unpackedBytes', content.length);
    return content;
  } catch (error) {
    if ((error as { code?: string }).code === 'ERR_BUFFER_TOO_LARGE') budget.spend('unpackedBytes', room + 1);
    throw error;
  }
}
