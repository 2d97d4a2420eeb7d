import { decodeText } from '../decoding/decode-text.ts';
import { mayHaveAttachments, mayHoldFiles } from './container-kinds.ts';
import { MEDIA_TYPES, type MediaType } from './media-types.ts';
import { GUESS_BYTES, hasLatePdfHeader, nameOfOtherFormat, typeBySignature } from './signatures.ts';
import { textKind } from './text-kinds.ts';

const ORDINARY_CONTROLS = new Set('\t\n\v\f\r\x1a\x1b');
const MAX_CONTROL_SHARE = 0.02;

/** A white row of pixels has no control characters, and neither has much else that is decoded as UTF-16. */
const WHITE_PIXELS = Buffer.alloc(16, 0xff);
const NO_CHARACTER = /\p{Cn}/u;

/** Signed invoices often travel in Base64, with or without a line that says so. */
async function isSignedInBase64(text: string): Promise<boolean> {
  const start = /^(?:-----BEGIN (?:PKCS7|CMS)-----\s+)?(M[A-Za-z\d+/]{31})/.exec(text)?.[1];
  return start !== undefined && (await typeBySignature(Buffer.from(start, 'base64'))) === MEDIA_TYPES.pkcs7;
}

function isText(text: string): boolean {
  // Some programs pad a file with NUL bytes.
  let end = text.length;
  while (text[end - 1] === '\0') end -= 1;
  const controls = [...text.slice(0, end)].filter((char) =>
    char < ' ' ? !ORDINARY_CONTROLS.has(char) : char > '\xff' && NO_CHARACTER.test(char),
  );
  return end > 0 && controls.length <= Math.max(1, end * MAX_CONTROL_SHARE);
}

/**
 * The media type as far as the first bytes tell it. No format's parser runs, so it may precede the scan.
 * A container whose content is listed further on gets the container's type: see `possibleMediaTypes`.
 */
export async function guessMediaType(start: Buffer, fileName: string | null = null): Promise<MediaType> {
  const head = start.subarray(0, GUESS_BYTES);
  const signed = await typeBySignature(head);
  if (signed) return signed;

  // The kind of a text shows in its ASCII characters, so only UTF-16 and UTF-32 need the detector, whose
  // tables would add 50 MB to the API's process.
  const mayBeWide = head.includes(0) || head[0]! >= 0xfe;
  const text = mayBeWide ? decodeText(head) : new TextDecoder().decode(head);
  if (/^\s*\{\\rtf/.test(text)) return MEDIA_TYPES.rtf;
  if (await isSignedInBase64(text.trimStart())) return MEDIA_TYPES.pkcs7;
  const isBinary = !isText(text) || head.includes(WHITE_PIXELS) || (await nameOfOtherFormat(head));
  const kind = isBinary ? MEDIA_TYPES.unknown : textKind(text, fileName);
  return kind !== MEDIA_TYPES.eml && hasLatePdfHeader(head) ? MEDIA_TYPES.pdf : kind;
}

/** Whether a file is worth a search for parts that clamd does not see. No format's parser runs. */
export async function mayHideParts(bytes: Buffer, fileName: string | null): Promise<boolean> {
  const guess = await guessMediaType(bytes, fileName);
  return guess === MEDIA_TYPES.pdf ? mayHaveAttachments(bytes) : mayHoldFiles(guess);
}
