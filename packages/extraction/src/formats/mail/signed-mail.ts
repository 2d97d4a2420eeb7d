import { unlessOverLimit } from '../../budget.ts';
import { signedContent } from '../../containers/signed-data.ts';
import { MEDIA_TYPES } from '../../detect/media-types.ts';
import { typeBySignature } from '../../detect/signatures.ts';
import type { ParseContext } from '../../format.ts';
import type { MailAttachment, MailContent } from './message.ts';
import { parseEml } from './mime.ts';

/** Whether a file is the body of a mail with the headers that describe it. */
export function isMimeEntity(bytes: Buffer): boolean {
  const [headers = ''] = bytes.toString('latin1', 0, 8192).split(/\r?\n\r?\n/, 1);
  return /^[\w-]+:/.test(headers) && /^content-type:/im.test(headers);
}

/**
 * A signed mail may hold its body and attachments in one `smime.p7m`: inside the signature, or in Outlook's files
 * beside it. Gives nothing for another file, or one that is encrypted or damaged, which stays an attachment.
 */
export async function unwrapSigned(
  { name, bytes }: MailAttachment,
  context: ParseContext,
): Promise<MailContent | undefined> {
  try {
    const isOpaque = (await typeBySignature(bytes)) === MEDIA_TYPES.pkcs7;
    if (!isOpaque && name && !/\.p7m$/i.test(name)) return undefined;
    const entity = isOpaque ? signedContent(bytes) : bytes;
    if (
      !isMimeEntity(entity) ||
      (!isOpaque && !/multipart\/signed/i.test(entity.toString('latin1', 0, 1024)))
    )
      return undefined;
    const { text, html, attachments } = await parseEml(entity);
    const files = attachments.filter((file) => !/\.p7s$/i.test(file.name ?? ''));
    // Without the headers of a whole mail, the scanner may not take the entity for one.
    for (const part of [entity, ...files.map((file) => file.bytes)]) context.scanSeparately(part);
    return { text, html, attachments: files };
  } catch (error) {
    return unlessOverLimit(error);
  }
}
