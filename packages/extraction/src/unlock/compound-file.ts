import CFB from 'cfb';
import { parseCompoundFile } from '../containers/compound-file.ts';
import type { BlankMembers } from './container.ts';

/** An Outlook mail holds each attachment as a stream, and so does an Office file an embedded PDF. */
export const blankStreams: BlankMembers = async (bytes, visitor) => {
  const file = parseCompoundFile(bytes);
  let isChanged = false;
  for (const entry of file.FileIndex) {
    if (!Buffer.isBuffer(entry.content) || !(await visitor.visit(entry.content))) continue;
    entry.content = Buffer.alloc(entry.content.length);
    isChanged = true;
  }
  return isChanged ? Buffer.from(CFB.write(file, { type: 'buffer' })) : undefined;
};
