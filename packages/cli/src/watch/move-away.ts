import { lstat, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, parse, sep } from 'node:path';
import { inspect } from './inspect.ts';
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

/** Moves a file, unless it is no longer the one that DPQ has answered about. Says whether it has. */
async function moveUnchanged(from: RawPath, to: RawPath, { stats }: FoundFile): Promise<boolean> {
  if (stampOf((await inspect(from)).stats) !== stampOf(stats)) return false;
  await rename(bytesOf(from), bytesOf(to));
  const moved = (await inspect(to)).stats;
  if (moved.size === stats.size && moved.mtimeMs === stats.mtimeMs) return true;
  // It was written to between the look and the move.
  await rename(bytesOf(to), bytesOf(await freePath(from)));
  return false;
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

export async function moveToDone(root: RawPath, file: FoundFile, deletes: boolean): Promise<void> {
  const to = await placeIn(root, DONE_FOLDER, file);
  if ((await moveUnchanged(join(root, file.path), to, file)) && deletes) await rm(bytesOf(to));
}

/** The reason is written first, so that a crash leaves no refused file without one. */
export async function moveToFailed(root: RawPath, file: FoundFile, reason: string): Promise<void> {
  const to = await placeIn(root, FAILED_FOLDER, file);
  const note = bytesOf(`${to}.reason.txt`);
  await writeFile(note, `${reason}\n`);
  if (!(await moveUnchanged(join(root, file.path), to, file))) await rm(note);
}
