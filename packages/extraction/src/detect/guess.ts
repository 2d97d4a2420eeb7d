import { decodeText } from '../decoding/decode-text.ts';
import { MEDIA_TYPES, type MediaType } from './media-types.ts';
import { GUESS_BYTES, hasLatePdfHeader, typeBySignature } from './signatures.ts';
import { textKind } from './text-kinds.ts';

const ORDINARY_CONTROLS = new Set('\t\n\v\f\r\x1a\x1b');
const MAX_CONTROL_SHARE = 0.02;

function isText(text: string): boolean {
  // Some programs pad a file with NUL bytes.
  let end = text.length;
  while (text[end - 1] === '\0') end -= 1;
  const controls = [...text.slice(0, end)].filter((char) => char < ' ' && !ORDINARY_CONTROLS.has(char));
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
  const kind = isText(text) ? textKind(text, fileName) : MEDIA_TYPES.unknown;
  return kind !== MEDIA_TYPES.eml && hasLatePdfHeader(head) ? MEDIA_TYPES.pdf : kind;
}
