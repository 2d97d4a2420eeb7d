import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { lstat, realpath, rename, writeFile } from 'node:fs/promises';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import type { z } from 'zod';
import { CommandError, EXIT } from '../exit.ts';

export const exists = (path: string): Promise<boolean> =>
  lstat(path).then(
    () => true,
    () => false,
  );

function isInside(root: string, path: string): boolean {
  const way = relative(root, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The ordinary file that a manifest names. Neither the path nor a link on its way may lead out of `root`. */
export async function fileInside(root: string, path: string): Promise<string> {
  const outside = new CommandError(`${path} lies outside the archive.`, EXIT.usage);
  if (!isInside(root, resolve(root, path))) throw outside;
  // Copying between systems can change how accents are spelled in a name.
  for (const spelling of new Set([path, path.normalize('NFC'), path.normalize('NFD')])) {
    if (!(await exists(resolve(root, spelling)))) continue;
    const real = await realpath(resolve(root, spelling));
    if (!isInside(await realpath(root), real)) throw outside;
    if ((await lstat(real)).isFile()) return real;
  }
  throw new CommandError(`The file ${path} is missing from the archive.`, EXIT.usage);
}

export async function hashesOf(path: string): Promise<{ sha256: string; md5: string }> {
  const [sha256, md5] = [createHash('sha256'), createHash('md5')];
  for await (const chunk of createReadStream(path)) {
    sha256.update(chunk as Buffer);
    md5.update(chunk as Buffer);
  }
  return { sha256: sha256.digest('hex'), md5: md5.digest('hex') };
}

/** A reader sees the old content or the whole new one, whenever the command is stopped. */
export async function replaceFile(path: string, content: string | AsyncIterable<string>): Promise<void> {
  await writeFile(`${path}.part`, content, { flush: true });
  await rename(`${path}.part`, path);
}

/** The lines that are not blank. Unlike `readline`, this reads no further ahead than its caller takes. */
export async function* linesOf(path: string): AsyncGenerator<{ line: string; number: number }> {
  let rest = '';
  let number = 0;
  for await (const chunk of createReadStream(path, 'utf8')) {
    const lines = (rest + String(chunk)).split('\n');
    rest = lines.pop()!;
    for (const line of lines) {
      number += 1;
      if (line.trim()) yield { line, number };
    }
  }
  if (rest.trim()) yield { line: rest, number: number + 1 };
}

/** Checks a value of a manifest. The error says where it stands and what is wrong with it. */
export function checked<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  where: string,
): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [{ path, message }] = error.issues as [z.core.$ZodIssue];
  throw new CommandError(`${where}: ${[path.join('.'), message].filter(Boolean).join(': ')}.`, EXIT.usage);
}

export function parsed<Schema extends z.ZodType>(
  schema: Schema,
  json: string,
  where: string,
): z.output<Schema> {
  let value: unknown;
  try {
    // This also takes off the byte order mark that an editor may have added.
    value = JSON.parse(json.trim());
  } catch (error) {
    throw new CommandError(`${where} is not JSON: ${(error as Error).message}`, EXIT.usage);
  }
  return checked(schema, value, where);
}
