import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { appendFile, copyFile, lstat, mkdir, rename, rm, rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { CommandError } from '../../exit.ts';
import { exists, fileInside, hashesOf, linesOf, parsed, replaceFile } from '../files.ts';
import { MANIFEST } from '../manifest.ts';
import { foldPath, portableFolders, portableName } from './names.ts';

const INCOMING = 'manifest/incoming';

const writtenSchema = z.object({
  id: z.string(),
  path: z
    .string()
    .refine(
      (path) => /^(documents|versions)\//.test(path) && !/\\|\/\.{0,2}(\/|$)/.test(path),
      'leaves its folder',
    ),
  sha256: z.string(),
});

type Written = z.output<typeof writtenSchema>;

export interface WantedFile {
  id: string;
  sha256: string;
  folder: string | null;
  fileName: string;
  /** The number of a version that is not the current one. */
  version?: number | undefined;
}

type Download = () => Promise<AsyncIterable<Uint8Array>>;

/**
 * The files of an export. Each is noted in `written.jsonl` before it gets its name, so that the next run knows which
 * files are the export's own and touches no other. The index of them is a temporary database, which keeps memory flat.
 */
export class FileTree {
  readonly #root: string;
  readonly #db = new DatabaseSync('');
  readonly #sql = this.#db.createTagStore();
  #turn: Promise<unknown> = Promise.resolve();

  private constructor(root: string) {
    this.#root = root;
    this.#db.exec(`
      create table files (folded text primary key, id text, path text, sha256 text, wanted integer);
      create index files_of_version on files (id);
      create table folders (folded text primary key, path text)`);
  }

  static async open(root: string): Promise<FileTree> {
    const tree = new FileTree(root);
    await rm(join(root, INCOMING), { recursive: true, force: true });
    await mkdir(join(root, INCOMING));
    // A crash can have left half a line, which the next must not be joined to.
    await appendFile(join(root, MANIFEST.written), '\n');
    for await (const { line, number } of linesOf(join(root, MANIFEST.written))) {
      if (!line.trimEnd().endsWith('}')) continue;
      const file = parsed(writtenSchema, line, `${MANIFEST.written}, line ${number}`);
      if (await exists(join(root, file.path))) tree.#index(file, false);
    }
    return tree;
  }

  #index({ id, path, sha256 }: Written, isWanted: boolean): void {
    this.#sql
      .run`replace into files values (${foldPath(path)}, ${id}, ${path}, ${sha256}, ${Number(isWanted)})`;
  }

  /** Folders that differ only in case become one, and a folder gives way to a file or a link of its name. */
  async #makeFolder(parent: string, name: string): Promise<string> {
    const path = parent ? `${parent}/${name}` : name;
    const folded = foldPath(path);
    const known = this.#sql.get`select path from folders where folded = ${folded}`;
    if (known) return known.path as string;
    const present = await lstat(join(this.#root, path)).catch(() => undefined);
    if (present ? !present.isDirectory() : this.#sql.get`select 1 from files where folded = ${folded}`) {
      if (!parent) throw new CommandError(`${path} must be an ordinary folder.`);
      return this.#makeFolder(parent, `${name}_`);
    }
    await mkdir(join(this.#root, path), { recursive: true });
    this.#sql.run`insert into folders values (${folded}, ${path})`;
    return path;
  }

  /** The path that the file has if that still suits it, or else the first free one. */
  async #choosePath({ id, sha256, folder, fileName, version }: WantedFile): Promise<string> {
    let parent = '';
    for (const name of [version ? 'versions' : 'documents', ...portableFolders(folder)])
      parent = await this.#makeFolder(parent, name);
    const paths = ['', ` (${id.slice(-8)})`, ` (${id})`].map(
      (mark) => `${parent}/${portableName(fileName, (version ? ` (v${version})` : '') + mark)}`,
    );
    for (const path of paths) {
      if (!this.#sql.get`select 1 from files where id = ${id} and path = ${path}`) continue;
      this.#index({ id, path, sha256 }, true);
      return path;
    }
    for (const path of paths) {
      const folded = foldPath(path);
      const isTaken = this.#sql
        .get`select 1 from files where folded = ${folded} union select 1 from folders where folded = ${folded}`;
      if (isTaken || (await exists(join(this.#root, path)))) continue;
      await appendFile(join(this.#root, MANIFEST.written), `${JSON.stringify({ id, path, sha256 })}\n`);
      this.#index({ id, path, sha256 }, true);
      return path;
    }
    throw new CommandError(`Another file is in the way at ${paths.at(-1)}.`);
  }

  async #isIntact({ path, sha256 }: Omit<Written, 'id'>): Promise<boolean> {
    const file = await fileInside(this.#root, path).catch(() => undefined);
    return file !== undefined && (await hashesOf(file)).sha256 === sha256;
  }

  async #download(target: string, sha256: string, download: Download): Promise<void> {
    const hash = createHash('sha256');
    async function* hashed(): AsyncGenerator<Uint8Array> {
      for await (const chunk of await download()) {
        hash.update(chunk);
        yield chunk;
      }
    }
    await pipeline(hashed, createWriteStream(target));
    if (hash.digest('hex') !== sha256)
      throw new CommandError('The bytes that arrived do not have the SHA-256 of the document.');
  }

  /** Brings a file into its place, and downloads it only if the export has no whole copy of it. */
  async put(file: WantedFile, download: Download): Promise<{ path: string; isNew: boolean }> {
    const { id, sha256 } = file;
    // Names are given one at a time, so that two files cannot both find the same one free.
    const chosen = this.#turn.then(() => this.#choosePath(file));
    this.#turn = chosen.catch(() => undefined);
    const path = await chosen;
    if (await this.#isIntact({ path, sha256 })) return { path, isNew: false };

    const incoming = join(this.#root, INCOMING, crypto.randomUUID());
    const earlier = this.#sql.get`select path from files where id = ${id} and not wanted` as
      Written | undefined;
    if (earlier && (await this.#isIntact({ path: earlier.path, sha256 })))
      await copyFile(await fileInside(this.#root, earlier.path), incoming);
    else await this.#download(incoming, sha256, download);
    await rename(incoming, join(this.#root, path));
    return { path, isNew: true };
  }

  /** Leaves a file of an earlier run in its place, even if this run has begun to move it. */
  keep(path: string): void {
    this.#sql.run`update files set wanted = 1 where folded = ${foldPath(path)}`;
  }

  async #remove(path: string): Promise<void> {
    await rm(join(this.#root, path));
    for (let folder = dirname(path); folder !== '.'; folder = dirname(folder))
      await rmdir(join(this.#root, folder)).catch(() => undefined);
  }

  /**
   * Call it once the new manifest is in place. It removes the old copies of files that have moved, and with `prune`
   * the files that the manifest no longer names. It gives the number of those that stay.
   */
  async finish(prune: boolean): Promise<number> {
    const files = this.#db.prepare(`
      select id, path, sha256, wanted, exists (select 1 from files other where id = files.id and wanted) as replaced
      from files`);
    let leftOver = 0;
    const kept = async function* (this: FileTree): AsyncGenerator<string> {
      for (const { wanted, replaced, ...row } of files.iterate()) {
        const file = row as Written;
        const mayGo = !wanted && (replaced || prune) && (await this.#isIntact(file));
        if (mayGo) await this.#remove(file.path);
        else yield `${JSON.stringify(file)}\n`;
        if (!mayGo && !wanted) leftOver += 1;
      }
    };
    await replaceFile(join(this.#root, MANIFEST.written), kept.call(this));
    await rm(join(this.#root, INCOMING), { recursive: true });
    this.#db.close();
    return leftOver;
  }
}
