import { copyFile, readdir, stat, truncate } from 'node:fs/promises';
import { join } from 'node:path';

const LARGEST_LOG_BYTES = 50 * 2 ** 20;

/** Keeps one older copy of each log. The children hold their logs open, so these are emptied in place. */
export async function rotateLogs(folder: string, largestBytes: number = LARGEST_LOG_BYTES): Promise<void> {
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    if (!name.endsWith('.log') || (await stat(path)).size <= largestBytes) continue;
    await copyFile(path, `${path}.1`);
    await truncate(path);
  }
}
