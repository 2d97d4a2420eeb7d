import { PDFHexString } from 'pdf-lib';
import type { Metadata, Sharp } from 'sharp';
import type { Raster } from '../pictures/raster.ts';
import { edit } from '../pictures/sharp.ts';

type Entry = string | number | boolean | PDFHexString | Entry[] | { [key: string]: Entry };

/** A picture's compressed pixels, and the entries that tell a PDF viewer how to read them. */
export interface ImageStream {
  data: Buffer;
  entries: Record<string, Entry>;
}

const JPEG_QUALITIES = [85, 70, 55, 40];
const PNG = { colour: 2, palette: 3, firstChunk: 8, rowFilters: 15 };
const TIFF_TAG = { stripOffsets: 273, stripByteCounts: 279 };

const colourSpaceOf = (channels: number) => (channels === 1 ? 'DeviceGray' : 'DeviceRGB');

export function jpegStream(
  data: Buffer,
  size: Pick<Metadata, 'width' | 'height'>,
  channels: number,
): ImageStream {
  const entries = { Width: size.width, Height: size.height, BitsPerComponent: 8, Filter: 'DCTDecode' };
  return { data, entries: { ...entries, ColorSpace: colourSpaceOf(channels) } };
}

/** A PDF reads the rows of a PNG as they are, if they are neither interlaced nor transparent. */
export function pngStream(png: Buffer): ImageStream {
  const chunks: { type: string; body: Buffer }[] = [];
  for (let at = PNG.firstChunk; at + 8 <= png.length; at += 12 + png.readUInt32BE(at)) {
    const body = png.subarray(at + 8, at + 8 + png.readUInt32BE(at));
    chunks.push({ type: png.toString('latin1', at + 4, at + 8), body });
  }
  const bodyOf = (name: string) =>
    Buffer.concat(chunks.flatMap(({ type, body }) => (type === name ? [body] : [])));
  const [header, palette] = [bodyOf('IHDR'), bodyOf('PLTE')];
  const [width, height, bits, kind] = [header.readUInt32BE(0), header.readUInt32BE(4), header[8]!, header[9]];
  const channels = kind === PNG.colour ? 3 : 1;
  return {
    data: bodyOf('IDAT'),
    entries: {
      Width: width,
      Height: height,
      BitsPerComponent: bits,
      ColorSpace:
        kind === PNG.palette
          ? ['Indexed', 'DeviceRGB', palette.length / 3 - 1, PDFHexString.of(palette.toString('hex'))]
          : colourSpaceOf(channels),
      Filter: 'FlateDecode',
      DecodeParms: { Predictor: PNG.rowFilters, Colors: channels, BitsPerComponent: bits, Columns: width },
    },
  };
}

/** Black and white in the coding of a fax, which sharp writes as the only strip of a TIFF. */
async function faxStream(picture: Sharp, { width, height }: Raster): Promise<ImageStream> {
  const options = { compression: 'ccittfax4', bitdepth: 1, miniswhite: true, tileHeight: height } as const;
  const tiff = await picture.toColourspace('b-w').tiff(options).toBuffer();
  const directory = tiff.readUInt32LE(4);
  const fields = Array.from(
    { length: tiff.readUInt16LE(directory) },
    (_, index) => directory + 2 + 12 * index,
  );
  const valueOf = (tag: number) => tiff.readUInt32LE(fields.find((at) => tiff.readUInt16LE(at) === tag)! + 8);
  const start = valueOf(TIFF_TAG.stripOffsets);
  return {
    data: tiff.subarray(start, start + valueOf(TIFF_TAG.stripByteCounts)),
    entries: {
      Width: width,
      Height: height,
      BitsPerComponent: 1,
      ColorSpace: 'DeviceGray',
      Filter: 'CCITTFaxDecode',
      DecodeParms: { K: -1, Columns: width, Rows: height },
    },
  };
}

function isGrey({ data, channels }: Raster): boolean {
  for (let at = 0; channels > 1 && at < data.length; at += channels) {
    if (data[at] !== data[at + 1] || data[at] !== data[at + 2]) return false;
  }
  return true;
}

/**
 * Compresses pixels into about `room` bytes. A picture that was stored without loss stays so where that fits,
 * and any other becomes a JPEG of the best quality that fits.
 */
export async function compress(raster: Raster, room: number, wasLossless: boolean): Promise<ImageStream> {
  const channels = isGrey(raster) ? 1 : 3;
  const picture = () =>
    edit(raster)
      .removeAlpha()
      .toColourspace(channels === 1 ? 'b-w' : 'srgb');
  const tried: ImageStream[] = [];
  const fits = (stream: ImageStream) => tried.push(stream) > 0 && stream.data.length <= room;
  const smallest = () => tried.reduce((best, next) => (next.data.length < best.data.length ? next : best));

  if (channels === 1 && raster.data.every((value) => value === 0 || value === 255)) {
    // Dithering defeats the coding of a fax.
    if (!fits(await faxStream(picture(), raster)))
      fits(pngStream(await picture().png({ colours: 2 }).toBuffer()));
    return smallest();
  }
  if (wasLossless && fits(pngStream(await picture().png({ compressionLevel: 9 }).toBuffer())))
    return smallest();
  for (const quality of JPEG_QUALITIES) {
    if (fits(jpegStream(await picture().jpeg({ quality }).toBuffer(), raster, channels))) break;
  }
  return smallest();
}
