import { isUtf8 } from 'node:buffer';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import type { Budget } from '../budget.ts';

export interface ZipMember {
  name: string;
  /** The unpacked size, as declared. Reading fails as soon as the data turns out to be longer. */
  size: number;
  isEncrypted: boolean;
  isReadable: boolean;
  entry: Entry;
}

const UTF8_NAME_FLAG = 0x800;
const PEEK_BYTES = 8192;
const STORED = 0;
const DEFLATED = 8;

function toMember(entry: Entry): ZipMember {
  // macOS and Linux tools write UTF-8 names without saying so.
  const flags = entry.generalPurposeBitFlag | (isUtf8(entry.fileNameRaw) ? UTF8_NAME_FLAG : 0);
  const isEncrypted = entry.isEncrypted();
  return {
    name: yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false),
    size: entry.uncompressedSize,
    isEncrypted,
    isReadable: !isEncrypted && [STORED, DEFLATED].includes(entry.compressionMethod),
    entry,
  };
}

/** yauzl refuses bytes after the archive's end, which mail gateways and download scripts append. */
function withoutTrailingBytes(bytes: Buffer): Buffer {
  const endRecord = bytes.lastIndexOf('PK\x05\x06', -22, 'latin1');
  if (endRecord < 0) return bytes;
  return bytes.subarray(0, endRecord + 22 + bytes.readUInt16LE(endRecord + 20));
}

/** A ZIP file in memory. Names are only ever labels: nothing is written to disk. */
export class ZipArchive {
  readonly members: ZipMember[];
  readonly #file: ZipFile;
  readonly #byName: Map<string, ZipMember>;

  private constructor(file: ZipFile, members: ZipMember[]) {
    this.#file = file;
    this.members = members;
    this.#byName = new Map(members.map((member) => [member.name.toLowerCase(), member]));
  }

  static async open(bytes: Buffer): Promise<ZipArchive> {
    const file = await yauzl.fromBufferPromise(withoutTrailingBytes(bytes), { decodeStrings: false });
    const members: ZipMember[] = [];
    for await (const entry of file.eachEntry()) members.push(toMember(entry));
    const files = members.filter(({ name }) => !name.endsWith('/'));
    return new ZipArchive(file, files);
  }

  /** Ignores case, as Office does. */
  find(name: string): ZipMember | undefined {
    return this.#byName.get(name.toLowerCase());
  }

  /** Where in the archive the member's packed bytes start. */
  async dataOffset({ entry }: ZipMember): Promise<number> {
    return (await this.#file.readLocalFileHeaderPromise(entry, { minimal: true })).fileDataStart;
  }

  /** The first few kilobytes, which cost no budget. */
  async peek(member: ZipMember): Promise<Buffer> {
    let start = Buffer.alloc(0);
    for await (const chunk of await this.#file.openReadStreamPromise(member.entry)) {
      start = start.length === 0 ? chunk : Buffer.concat([start, chunk]);
      if (start.length >= PEEK_BYTES) break;
    }
    return start;
  }

  /** Counts the whole member against the budget before inflating it, so that a bomb is refused at once. */
  async *stream(member: ZipMember, budget: Budget): AsyncGenerator<Buffer> {
    budget.spend('unpackedBytes', member.size);
    let checksum = 0;
    for await (const chunk of await this.#file.openReadStreamPromise(member.entry)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== member.entry.crc32) throw new Error('A member does not match its checksum.');
  }

  async read(member: ZipMember, budget: Budget): Promise<Buffer> {
    budget.check('unpackedBytes', member.size);
    const content = Buffer.alloc(member.size);
    let length = 0;
    for await (const chunk of this.stream(member, budget)) length += chunk.copy(content, length);
    return content;
  }
}
