import { decodeText } from '../../decoding/decode-text.ts';
import type { ParseFormat } from '../../format.ts';
import { pieces } from '../shared/pieces.ts';
import { addMessage } from './add-message.ts';
import { parseEml } from './mime.ts';

const MAILBOX_SEPARATOR = /(?:^|\n\r?\n)From \S.{0,200}\d\d:\d\d.{0,30}\r?\n/g;

/**
 * The mail as bytes that start with its first header. postal-mime decodes each part as it declares; a mail
 * that declares nothing, or that an editor has saved as UTF-16, is decoded like any other text.
 */
function sourceOf(bytes: Buffer): Buffer {
  const declaresEncoding = /charset=|transfer-encoding: *binary/i.test(bytes.toString('latin1'));
  const source = declaresEncoding ? bytes : Buffer.from(decodeText(bytes));
  return source.subarray(source.findIndex((byte) => byte > 0x20 && byte < 0x80));
}

/** A mailbox file holds several mails, each after a line with its sender and time. */
function* mailsOf(source: Buffer): Generator<Buffer> {
  if (source.toString('latin1', 0, 5) !== 'From ') return yield source;
  for (const mail of pieces(source.toString('latin1'), MAILBOX_SEPARATOR)) {
    if (mail !== '') yield Buffer.from(mail, 'latin1');
  }
}

export const parse: ParseFormat = async (bytes, context) => {
  for (const mail of mailsOf(sourceOf(bytes))) await addMessage(await parseEml(mail), context);
};
