import CFB from 'cfb';
import { checkForLoops } from './compound-file-loops.ts';

export function parseCompoundFile(bytes: Buffer): CFB.CFB$Container {
  checkForLoops(bytes);
  // cfb adds its cursor and methods to the buffer that it is given. It must not decode names at odd addresses: see `decodeUtf16`.
  return CFB.parse(bytes.byteOffset % 2 === 0 ? bytes.subarray() : Buffer.from(bytes));
}

/** The container of DOC, XLS, PPT and MSG files: named streams, at the top level or in folders. */
export class CompoundFile {
  readonly #streams = new Map<string, CFB.CFB$Entry>();

  readonly #folders = new Map<string, CFB.CFB$Entry[]>();

  constructor(bytes: Buffer) {
    const { FullPaths, FileIndex } = parseCompoundFile(bytes);
    const root = FullPaths[0] ?? '';
    FileIndex.forEach((entry, index) => {
      const path = FullPaths[index] ?? '';
      if (!entry.name || !path.endsWith(`/${entry.name}`)) return;
      const folder = path.slice(root.length, -entry.name.length);
      if (folder === '') this.#streams.set(entry.name.toLowerCase(), entry);
      else if (!this.#folders.get(folder)?.push(entry)) this.#folders.set(folder, [entry]);
    });
  }

  get isEmpty(): boolean {
    return this.#streams.size === 0;
  }

  has(name: string): boolean {
    return this.#streams.has(name.toLowerCase());
  }

  hasFolder(name: string): boolean {
    return [...this.#folders.keys()].some((folder) => folder.startsWith(`${name}/`));
  }

  /** The streams of each folder whose path matches, as a compound file of their own. */
  *folders(path: RegExp): Generator<Buffer> {
    for (const [folder, entries] of this.#folders) {
      if (!path.test(folder)) continue;
      const file = CFB.utils.cfb_new();
      for (const { name, content } of entries) CFB.utils.cfb_add(file, name, content ?? [], { unsafe: true });
      yield Buffer.from(CFB.write(file, { type: 'buffer' }));
    }
  }

  isWhole(name: string): boolean {
    const { content, size = 0 } = this.#streams.get(name.toLowerCase()) ?? {};
    return content !== undefined && content.length >= size;
  }

  stream(name: string): Buffer {
    if (!this.isWhole(name)) throw new Error(`The stream ${name} is missing or cut off.`);
    const { content } = this.#streams.get(name.toLowerCase())!;
    return Buffer.isBuffer(content) ? content : Buffer.from(content);
  }
}
