import { decodeUtf16 } from '../../decoding/utf16.ts';
import type { ListLevel } from '../shared/list-counter.ts';
import { newList, type Numbering, numberingOf, numeralsOf, type WordList } from '../shared/word-lists.ts';

const BYTES = { definition: 28, level: 28, list: 16, override: 8 };
const FLAG = { oneLevel: 0x01, legal: 0x04, restarts: 0x10, hasLevel: 0x20 };
const LEVELS = 9;

/** Reads the levels that follow one another from `start` on. */
class Cursor {
  readonly #bytes: Buffer;
  at: number;

  constructor(bytes: Buffer, start: number) {
    this.#bytes = bytes;
    this.at = start;
  }

  level(): ListLevel {
    const [bytes, at] = [this.#bytes, this.at];
    const patternAt = at + BYTES.level + bytes.readUInt8(at + 24) + bytes.readUInt8(at + 25) + 2;
    this.at = patternAt + 2 * bytes.readUInt16LE(patternAt - 2);
    // The characters 0 to 8 stand for the numbers of the levels.
    const pattern = Array.from(decodeUtf16(bytes.subarray(patternAt, this.at)), (character) =>
      character.charCodeAt(0) < LEVELS ? `%${character.charCodeAt(0) + 1}` : character,
    ).join('');
    return {
      start: bytes.readInt32LE(at),
      numerals: numeralsOf(bytes[at + 4]),
      isLegal: (bytes[at + 5]! & FLAG.legal) !== 0,
      pattern,
    };
  }
}

function readDefinitions(bytes: Buffer): Map<number, WordList> {
  const definitions = new Map<number, WordList>();
  const end = 2 + bytes.readUInt16LE(0) * BYTES.definition;
  const cursor = new Cursor(bytes, end);
  for (let at = 2; at < end; at += BYTES.definition) {
    const length = bytes.readUInt8(at + 26) & FLAG.oneLevel ? 1 : LEVELS;
    definitions.set(bytes.readUInt32LE(at), {
      ...newList(),
      levels: Array.from({ length }, () => cursor.level()),
    });
  }
  return definitions;
}

function* readLists(bytes: Buffer, definitions: Map<number, WordList>): Generator<WordList> {
  const end = 4 + bytes.readUInt32LE(0) * BYTES.list;
  const cursor = new Cursor(bytes, end);
  for (let at = 4; at < end; at += BYTES.list) {
    const list = newList(definitions.get(bytes.readUInt32LE(at)));
    cursor.at += 4;
    for (let left = bytes.readUInt8(at + 12); left > 0; left--) {
      const [start, flags] = [bytes.readInt32LE(cursor.at), bytes.readUInt8(cursor.at + 4)];
      cursor.at += BYTES.override;
      const level = flags & FLAG.hasLevel ? cursor.level() : undefined;
      if (level) list.levels[flags & 0xf] = level;
      if (flags & FLAG.restarts) list.restarts.set((flags & 0xf) + 1, level?.start ?? start);
    }
    yield list;
  }
}

/** The lists of a Word 97 file, numbered from 1. `definitions` runs to the end of its stream, since its levels follow it. */
export function readDocNumbering(definitions: Buffer, lists: Buffer): Numbering {
  const byId = new Map<string | undefined, WordList>();
  try {
    for (const list of readLists(lists, readDefinitions(definitions))) byId.set(String(byId.size + 1), list);
  } catch {
    // The file has no lists, or damaged ones. Their paragraphs are read without numbers.
  }
  return numberingOf(byId);
}
