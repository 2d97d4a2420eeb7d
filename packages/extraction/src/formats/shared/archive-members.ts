import { ProcessingError } from '@dpq/runtime';
import type { Budget } from '../../budget.ts';
import type { ParseContext } from '../../format.ts';

const SYSTEM_FILE = /(?:^|\/)(?:__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;
const MAX_BYTES_PER_CHARACTER = 4;

export const isSystemFile = (name: string): boolean => SYSTEM_FILE.test(name);

export const nothingReadable = (): ProcessingError =>
  new ProcessingError('UNSUPPORTED_FORMAT', 'The archive holds no file of a format that can be read.');

export const damagedMembers = (cause: unknown): ProcessingError =>
  new ProcessingError('CORRUPT_FILE', 'The files in the archive are damaged.', { cause });

/** Refuses a flood of text by its size, before it is unpacked. */
export function checkTextSize(mediaType: string, size: number, budget: Budget): void {
  if (/^text\/|\/(?:json|xml)$/.test(mediaType)) budget.check('textBytes', size / MAX_BYTES_PER_CHARACTER);
}

export interface ArchiveMember {
  name: string;
  /** Gives the failure if the member has to be left out. */
  parse(): Promise<Error | null>;
}

/** Parses every member that can be read, and fails only if there is none. */
export async function parseMembers(
  members: Iterable<ArchiveMember> | AsyncIterable<ArchiveMember>,
  context: ParseContext,
): Promise<void> {
  let hasParsedAny = false;
  let firstFailure: Error | undefined;
  for await (const member of members) {
    // The name can be searched for even if the content cannot be read.
    context.add({ type: 'Title', text: member.name });
    const failure = await member.parse();
    if (failure) firstFailure ??= failure;
    else hasParsedAny = true;
  }
  if (!hasParsedAny) throw firstFailure ?? nothingReadable();
}
