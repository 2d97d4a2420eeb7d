import { ZipArchive } from '../containers/zip-archive.ts';
import type { ParseFormat } from '../format.ts';
import { isSystemFile, parseMembers } from './shared/archive-members.ts';
import { parseMember } from './shared/zip-member.ts';

export const parse: ParseFormat = async (bytes, context) => {
  const archive = await ZipArchive.open(bytes);
  const members = archive.members.filter(({ name, size }) => size > 0 && !isSystemFile(name));
  const unpackedBytes = members.reduce((sum, { size }) => sum + size, 0);
  context.budget.check('unpackedBytes', unpackedBytes);
  await parseMembers(
    members.map((member) => ({ name: member.name, parse: () => parseMember(archive, member, context) })),
    context,
  );
};
