import { CompoundFile } from '../../containers/compound-file.ts';
import { decodeText } from '../../decoding/decode-text.ts';
import { compoundFileKind } from '../../detect/container-kinds.ts';
import { MEDIA_TYPES } from '../../detect/media-types.ts';
import { typeBySignature } from '../../detect/signatures.ts';
import type { ParseContext } from '../../format.ts';

const PACKAGED_FILE = '\x01Ole10Native';
const EMBEDDED = 0x30000;
/** Where Acrobat, Office since 2007 and LibreOffice put a whole file. */
const FILE_STREAMS = ['CONTENTS', 'Package', 'package_stream'];

interface EmbeddedFile {
  bytes: Buffer;
  name?: string;
}

/** A file that was dragged into a document: its name, two paths, its size and its bytes. */
export function unpackage(stream: Buffer): EmbeddedFile | undefined {
  const nameEnd = stream.indexOf(0, 6);
  const pathLengthAt = stream.indexOf(0, nameEnd + 1) + 5;
  // Old programs keep their own data in a stream of this name.
  if (pathLengthAt + 4 > stream.length || stream.readUInt32LE(pathLengthAt - 4) !== EMBEDDED)
    return undefined;
  const start = pathLengthAt + 4 + stream.readUInt32LE(pathLengthAt) + 4;
  return {
    name: decodeText(stream.subarray(6, nameEnd)),
    bytes: stream.subarray(start, start + stream.readUInt32LE(start - 4)),
  };
}

/** Gives nothing for the private data of other programs, such as a formula or a drawing. */
async function fileOf(object: Buffer): Promise<EmbeddedFile | undefined> {
  if ((await typeBySignature(object)) !== MEDIA_TYPES.compoundFile) return { bytes: object };
  try {
    const file = new CompoundFile(object);
    // A whole file comes first, because WPS Office puts it beside the empty streams of an old document.
    const streams = FILE_STREAMS.filter((name) => file.has(name)).map((name) => file.stream(name));
    for (const bytes of streams) if (await typeBySignature(bytes)) return { bytes };
    if (compoundFileKind((name) => file.has(name) || file.hasFolder(name)) !== MEDIA_TYPES.compoundFile)
      return { bytes: object };
    return file.has(PACKAGED_FILE) ? unpackage(file.stream(PACKAGED_FILE)) : undefined;
  } catch {
    // The object is damaged. Parsing it as a nested file fails too, which lists it as unread.
    return { bytes: object };
  }
}

/** Parses the file that an object embedded in an Office document holds. */
export async function parseObject(object: Buffer, name: string, context: ParseContext): Promise<void> {
  const file = await fileOf(object);
  if (file) await context.parseNested(file.bytes, file.name || name);
}

/** For formats in which objects have no names. */
export async function parseObjects(objects: Iterable<Buffer>, context: ParseContext): Promise<void> {
  let count = 0;
  for (const object of objects) {
    context.budget.spend('unpackedBytes', object.length);
    await parseObject(object, `object ${++count}`, context);
  }
}
