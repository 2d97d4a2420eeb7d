import { ProcessingError } from '@dpq/runtime';
import { ArchiveReader, libarchiveWasm } from 'libarchive-wasm';

export interface PackedFile {
  name: string;
  size: number;
  isEncrypted: boolean;
  /** Gives the next bytes of the file. It works only until the next file is asked for. */
  read(length: number): Buffer;
}

/** As many as clamd looks at in one archive. */
const MAX_FILES = 10_000;

/**
 * This build of libarchive cannot set a locale, and drops the letters of a name that its character set lacks. The name
 * of that character set is a constant in its memory, and is overwritten here. Another build may lay it out otherwise.
 */
export function useUtf8Names(memory: Buffer): void {
  const constant = 'ASCII\0';
  const at = memory.indexOf(constant);
  if (at < 0 || memory.includes(constant, at + 1)) {
    throw new ProcessingError('INTERNAL', 'This build of libarchive-wasm is not the one that DPQ needs.');
  }
  memory.write('UTF-8', at);
}

/** An instance of its own for each archive, because a failure leaves its memory in an unknown state. */
async function open(bytes: Buffer): Promise<ArchiveReader> {
  const libarchive = await libarchiveWasm().catch((cause: unknown) => {
    throw new ProcessingError('INTERNAL', 'libarchive could not be started.', { cause });
  });
  useUtf8Names(Buffer.from(libarchive.module.HEAP8.buffer));
  return new ArchiveReader(libarchive, new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length));
}

function read(reader: ArchiveReader, length: number): Buffer {
  const data = reader.readData(length);
  if (data.length < length) throw new Error('A member is cut off.');
  return Buffer.from(data.buffer, data.byteOffset, data.length);
}

/**
 * The files of a 7z, RAR or tar archive, the last one also when it is compressed. Nothing is unpacked until it is
 * read or passed over. Names are only ever labels, and links are left out.
 */
export async function* packedFiles(bytes: Buffer): AsyncGenerator<PackedFile> {
  const reader = await open(bytes);
  let count = 0;
  for (let entry = reader.nextEntryPointer(); entry; entry = reader.nextEntryPointer()) {
    if (reader.getEntryFiletype(entry) !== 'File') continue;
    if (++count > MAX_FILES) {
      throw new ProcessingError(
        'LIMIT_EXCEEDED',
        `The archive holds more files than the limit of ${MAX_FILES}.`,
      );
    }
    yield {
      name: reader.getEntryPathname(entry).replace(/^\.\//, '') || `file ${count}`,
      size: reader.getEntrySize(entry),
      isEncrypted: reader.isEntryEncrypted(entry),
      read: (length) => read(reader, length),
    };
  }
  const failure = reader.libarchive.error_string(reader.archive);
  if (count === 0 && reader.hasEncryptedData()) {
    throw new ProcessingError(
      'PASSWORD_PROTECTED',
      'The archive is protected by a password. Upload its files, or a copy without the password.',
    );
  }
  if (failure || count === 0) throw new Error(failure || 'The archive lists no file.');
}
