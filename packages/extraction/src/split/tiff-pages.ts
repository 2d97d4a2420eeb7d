// A TIFF is a chain of directories, one for each page, whose entries point at the compressed picture. Copying
// these keeps each page's size, resolution and compression, which sharp cannot: it writes pages of one size only.
import { ProcessingError } from '@dpq/runtime';
import type { PageRange } from './page-range.ts';

/** In bytes, by the number of a field type. Pointers to further directories have 0, and are not copied. */
const TYPE_SIZES = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 0, 0, 0, 8, 8];
const LONG = 4;
const BIG_TIFF = 43;
/** The tags that point at data, each with the tag that holds the lengths: strips, tiles, and an old-style JPEG. */
const LENGTH_TAGS: Record<number, number> = { 273: 279, 324: 325, 513: 514 };
/** Free space, page numbers, and the directories of thumbnails, EXIF and GPS. */
const DROPPED_TAGS = [288, 289, 297, 330, 34665, 34853];
/** The tables of an old-style JPEG, which state no length. A Huffman table has at most 16 counts and 256 values. */
const TABLE_LENGTHS: Record<number, number> = { 519: 64, 520: 272, 521: 272 };

interface Entry {
  tag: number;
  type: number;
  count: number;
  value: Buffer;
}

const damaged = (): ProcessingError =>
  new ProcessingError('CORRUPT_FILE', 'The TIFF is damaged, so its pages cannot be copied.');

/** The byte order of a file, and the width of its offsets: four bytes, or eight in a BigTIFF. */
function layoutOf(bytes: Buffer) {
  const ordered = (field: Buffer): Buffer => (bytes[0] === 0x49 ? Buffer.from(field).reverse() : field);
  const decode = (field: Buffer): number => ordered(field).reduce((value, byte) => value * 256 + byte, 0);
  const encode = (value: number, size: number): Buffer =>
    ordered(Buffer.from(value.toString(16).padStart(2 * size, '0'), 'hex'));
  const isBig = decode(bytes.subarray(2, 4)) === BIG_TIFF;
  return { decode, encode, width: isBig ? 8 : 4, countWidth: isBig ? 8 : 2 };
}

function slice(bytes: Buffer, start: number, length: number): Buffer {
  if (!(start + length <= bytes.length)) throw damaged();
  return bytes.subarray(start, start + length);
}

function readDirectories(bytes: Buffer, [first, last]: PageRange): Entry[][] {
  const { decode, width, countWidth } = layoutOf(bytes);
  const numberAt = (start: number, size: number): number => decode(slice(bytes, start, size));
  function readEntry(at: number): Entry[] {
    const [tag, type, count] = [numberAt(at, 2), numberAt(at + 2, 2), numberAt(at + 4, width)];
    const size = count * (TYPE_SIZES[type] ?? 0);
    if (size === 0 || DROPPED_TAGS.includes(tag)) return [];
    const start = size <= width ? at + 4 + width : numberAt(at + 4 + width, width);
    return [{ tag, type, count, value: slice(bytes, start, size) }];
  }

  const directories: Entry[][] = [];
  const entrySize = 4 + 2 * width;
  for (let page = 1, at = numberAt(width, width); page <= last; page++) {
    if (at === 0) throw damaged();
    const [start, length] = [at + countWidth, numberAt(at, countWidth)];
    at = numberAt(start + length * entrySize, width);
    if (page >= first)
      directories.push(Array.from({ length }, (_, index) => start + index * entrySize).flatMap(readEntry));
  }
  return directories;
}

export function copyTiffPages(bytes: Buffer, range: PageRange): Buffer {
  const { decode, encode, width, countWidth } = layoutOf(bytes);
  const pieces: Buffer[] = [];
  let size = 0;
  /** Gives the offset of the piece, which has to be even. */
  function append(piece: Buffer): number {
    if (size % 2 === 1) {
      pieces.push(Buffer.alloc(1));
      size += 1;
    }
    pieces.push(piece);
    size += piece.length;
    return size - piece.length;
  }
  const numbersOf = ({ type, count, value }: Entry): number[] =>
    Array.from({ length: count }, (_, index) =>
      decode(slice(value, index * TYPE_SIZES[type]!, TYPE_SIZES[type]!)),
    );

  /** Copies what an entry points at, and points it at the copy. */
  function withData(entry: Entry, directory: Entry[]): Entry {
    if (!(entry.tag in LENGTH_TAGS || entry.tag in TABLE_LENGTHS)) return entry;
    const stated = directory.find(({ tag }) => tag === LENGTH_TAGS[entry.tag]);
    const lengths = stated ? numbersOf(stated) : [];
    const offsets = numbersOf(entry).map((start, index) => {
      const length = lengths[index] ?? Math.min(TABLE_LENGTHS[entry.tag] ?? NaN, bytes.length - start);
      return encode(append(slice(bytes, start, length)), 4);
    });
    return { ...entry, type: LONG, value: Buffer.concat(offsets) };
  }

  function writeEntry({ tag, type, count, value }: Entry): Buffer {
    const inline = value.length <= width ? value : encode(append(value), width);
    return Buffer.concat([encode(tag, 2), encode(type, 2), encode(count, width), inline], 4 + 2 * width);
  }

  // The header and each directory end with the offset of the next directory.
  let previous = Buffer.concat([slice(bytes, 0, width)], 2 * width);
  append(previous);
  for (const directory of readDirectories(bytes, range)) {
    const entries = directory.map((entry) => writeEntry(withData(entry, directory)));
    const written = Buffer.concat([encode(entries.length, countWidth), ...entries, Buffer.alloc(width)]);
    encode(append(written), width).copy(previous, previous.length - width);
    previous = written;
  }
  return Buffer.concat(pieces);
}
