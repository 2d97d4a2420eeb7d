import { createHash } from 'node:crypto';
import { type FileHandle, mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { numbered, safeName } from '@dpq/runtime';
import { CommandError } from '../exit.ts';

/** Opening exclusively neither overwrites a file nor follows a link. */
async function createNew(folder: string, name: string): Promise<{ path: string; file: FileHandle }> {
  for (let count = 1; ; count += 1) {
    const path = join(folder, numbered(name, count));
    try {
      return { path, file: await open(path, 'wx') };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}

/** Streams `body` into a new file of `folder` and gives its path. A broken download leaves no file. */
export async function save(
  folder: string,
  expected: { fileName: string; sha256?: string | null },
  body: AsyncIterable<Uint8Array> | null | undefined,
): Promise<string> {
  await mkdir(folder, { recursive: true });
  const { path, file } = await createNew(folder, safeName(expected.fileName));
  try {
    const hash = createHash('sha256');
    for await (const chunk of body ?? []) {
      hash.update(chunk);
      await file.appendFile(chunk);
    }
    if (expected.sha256 && hash.digest('hex') !== expected.sha256) {
      throw new CommandError('The bytes that arrived do not have the SHA-256 of the document.');
    }
    return path;
  } catch (error) {
    await rm(path);
    throw error;
  } finally {
    await file.close();
  }
}

/** Streams `body` into the file `path`. One that is there already is replaced only by a whole download. */
export async function saveAs(
  path: string,
  body: AsyncIterable<Uint8Array> | null | undefined,
): Promise<string> {
  await rename(await save(dirname(path), { fileName: 'download.part' }, body), path);
  return path;
}
