import { listItemAt, type ParagraphRole, roleOfStyle, titleAt } from '../shared/paragraph-styles.ts';
import { boundaries } from './doc-pieces.ts';

/** The formatting of the bytes from `start` up to `end` of the document stream. */
interface Run {
  start: number;
  end: number;
  properties: Buffer;
}

export interface ParagraphFormat {
  role: ParagraphRole | undefined;
  tableDepth: number;
  startsPage: boolean;
  endsInnerCell: boolean;
  endsRow: boolean;
}

const PROPERTY = {
  deleted: 0x0800,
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
  tableLayout: 0xd608,
};
/** Operand sizes by the top three bits of a property's code. With 0, the operand starts with its own length. */
const OPERAND_BYTES = [1, 1, 2, 4, 2, 2, 0, 3];
const PAGE_BYTES = 512;
const BODY_OUTLINE_LEVEL = 9;
const BUILT_IN_STYLES: Partial<Record<number, ParagraphRole>> = {
  34: { type: 'FigureCaption' },
  62: titleAt(1),
  74: titleAt(2),
};

function propertyValues(list: Buffer): Map<number, number> {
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

function* runsOf(stream: Buffer, pageList: Buffer, kind: 'paragraphs' | 'characters'): Generator<Run> {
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

function runAt(runs: Run[], offset: number): Run | undefined {
  let [low, high] = [0, runs.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((runs[middle]?.end ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  const run = runs[low];
  return run && run.start <= offset ? run : undefined;
}

function styleRoles(sheet: Buffer): (ParagraphRole | undefined)[] {
  const roles: (ParagraphRole | undefined)[] = [];
  if (sheet.length < 6) return roles;
  const nameAt = sheet.readUInt16LE(4) + 2;
  for (let at = 2 + sheet.readUInt16LE(0); at + 2 <= sheet.length; at += 2 + sheet.readUInt16LE(at)) {
    const style = sheet.subarray(at + 2, at + 2 + sheet.readUInt16LE(at));
    const builtIn = style.length >= 2 ? style.readUInt16LE(0) & 0xfff : 0;
    const [name = ''] = style.toString('utf16le', nameAt).split('\0', 1);
    const isHeading = builtIn >= 1 && builtIn <= 9;
    roles.push(isHeading ? titleAt(builtIn) : (BUILT_IN_STYLES[builtIn] ?? roleOfStyle(name)));
  }
  return roles;
}

/** The little of a Word 97 file's formatting that bears on its text: headings, lists, tables and deletions. */
export class DocFormatting {
  readonly #data: Buffer;
  readonly #styles: (ParagraphRole | undefined)[];
  readonly #paragraphs: Run[];
  readonly #deletions: Run[] = [];

  constructor(stream: Buffer, data: Buffer, lists: Record<'styles' | 'paragraphs' | 'characters', Buffer>) {
    this.#data = data;
    this.#styles = styleRoles(lists.styles);
    this.#paragraphs = [...runsOf(stream, lists.paragraphs, 'paragraphs')];
    for (const run of runsOf(stream, lists.characters, 'characters')) {
      if ((propertyValues(run.properties).get(PROPERTY.deleted) ?? 0) & 1) this.#deletions.push(run);
    }
  }

  get hasPageStarts(): boolean {
    return this.#paragraphs.some(({ start }) => this.paragraphAt(start).startsPage);
  }

  isDeleted(offset: number): boolean {
    return runAt(this.#deletions, offset) !== undefined;
  }

  /** The formatting of the paragraph whose end mark is stored at `offset`. */
  paragraphAt(offset: number): ParagraphFormat {
    const properties = runAt(this.#paragraphs, offset)?.properties ?? Buffer.alloc(2);
    let values = propertyValues(properties.subarray(2));
    const elsewhere = values.get(PROPERTY.storedElsewhere) ?? Infinity;
    if (elsewhere + 2 <= this.#data.length) {
      values = propertyValues(
        this.#data.subarray(elsewhere + 2, elsewhere + 2 + this.#data.readUInt16LE(elsewhere)),
      );
    }
    let role = properties.length >= 2 ? this.#styles[properties.readUInt16LE(0)] : undefined;
    const outlineLevel = values.get(PROPERTY.outlineLevel) ?? BODY_OUTLINE_LEVEL;
    if (outlineLevel < BODY_OUTLINE_LEVEL) role = titleAt(outlineLevel + 1);
    if (values.get(PROPERTY.list)) role ??= listItemAt((values.get(PROPERTY.listLevel) ?? 0) + 1);
    return {
      role,
      tableDepth: values.get(PROPERTY.tableDepth) ?? values.get(PROPERTY.inTable) ?? 0,
      startsPage: Boolean(values.get(PROPERTY.startsPage)),
      endsInnerCell: Boolean(values.get(PROPERTY.endsInnerCell)),
      endsRow: Boolean(values.get(PROPERTY.endsRow) || values.get(PROPERTY.endsInnerRow)),
    };
  }
}
