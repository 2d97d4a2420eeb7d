import { ProcessingError } from '@dpq/runtime';
import type { ParseContext } from '../../format.ts';
import { addHtml } from '../html.ts';
import { addRtf } from '../rtf/index.ts';
import { addPlainText } from '../text.ts';
import type { MailAttachment, MailContent, MailMessage } from './message.ts';
import { unwrapSigned } from './signed-mail.ts';
import { unwrapWinmail } from './tnef.ts';
import { withUuencodedFiles } from './uuencoded.ts';

/** Smaller inline pictures are logos and icons, which are not worth their OCR. */
const MIN_INLINE_BYTES = 20 * 1024;

/** The words of a body, without the link targets and list numbers that a plain body adds in place of markup. */
function wordsOf(text: string): string[] {
  const bare = text.toLowerCase().replace(/(?:https?|mailto|cid):\S+|^ {0,12}\d{1,3}\. /gm, '');
  return bare.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The two bodies ought to say the same. A paragraph of the plain one is read only if it says something else. */
function addBody({ text = '', html = '', rtf }: MailMessage, context: ParseContext): void {
  if (rtf) return addRtf(rtf, context);
  const { budget } = context;
  const followers = new Map<string, Set<string>>();
  let previous = '';
  addHtml(html, {
    budget,
    add(element) {
      context.add(element);
      for (const word of text === '' ? [] : wordsOf(element.text)) {
        followers.get(previous)?.add(word);
        if (!followers.has(word)) followers.set(word, new Set());
        previous = word;
      }
    },
  });

  const wasSaid = (word: string, index: number, words: string[]) =>
    index === 0 ? followers.has(word) : followers.get(words[index - 1] ?? '')?.has(word);
  addPlainText(text, {
    budget,
    add(element) {
      if (followers.size === 0 || !wordsOf(element.text).every(wasSaid)) context.add(element);
    },
  });
}

/** The mail with what its wrappers hold. The body in there only repeats one that the mail has itself. */
async function unwrapped(
  message: MailMessage,
  unwrap: (attachment: MailAttachment) => MailContent | undefined | Promise<MailContent | undefined>,
): Promise<MailMessage> {
  const inner: (MailContent | undefined)[] = [];
  for (const attachment of message.attachments) inner.push(await unwrap(attachment));
  const hasBody = message.text?.trim() || message.html || message.rtf;
  return {
    ...message,
    ...(!hasBody && inner.find(Boolean)),
    attachments: message.attachments.flatMap((attachment, index) => inner[index]?.attachments ?? attachment),
  };
}

/** A list or a gateway may have put a footer beside the signed body, so a body that differs is kept too. */
async function withoutSignature(message: MailMessage, context: ParseContext): Promise<MailMessage> {
  let signed: MailContent | undefined;
  const result = await unwrapped(message, async (attachment) => {
    const content = await unwrapSigned(attachment, context);
    signed ??= content;
    return content;
  });
  if (!signed) return result;
  const texts = new Set([signed.text?.trim(), message.text?.trim()].filter(Boolean));
  return { ...result, rtf: undefined, html: signed.html ?? result.html, text: [...texts].join('\n\n') };
}

export async function addMessage(received: MailMessage, context: ParseContext): Promise<void> {
  const unsigned = await withoutSignature(received, context);
  const message = withUuencodedFiles(await unwrapped(unsigned, ({ bytes }) => unwrapWinmail(bytes)), context);
  const attachments = message.attachments.filter(
    ({ isInline, bytes }) => !isInline || bytes.length >= MIN_INLINE_BYTES,
  );
  const names = attachments.flatMap(({ name, isInline }) => (name && !isInline ? [name] : []));
  const headers = Object.entries({ ...message.headers, Attachments: names.join(', ') })
    .filter(([, value]) => value)
    .map(([label, value]) => `${label}: ${value}`);

  context.add({ type: 'Title', text: message.subject ?? '' });
  context.add({ type: 'Header', text: headers.join('\n') });
  if (!context.isScanning) addBody(message, context);
  for (const fileName of message.missing ?? []) {
    context.leaveOut(
      { fileName },
      new ProcessingError('UNSUPPORTED_FORMAT', 'The mail only refers to this file.'),
    );
  }
  for (const { bytes, name, isInline } of attachments) {
    await context.parseNested(bytes, name, isInline ? 'illustration' : undefined);
  }
}
