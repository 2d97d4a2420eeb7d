import { ZipArchive } from '../containers/zip-archive.ts';
import type { ParseFormat } from '../format.ts';
import { parseMember, unsupported } from './shared/zip-member.ts';

const SYSTEM_FILE = /(?:^|\/)(?:__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;

/** Parses every member that can be read, and fails only if there is none. */
export const parse: ParseFormat = async (bytes, context) => {
  const archive = await ZipArchive.open(bytes);
  const members = archive.members.filter(({ name, size }) => size > 0 && !SYSTEM_FILE.test(name));
  const unpackedBytes = members.reduce((sum, { size }) => sum + size, 0);
  context.budget.check('unpackedBytes', unpackedBytes);

  let hasParsedAny = false;
  let firstFailure: Error | undefined;
  for (const member of members) {
    // The name can be searched for even if the content cannot be read.
    context.add({ type: 'Title', text: member.name });
    const failure = await parseMember(archive, member, context);
    if (failure) firstFailure ??= failure;
    else hasParsedAny = true;
  }
  if (!hasParsedAny) throw firstFailure ?? unsupported();
};
