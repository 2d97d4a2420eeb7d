import { compoundFileKind, kindByContentTypes, zipKind } from './container-kinds.ts';
import { guessMediaType } from './guess.ts';
import { MEDIA_TYPES, type MediaType } from './media-types.ts';
import { isZip } from './signatures.ts';

async function lookInsideZip(bytes: Buffer): Promise<MediaType> {
  const { ZipArchive } = await import('../containers/zip-archive.ts');
  const archive = await ZipArchive.open(bytes);
  const declared = archive.find('mimetype');
  const declaredType = declared?.isReadable ? (await archive.peek(declared)).toString('latin1') : '';
  const names = archive.members.map(({ name }) => name);
  const kind = zipKind(names, declaredType);
  if (kind !== MEDIA_TYPES.zip) return kind;

  // A document of another program is not an archive of the XML files that it is made of.
  if (declaredType.startsWith('application/')) return MEDIA_TYPES.unknown;
  const contentTypes = archive.find('[Content_Types].xml');
  return contentTypes ? kindByContentTypes((await archive.peek(contentTypes)).toString()) : kind;
}

async function lookInsideCompoundFile(bytes: Buffer): Promise<MediaType> {
  const { CompoundFile } = await import('../containers/compound-file.ts');
  const file = new CompoundFile(bytes);
  return compoundFileKind((name) => file.has(name) || file.hasFolder(name));
}

/** The media type by the file's content. It opens containers, so it is for scanned files, in the sandbox. */
export async function detectMediaType(bytes: Buffer, fileName: string | null): Promise<MediaType> {
  const guess = await guessMediaType(bytes, fileName);
  try {
    if (isZip(bytes)) return await lookInsideZip(bytes);
    if (guess === MEDIA_TYPES.compoundFile) return await lookInsideCompoundFile(bytes);
  } catch {
    // The container is damaged. The parser of the guessed type meets the same damage and reports it.
  }
  return guess;
}
