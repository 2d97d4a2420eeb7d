import { ZipArchive } from '../containers/zip-archive.ts';
import { unlessOverLimit } from '../budget.ts';
import type { BlankMembers } from './container.ts';

/** Followed by zeros, it is a deflate stream without content. */
const EMPTY_LAST_BLOCK = 0x03;

export const blankZipMembers: BlankMembers = async (bytes, visitor) => {
  const archive = await ZipArchive.open(bytes);
  const offsets = archive.members.map(({ entry }) => entry.relativeOffsetOfLocalHeader).sort((a, b) => a - b);
  const nextOffset = new Map(offsets.map((offset, index) => [offset, offsets[index + 1]]));
  let copy: Buffer | undefined;
  for (const member of archive.members) {
    if (!member.isReadable) continue;
    const file = await archive
      .peek(member)
      .then(async (start) =>
        (await visitor.wants(start)) ? archive.read(member, visitor.budget) : undefined,
      )
      .catch(unlessOverLimit);
    if (!file || !(await visitor.visit(file))) continue;
    const start = await archive.dataOffset(member);
    const end = start + member.entry.compressedSize;
    if (end > (nextOffset.get(member.entry.relativeOffsetOfLocalHeader) ?? bytes.length)) {
      throw new Error('Emptying this member would hide the next one.');
    }
    copy ??= Buffer.from(bytes);
    copy.fill(0, start, end)[start] = EMPTY_LAST_BLOCK;
  }
  return copy;
};
