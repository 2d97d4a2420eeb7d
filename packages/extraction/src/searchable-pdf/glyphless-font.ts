import { type PDFContext, type PDFRef, PDFString } from 'pdf-lib';

/** In thousandths of the type size. Every character has the same box. */
export const GLYPH = { width: 500, ascent: 800, descent: 200 };

const NAME = 'GlyphLessFont';
/** The most entries that one block of a character map may have. */
const MAP_BLOCK = 100;

function int16s(...values: number[]): Buffer {
  const bytes = Buffer.alloc(2 * values.length);
  for (const [index, value] of values.entries()) bytes.writeUInt16BE(value & 0xffff, 2 * index);
  return bytes;
}

const zeros = (count: number) => Array<number>(count).fill(0);
const int32 = (value: number) => [value >>> 16, value];

/** The tables that a PDF viewer needs of a TrueType font, in the order of their tags. */
function fontTables(): Record<string, Buffer> {
  const { width, ascent, descent } = GLYPH;
  const bounds = [0, -descent, width, ascent];
  // The glyph is one diagonal. It has a size, without which PDFium skips the text, and covers nothing.
  const glyph = int16s(1, ...bounds, 1, 0, 0x0101, 0, width, -descent, ascent + descent);
  return {
    glyf: glyph,
    head: int16s(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, 1000, ...zeros(8), ...bounds, 0, 3, 2, 0, 0),
    hhea: int16s(1, 0, ascent, -descent, 0, width, 0, 0, width, 1, ...zeros(7), 2),
    hmtx: int16s(width, 0, width, 0),
    loca: int16s(0, 0, glyph.length / 2),
    maxp: int16s(1, 0, 2, 2, 1, 0, 0, 1, ...zeros(8)),
  };
}

function checksum(table: Buffer): number {
  let sum = 0;
  for (let at = 0; at < table.length; at += 4) sum = (sum + table.readUInt32BE(at)) >>> 0;
  return sum;
}

function trueTypeFile(): Buffer {
  const tables = Object.entries(fontTables());
  const directory = [int16s(1, 0, tables.length, 64, 2, 16 * tables.length - 64)];
  const bodies: Buffer[] = [];
  let offset = 12 + 16 * tables.length;
  for (const [tag, table] of tables) {
    const padded = Buffer.concat([table], 4 * Math.ceil(table.length / 4));
    directory.push(Buffer.from(tag), int16s(...[checksum(padded), offset, table.length].flatMap(int32)));
    bodies.push(padded);
    offset += padded.length;
  }
  return Buffer.concat([...directory, ...bodies]);
}

const hexCode = (code: number) => code.toString(16).padStart(4, '0');

function unicodeMap(codes: Map<string, number>): string {
  const entries = [...codes].map(
    ([character, code]) =>
      `<${hexCode(code)}> <${Buffer.from(character, 'utf16le').swap16().toString('hex')}>`,
  );
  const lines = [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <0000> <ffff> endcodespacerange',
  ];
  for (let start = 0; start < entries.length; start += MAP_BLOCK) {
    const block = entries.slice(start, start + MAP_BLOCK);
    lines.push(`${block.length} beginbfchar`, ...block, 'endbfchar');
  }
  return [...lines, 'endcmap CMapName currentdict /CMap defineresource pop end end'].join('\n');
}

/** A font for invisible text in any script. It draws nothing, and only says which character each code means. */
export class GlyphlessFont {
  readonly ref: PDFRef;
  readonly #context: PDFContext;
  readonly #codes = new Map<string, number>();

  constructor(context: PDFContext) {
    this.#context = context;
    this.ref = context.nextRef();
  }

  /** Gives a hexadecimal string, in which no character of the text can be taken for an operator. */
  encode(characters: readonly string[]): string {
    for (const character of characters) {
      if (!this.#codes.has(character)) this.#codes.set(character, this.#codes.size + 1);
    }
    return `<${characters.map((character) => hexCode(this.#codes.get(character)!)).join('')}>`;
  }

  /** Call it once all text has been encoded. */
  embed(): void {
    const context = this.#context;
    const stream = (content: Buffer | string, entries = {}) =>
      context.register(context.flateStream(content, entries));
    const file = trueTypeFile();
    const descriptor = context.obj({
      Type: 'FontDescriptor',
      FontName: NAME,
      Flags: 5,
      FontBBox: [0, -GLYPH.descent, GLYPH.width, GLYPH.ascent],
      ItalicAngle: 0,
      Ascent: GLYPH.ascent,
      Descent: -GLYPH.descent,
      CapHeight: GLYPH.ascent,
      StemV: 80,
      FontFile2: stream(file, { Length1: file.length }),
    });
    const glyphs = context.obj({
      Type: 'Font',
      Subtype: 'CIDFontType2',
      BaseFont: NAME,
      CIDSystemInfo: { Registry: PDFString.of('Adobe'), Ordering: PDFString.of('Identity'), Supplement: 0 },
      FontDescriptor: context.register(descriptor),
      DW: GLYPH.width,
      CIDToGIDMap: stream(Buffer.alloc(2 * (this.#codes.size + 1), int16s(1))),
    });
    const font = context.obj({
      Type: 'Font',
      Subtype: 'Type0',
      BaseFont: NAME,
      Encoding: 'Identity-H',
      DescendantFonts: [context.register(glyphs)],
      ToUnicode: stream(unicodeMap(this.#codes)),
    });
    context.assign(this.ref, font);
  }
}
