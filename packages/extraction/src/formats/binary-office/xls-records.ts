import { decodeCodePage } from '../../decoding/code-pages.ts';
import { decodeUtf16 } from '../../decoding/utf16.ts';

const CONTINUATION = 0x3c;
const FIRST_CHART_RECORD = 0x1000;
const STRING_FLAG = { wide: 1, phonetic: 4, formatted: 8 };

/** A record of a workbook with its continuations, and a cursor that reads across them. */
export class XlsRecord {
  readonly type: number;
  readonly data: Buffer;
  readonly parts: Buffer[];
  #part = 0;
  #at = 0;

  constructor(type: number, parts: [Buffer, ...Buffer[]]) {
    this.type = type;
    this.data = parts[0];
    this.parts = parts;
  }

  get isOfChart(): boolean {
    return this.type >= FIRST_CHART_RECORD;
  }

  get hasMore(): boolean {
    return this.#rest().length > 0;
  }

  skip(bytes: number): this {
    for (let left = bytes; left > 0 && this.hasMore;) {
      const step = Math.min(left, this.#rest().length);
      this.#at += step;
      left -= step;
    }
    return this;
  }

  integer(bytes: number): number {
    const value = this.#rest().readUIntLE(0, bytes);
    this.#at += bytes;
    return value;
  }

  /** A string whose length takes `lengthBytes`. Only workbooks from before Excel 97 have a code page. */
  string(lengthBytes: number, codePage?: number): string {
    const length = this.integer(lengthBytes);
    if (codePage === undefined) return this.characters(length);
    const bytes = this.#rest().subarray(0, length);
    this.skip(length);
    return decodeCodePage(bytes, codePage);
  }

  /** Flags and characters. Each continuation starts with new flags, and may change the characters' width. */
  characters(length: number): string {
    if (!this.hasMore) return '';
    let flags = this.integer(1);
    const formatBytes = flags & STRING_FLAG.formatted ? 4 * this.integer(2) : 0;
    const phoneticBytes = flags & STRING_FLAG.phonetic ? this.integer(4) : 0;
    let text = '';
    while (text.length < length && this.hasMore) {
      if (this.#at === 0) flags = this.integer(1);
      const isWide = flags & STRING_FLAG.wide;
      const part = this.parts[this.#part] ?? this.data;
      const bytes = part.subarray(this.#at, this.#at + (length - text.length) * (isWide ? 2 : 1));
      text += isWide ? decodeUtf16(bytes) : bytes.toString('latin1');
      this.#at += bytes.length;
    }
    this.skip(formatBytes + phoneticBytes);
    return text;
  }

  /** What is left of the current part, after moving on from one that has been read. */
  #rest(): Buffer {
    while (this.#at >= (this.parts[this.#part]?.length ?? Infinity)) {
      this.#part += 1;
      this.#at = 0;
    }
    return this.parts[this.#part]?.subarray(this.#at) ?? Buffer.alloc(0);
  }
}

export function* xlsRecords(stream: Buffer): Generator<XlsRecord> {
  let at = 0;
  const typeAhead = () => (at + 4 <= stream.length ? stream.readUInt16LE(at) : undefined);
  const take = () => stream.subarray(at + 4, (at += 4 + stream.readUInt16LE(at + 2)));
  for (let type = typeAhead(); type !== undefined; type = typeAhead()) {
    const parts: [Buffer, ...Buffer[]] = [take()];
    while (typeAhead() === CONTINUATION) parts.push(take());
    yield new XlsRecord(type, parts);
  }
}
