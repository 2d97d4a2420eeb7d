import { gunzip, peekGzip } from '../containers/gzip-file.ts';
import { guessMediaType } from '../detect/guess.ts';
import { MEDIA_TYPES } from '../detect/media-types.ts';
import type { ParseFormat } from '../format.ts';
import { parse as parseArchive } from './archive.ts';
import { checkTextSize } from './shared/archive-members.ts';

/** Parses a compressed tar archive, or else the one file that is compressed. */
export const parse: ParseFormat = async (bytes, context) => {
  const name = context.fileName?.replace(/\.gz(?:ip)?$/i, '') ?? null;
  const guess = await guessMediaType(peekGzip(bytes), name);
  if (guess === MEDIA_TYPES.tar) return parseArchive(bytes, context);

  const content = gunzip(bytes, context.budget);
  checkTextSize(guess, content.length, context.budget);
  context.scanSeparately(content);
  const failure = await context.parseNested(content, name);
  if (failure) throw failure;
};
