import type { ParseContext } from '../../format.ts';
import type { MailAttachment, MailMessage } from './message.ts';

const BLOCK = /^begin [0-7]{3,4} (.{1,255})\r?\n((?:[ -`]{0,90}\r?\n)+)end\r?$/gm;
const BASE64_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

const valueOf = (character: string): number => (character.charCodeAt(0) - 32) & 63;

/** A line is its length and then Base64 in another alphabet, whose zero is a space that may have been trimmed. */
function decodeLine(line: string): Buffer {
  const bytes = Buffer.alloc(line === '' ? 0 : valueOf(line));
  bytes.write(
    `${line.slice(1).replace(/./g, (character) => BASE64_LETTERS[valueOf(character)]!)}AAA`,
    'base64',
  );
  return bytes;
}

/** Scripts on Unix servers still send their reports as blocks in the body. This makes them attachments. */
export function withUuencodedFiles(message: MailMessage, context: ParseContext): MailMessage {
  const files: MailAttachment[] = [];
  const text = message.text?.replace(BLOCK, (_, name: string, lines: string) => {
    const bytes = Buffer.concat(lines.split(/\r?\n/).map(decodeLine));
    context.scanSeparately(bytes);
    files.push({ name, bytes, isInline: false });
    return '';
  });
  return { ...message, text, attachments: [...message.attachments, ...files] };
}
