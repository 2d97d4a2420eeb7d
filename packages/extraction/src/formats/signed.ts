import { signedContent } from '../containers/signed-data.ts';
import type { ParseFormat } from '../format.ts';
import { isMimeEntity } from './mail/signed-mail.ts';

/** Parses the file inside a `.p7m`, which may be the body of a signed mail that was saved as an attachment. */
export const parse: ParseFormat = async (bytes, context) => {
  const content = signedContent(bytes);
  context.budget.spend('unpackedBytes', content.length);
  context.scanSeparately(content);
  const name = context.fileName?.replace(/\.p7m$/i, '') ?? null;
  const failure = await context.parseNested(content, isMimeEntity(content) ? `${name ?? 'mail'}.eml` : name);
  if (failure) throw failure;
};
