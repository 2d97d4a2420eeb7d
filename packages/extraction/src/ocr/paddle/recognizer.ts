import { extname, join, resolve } from 'node:path';
import { ParserPool } from '../../sandbox/pool.ts';
import type { PageRecognizer, Recognition } from '../recognizer.ts';
import { MODEL_FILES } from './model-files.ts';

export interface PaddleOptions {
  modelFolder: string;
  processes: number;
  /** For each process. */
  threads: number;
  pageTimeoutMs: number;
}

/** The size of the detector's input is capped so that a process needs well under this. */
const MEMORY_BYTES = 1000 * 1024 * 1024;
/** Ordinary pages take a process to 550 MB, most of which the next page uses again. */
const RETIRE_AT_BYTES = 650 * 1024 * 1024;
/** A process holds some 500 MB, and starts in half a second. */
const IDLE_MS = 60_000;

/** PP-OCRv6 on ONNX Runtime, in processes that are confined like the parsers. */
export function paddleRecognizer({
  modelFolder,
  processes,
  threads,
  pageTimeoutMs,
}: PaddleOptions): PageRecognizer {
  const folder = resolve(modelFolder);
  const pool = new ParserPool({
    script: join(import.meta.dirname, `child${extname(import.meta.filename)}`),
    readable: Object.values(MODEL_FILES).map(({ path }) => join(folder, path)),
    size: processes,
    memoryBytes: MEMORY_BYTES,
    retireAtBytes: RETIRE_AT_BYTES,
    timeoutMs: pageTimeoutMs,
    idleMs: IDLE_MS,
  });
  return {
    recognize: ({ picture, signal }) =>
      pool.run({ task: 'recognize', args: [picture, folder, threads] }, signal) as Promise<Recognition>,
    close: () => pool.close(),
  };
}
