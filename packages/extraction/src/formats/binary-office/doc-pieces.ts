import { decodeCodePage } from '../../decoding/code-pages.ts';
import { decodeUtf16 } from '../../decoding/utf16.ts';

/** A stretch of the text that is stored in one place and one encoding. */
export interface Piece {
  /** The position of its first character within the whole text. */
  position: number;
  /** The offset of its first byte within the document stream. */
  offset: number;
  bytesPerCharacter: 1 | 2;
  text: string;
}

const FORMATTING_BLOCK = 1;
const COMPRESSED = 0x40000000;

/** Word's lists start with one more boundary than they have entries; the entries follow. */
export function boundaries(list: Buffer, entryBytes: number): number[] {
  const count = Math.floor((list.length + entryBytes) / (4 + entryBytes));
  return list.length === 0 ? [] : Array.from({ length: count }, (_, index) => list.readUInt32LE(4 * index));
}

/** The text in reading order, which after a fast save is not the order in the file. */
export function* readPieces(
  stream: Buffer,
  pieceTable: Buffer,
  decodeNarrow?: (bytes: Buffer) => string,
): Generator<Piece> {
  let at = 0;
  while (pieceTable[at] === FORMATTING_BLOCK) at += 3 + pieceTable.readUInt16LE(at + 1);
  const list = pieceTable.subarray(at + 5, at + 5 + pieceTable.readUInt32LE(at + 1));
  const positions = boundaries(list, 8);
  for (const [index, position] of positions.slice(0, -1).entries()) {
    const length = (positions[index + 1] ?? position) - position;
    const stored = list.readUInt32LE(4 * positions.length + 8 * index + 2);
    const isCompressed = (stored & COMPRESSED) !== 0;
    const offset = isCompressed ? (stored - COMPRESSED) / 2 : stored;
    const bytesPerCharacter = isCompressed || decodeNarrow ? 1 : 2;
    const bytes = stream.subarray(offset, offset + length * bytesPerCharacter);
    const text = decodeNarrow?.(bytes) ?? (isCompressed ? decodeCodePage(bytes, 1252) : decodeUtf16(bytes));
    yield { position, offset, bytesPerCharacter, text };
  }
}
