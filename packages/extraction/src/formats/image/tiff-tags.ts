const TAG = { compression: 259, xResolution: 282, yResolution: 283 };
const ENTRY_BYTES = 12;
const CLASSIC_TIFF = 42;
const OLD_STYLE_JPEG = 6;
/** A fax's pixels are twice as high as wide, or half. Anything far beyond that is a mistake in the file. */
const MAX_RATIO = 4.5;

/** What sharp does not tell of a TIFF's page. */
export interface TiffTags {
  /** How much higher than wide its pixels are. */
  pixelRatio: number;
  isOldStyleJpeg: boolean;
}

const ORDINARY: TiffTags = { pixelRatio: 1, isOldStyleJpeg: false };

export function readTiffTags(bytes: Buffer, page: number): TiffTags {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isLittleEndian = bytes[0] === 'I'.charCodeAt(0);
  const short = (at: number) => view.getUint16(at, isLittleEndian);
  const long = (at: number) => view.getUint32(at, isLittleEndian);
  try {
    if (short(2) !== CLASSIC_TIFF) return ORDINARY;
    let directory = long(4);
    for (let before = 1; before < page; before++)
      directory = long(directory + 2 + short(directory) * ENTRY_BYTES);
    const entries = Array.from(
      { length: short(directory) },
      (_, index) => directory + 2 + index * ENTRY_BYTES,
    );
    const entryOf = (tag: number) => entries.find((at) => short(at) === tag);
    const [across = NaN, down = NaN] = [TAG.xResolution, TAG.yResolution]
      .map(entryOf)
      .map((entry) => entry && long(long(entry + 8)) / long(long(entry + 8) + 4));
    const ratio = across / down;
    const compression = entryOf(TAG.compression);
    return {
      pixelRatio: ratio <= MAX_RATIO && ratio >= 1 / MAX_RATIO ? ratio : 1,
      isOldStyleJpeg: compression !== undefined && short(compression + 8) === OLD_STYLE_JPEG,
    };
  } catch {
    // An offset lies beyond the file. The decoder will say whether the picture is damaged too.
    return ORDINARY;
  }
}
