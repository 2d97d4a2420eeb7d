import type { Stats } from 'node:fs';
import { lstat, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isIgnored, lockOf } from './names.ts';
import { bytesOf, isMissing, type RawPath, textOf } from './paths.ts';

export interface FoundFile {
  /** Below the watched folder. */
  path: RawPath;
  stats: Stats;
  lock: string | undefined;
}

export interface Listing {
  files: FoundFile[];
  unreadable: { path: RawPath; error: unknown }[];
}

/** Changes whenever a file is written to or replaced. Inode numbers are left out, since some shares make them up. */
export const stampOf = ({ size, mtimeMs, ctimeMs }: Stats): string => `${size} ${mtimeMs} ${ctimeMs}`;

/** The files below `root`, the oldest first. Links are passed over, since they could lead anywhere. */
export async function listFiles(root: RawPath): Promise<Listing> {
  const listing: Listing = { files: [], unreadable: [] };

  async function walk(folder: RawPath): Promise<void> {
    const names = await readdir(bytesOf(join(root, folder)), 'latin1');
    const neighbours = new Set(names.map(textOf));
    for (const name of names.filter((name) => !isIgnored(name))) {
      const path = join(folder, name);
      try {
        const stats = await lstat(bytesOf(join(root, path)));
        if (stats.isDirectory()) await walk(path);
        if (stats.isFile()) listing.files.push({ path, stats, lock: lockOf(textOf(name), neighbours) });
      } catch (error) {
        if (!isMissing(error)) listing.unreadable.push({ path, error });
      }
    }
  }

  await walk('').catch((error: unknown) => listing.unreadable.push({ path: '', error }));
  listing.files.sort((a, b) => a.stats.mtimeMs - b.stats.mtimeMs);
  return listing;
}
