import type { Raster } from '../../pictures/raster.ts';

const TYPE = { short: 3, long: 4, rational: 5 };
const ENTRY_BYTES = 12;
/** The header is followed by the resolution, the directory and, from `pixels` on, one strip. */
const AT = { resolution: 8, directory: 16, pixels: 128 };
/** Tesseract takes a lower resolution for a mistake, and guesses. */
const MIN_DPI = 70;

/**
 * A grey page as an uncompressed TIFF. Of the formats that Tesseract reads, this alone
 * is quick to read and to write, and tells the resolution.
 */
export function asTiff({ data, width, height, dpi }: Raster): Buffer {
  const entries: [tag: number, type: number, value: number][] = [
    [256, TYPE.long, width],
    [257, TYPE.long, height],
    [258, TYPE.short, 8], // bits a pixel
    [262, TYPE.short, 1], // zero is black
    [273, TYPE.long, AT.pixels],
    [279, TYPE.long, data.length],
    [282, TYPE.rational, AT.resolution],
    [283, TYPE.rational, AT.resolution],
  ];
  const head = Buffer.alloc(AT.pixels);
  head.write('II*\0');
  head.writeUInt32LE(AT.directory, 4);
  head.writeUInt32LE(dpi ? Math.max(MIN_DPI, dpi) : 0, AT.resolution);
  head.writeUInt32LE(1, AT.resolution + 4);
  head.writeUInt16LE(entries.length, AT.directory);
  for (const [index, [tag, type, value]] of entries.entries()) {
    const at = AT.directory + 2 + index * ENTRY_BYTES;
    head.writeUInt16LE(tag, at);
    head.writeUInt16LE(type, at + 2);
    head.writeUInt32LE(1, at + 4);
    head.writeUInt32LE(value, at + 8);
  }
  return Buffer.concat([head, data]);
}
