import { lstat, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, parse, sep } from 'node:path';
import { freshStats } from './inspect.ts';
import { type FoundFile, stampOf } from './list-files.ts';
import { DONE_FOLDER, FAILED_FOLDER } from './names.ts';
import { bytesOf, isMissing, type RawPath } from './paths.ts';

/** Leaves room, within the 255 bytes of a name, for a time and for `.reason.txt`. */
const MAX_NAME_BYTES = 200;

async function exists(path: RawPath): Promise<boolean> {
  try {
    return Boolean(await lstat(bytesOf(path)));
  } catch (error) {
    if (isMissing(error)) return false;
    throw error;
  }
}

/** Scanners use one name again and again, and no file may replace an earlier one. */
async function freePath(wanted: RawPath): Promise<RawPath> {
  const { dir, base, ext } = parse(wanted);
  const extension = ext.length <= 10 ? ext : '';
  let stem = base.slice(0, base.length - extension.length);
  // Cutting must not leave half a character behind.
  if (stem.length > MAX_NAME_BYTES)
    stem = stem.slice(0, MAX_NAME_BYTES).replace(/[\xc0-\xff][\x80-\xbf]*$/, '');
  let path = join(dir, stem + extension);
  while (await exists(path))
    path = join(dir, `${stem} ${new Date().toISOString().replaceAll(':', '')}${extension}`);
  return path;
}

async function placeIn(root: RawPath, folder: string, file: FoundFile): Promise<RawPath> {
  // One level at a time: a share that has gone away must not be made anew on the local disk.
  let parent = root;
  for (const name of dirname(join(folder, file.path)).split(sep)) {
    parent = join(parent, name);
    if (!(await exists(parent))) await mkdir(bytesOf(parent));
  }
  return freePath(join(root, folder, file.path));
}

interface Moved {
  file: FoundFile;
  movedAt: number;
  isRefused: boolean;
}

const reasonPath = (path: RawPath): Buffer => bytesOf(`${path}.reason.txt`);

/**
 * Moves files out of the way, and keeps an eye on them for a while. A program that had only paused goes on writing
 * to its file wherever that has been moved, and what it adds must not be lost.
 */
export class Mover {
  readonly #root: RawPath;
  readonly #deletes: boolean;
  readonly #moved = new Map<RawPath, Moved>();

  constructor(root: RawPath, deletes: boolean) {
    this.#root = root;
    this.#deletes = deletes;
  }

  /** Leaves a file that is no longer the one that DPQ has answered about. */
  async moveAway(file: FoundFile, refusal: string | undefined): Promise<void> {
    const from = join(this.#root, file.path);
    const to = await placeIn(this.#root, refusal ? FAILED_FOLDER : DONE_FOLDER, file);
    if (stampOf(await freshStats(from)) !== stampOf(file.stats)) return;
    // The reason is written first, so that a crash leaves no refused file without one.
    if (refusal) await writeFile(reasonPath(to), `${refusal}\n`);
    await rename(bytesOf(from), bytesOf(to));
    this.#moved.set(to, { file, movedAt: performance.now(), isRefused: Boolean(refusal) });
  }

  /** Puts back the files that have changed since their move, and lets go of those that have not for `seconds`. */
  async review(seconds: number): Promise<void> {
    for (const [path, moved] of this.#moved) {
      // A file that cannot be reached stays where it is, which loses nothing.
      const isSettled = await this.#reviewOne(path, moved, seconds).catch(() => true);
      if (isSettled) this.#moved.delete(path);
    }
  }

  async #reviewOne(path: RawPath, { file, movedAt, isRefused }: Moved, seconds: number): Promise<boolean> {
    const { size, mtimeMs } = await freshStats(path);
    if (size !== file.stats.size || mtimeMs !== file.stats.mtimeMs) {
      await rename(bytesOf(path), bytesOf(await freePath(join(this.#root, file.path))));
      if (isRefused) await rm(reasonPath(path));
      return true;
    }
    if (performance.now() - movedAt < seconds * 1000) return false;
    if (this.#deletes && !isRefused) await rm(bytesOf(path));
    return true;
  }
}
