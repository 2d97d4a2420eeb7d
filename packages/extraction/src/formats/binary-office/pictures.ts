import { CompoundFile } from '../../containers/compound-file.ts';
import { typeBySignature } from '../../detect/signatures.ts';
import { type FindPictures, numbered } from '../shared/with-pictures.ts';

/** The types of the drawing records that hold a JPEG, a PNG, a TIFF and a JPEG in CMYK. */
const PICTURE_RECORDS = new Set([0xf01d, 0xf01e, 0xf029, 0xf02a]);
const HIGH_BYTE_OF_TYPE = 0xf0;
const HEADER_BYTES = 8;
const ID_BYTES = 16;

/**
 * Word, Excel and PowerPoint each index their pictures in another way, but store them in the same record.
 * That is found by its type, followed by the signature of a picture.
 */
async function picturesIn(stream: Buffer): Promise<Buffer[]> {
  const pictures: Buffer[] = [];
  for (let at = 3; (at = stream.indexOf(HIGH_BYTE_OF_TYPE, at)) >= 0; at += 1) {
    const record = at - 3;
    if (record + HEADER_BYTES > stream.length || !PICTURE_RECORDS.has(stream.readUInt16LE(record + 2)))
      continue;
    const ids = stream.readUInt16LE(record) & 0x10 ? 2 : 1;
    const end = record + HEADER_BYTES + stream.readUInt32LE(record + 4);
    const picture = stream.subarray(record + HEADER_BYTES + ids * ID_BYTES + 1, end);
    if (!(await typeBySignature(picture))?.startsWith('image/')) continue;
    pictures.push(picture);
    at = end;
  }
  return pictures;
}

/** Finds the pictures in those of the named streams that a file has. `unwrap` gives a stream's drawings. */
export function picturesOfStreams(names: string[], unwrap = (stream: Buffer) => stream): FindPictures {
  return async (bytes) => {
    const file = new CompoundFile(bytes);
    const streams = names.filter((name) => file.isWhole(name)).map((name) => unwrap(file.stream(name)));
    return numbered((await Promise.all(streams.map(picturesIn))).flat());
  };
}
