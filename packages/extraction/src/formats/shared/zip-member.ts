import { ProcessingError } from '@dpq/runtime';
import type { ZipArchive, ZipMember } from '../../containers/zip-archive.ts';
import { mayHoldFiles } from '../../detect/container-kinds.ts';
import { guessMediaType } from '../../detect/guess.ts';
import { MEDIA_TYPES } from '../../detect/media-types.ts';
import type { ParseContext } from '../../format.ts';
import { checkTextSize, damagedMembers, nothingReadable } from './archive-members.ts';
import { passwordProtected } from './refusals.ts';

/** Looks at the member's start first, so that a video or a flood of text is never unpacked. */
async function unpack(
  archive: ZipArchive,
  member: ZipMember,
  context: ParseContext,
): Promise<Buffer | ProcessingError> {
  if (!member.isReadable) return member.isEncrypted ? passwordProtected() : nothingReadable();
  try {
    const guess = await guessMediaType(await archive.peek(member), member.name);
    if (guess === MEDIA_TYPES.unknown || (context.isScanning && !mayHoldFiles(guess)))
      return nothingReadable();
    checkTextSize(guess, member.size, context.budget);
    return await archive.read(member, context.budget);
  } catch (cause) {
    if (cause instanceof ProcessingError) throw cause;
    return damagedMembers(cause);
  }
}

/** Parses a member as a nested file, and gives the failure if it has to be left out. */
export async function parseMember(
  archive: ZipArchive,
  member: ZipMember,
  context: ParseContext,
): Promise<Error | null> {
  const content = await unpack(archive, member, context);
  if (!(content instanceof ProcessingError)) return context.parseNested(content, member.name);
  context.leaveOut({ fileName: member.name }, content);
  return content;
}
