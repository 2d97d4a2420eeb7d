import { boundaries } from './doc-pieces.ts';

/** The formatting of the bytes from `start` up to `end` of the document stream. */
export interface Run {
  start: number;
  end: number;
  properties: Buffer;
}

export const PROPERTY = {
  deleted: 0x0800,
  isFieldData: 0x0806,
  startsPage: 0x2407,
  inTable: 0x2416,
  endsRow: 0x2417,
  endsInnerCell: 0x244b,
  endsInnerRow: 0x244c,
  listLevel: 0x260a,
  outlineLevel: 0x2640,
  list: 0x460b,
  storedElsewhere: 0x6646,
  tableDepth: 0x6649,
  dataLocation: 0x6a03,
  symbol: 0x6a09,
  tableLayout: 0xd608,
};
/** Operand sizes by the top three bits of a property's code. With 0, the operand starts with its own length. */
const OPERAND_BYTES = [1, 1, 2, 4, 2, 2, 0, 3];
const PAGE_BYTES = 512;

export function propertyValues(list: Buffer): Map<number, number> {
  const values = new Map<number, number>();
  for (let at = 2; at < list.length; at += 2) {
    const code = list.readUInt16LE(at - 2);
    const size = OPERAND_BYTES[code >> 13] ?? 0;
    if (size > 0 && at + size <= list.length) values.set(code, list.readUIntLE(at, size));
    const highByte = code === PROPERTY.tableLayout ? (list[at + 1] ?? 0) : 0;
    at += size || 1 + (list[at] ?? 0) + 256 * highByte;
  }
  return values;
}

export function* runsOf(stream: Buffer, pageList: Buffer, kind: 'paragraphs' | 'characters'): Generator<Run> {
  const count = boundaries(pageList, 4).length;
  const numbers = new Set<number>();
  for (let at = 4 * count; at + 4 <= pageList.length; at += 4)
    numbers.add(pageList.readUInt32LE(at) & 0x3fffff);
  for (const number of numbers) {
    const page = stream.subarray(number * PAGE_BYTES, (number + 1) * PAGE_BYTES);
    const runCount = page[PAGE_BYTES - 1] ?? 0;
    for (let index = 0; index < runCount; index += 1) {
      let at = 2 * (page[4 * (runCount + 1) + index * (kind === 'paragraphs' ? 13 : 1)] ?? 0);
      if (at === 0) continue;
      let size = page[at++] ?? 0;
      if (kind === 'paragraphs') size = size === 0 ? 2 * (page[at++] ?? 0) : 2 * size - 1;
      const properties = page.subarray(at, at + size);
      yield { start: page.readUInt32LE(4 * index), end: page.readUInt32LE(4 * index + 4), properties };
    }
  }
}

export function runAt(runs: Run[], offset: number): Run | undefined {
  let [low, high] = [0, runs.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((runs[middle]?.end ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  const run = runs[low];
  return run && run.start <= offset ? run : undefined;
}
