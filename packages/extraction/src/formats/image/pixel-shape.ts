const TAG = { xResolution: 282, yResolution: 283 };
const ENTRY_BYTES = 12;
const CLASSIC_TIFF = 42;
/** A fax's pixels are twice as high as wide, or half. Anything far beyond that is a mistake in the file. */
const MAX_RATIO = 4.5;

/** How much higher than wide the pixels of a TIFF's page are. sharp tells only the horizontal resolution. */
export function pixelRatioOfTiff(bytes: Buffer, page: number): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isLittleEndian = bytes[0] === 'I'.charCodeAt(0);
  const short = (at: number) => view.getUint16(at, isLittleEndian);
  const long = (at: number) => view.getUint32(at, isLittleEndian);
  try {
    if (short(2) !== CLASSIC_TIFF) return 1;
    let directory = long(4);
    for (let before = 1; before < page; before++)
      directory = long(directory + 2 + short(directory) * ENTRY_BYTES);
    const entries = Array.from(
      { length: short(directory) },
      (_, index) => directory + 2 + index * ENTRY_BYTES,
    );
    const [across = NaN, down = NaN] = [TAG.xResolution, TAG.yResolution].map((tag) => {
      const entry = entries.find((at) => short(at) === tag);
      return entry && long(long(entry + 8)) / long(long(entry + 8) + 4);
    });
    const ratio = across / down;
    return ratio <= MAX_RATIO && ratio >= 1 / MAX_RATIO ? ratio : 1;
  } catch {
    // An offset lies beyond the file. The decoder will say whether the picture is damaged too.
    return 1;
  }
}
