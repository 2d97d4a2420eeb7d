import { fileTypeFromBuffer } from 'file-type';
import { MEDIA_TYPES, type MediaType } from './media-types.ts';

/** How much of a file is looked at to guess its type. */
export const GUESS_BYTES = 8192;

/** The binary formats that DPQ parses, by the extension that file-type gives them. */
const BINARY_TYPES: Partial<Record<string, MediaType>> = {
  ...Object.fromEntries(
    (['png', 'webp', 'gif', 'avif', 'docx', 'xlsx', 'pptx', 'odt', 'ods', 'odp', 'epub'] as const).map(
      (extension) => [extension, MEDIA_TYPES[extension]],
    ),
  ),
  apng: MEDIA_TYPES.png,
  jpg: MEDIA_TYPES.jpeg,
  heic: MEDIA_TYPES.heic,
  cfb: MEDIA_TYPES.compoundFile,
};

/** Whether the file is a ZIP container, whichever format it holds. */
export const isZip = (head: Buffer): boolean => /^504b(?:0304|0506|0708)/.test(head.toString('hex', 0, 4));

/** file-type needs a TIFF's directory, which most scanners write at the end of the file. */
const isTiff = (head: Buffer): boolean => /^(?:II[*+]\0|MM\0[*+])/.test(head.toString('latin1', 0, 4));

/** The type that a binary format announces in its first bytes. */
export async function typeBySignature(bytes: Buffer): Promise<MediaType | undefined> {
  const head = bytes.subarray(0, GUESS_BYTES);
  if (isTiff(head)) return MEDIA_TYPES.tiff;
  const found = await fileTypeFromBuffer(head).catch(() => undefined);
  if (found?.ext === 'pdf') return MEDIA_TYPES.pdf;
  if (found?.mime === 'image/heif') return head.includes('heic') ? MEDIA_TYPES.heic : MEDIA_TYPES.heif;
  // A text that starts with "GIFT" has the signature of a GIF, but no zero byte.
  const type = found && head.includes(0) ? BINARY_TYPES[found.ext] : undefined;
  return type ?? (isZip(head) ? MEDIA_TYPES.zip : undefined);
}

/** Viewers accept a PDF whose header comes after other bytes, so some servers and scanners send such files. */
export function hasLatePdfHeader(head: Buffer): boolean {
  const at = head.subarray(0, 1024).indexOf('%PDF-');
  return at > 0 && /^%PDF-\d\.\d\s[^]{0,200}?\d\s+obj\b/.test(head.toString('latin1', at, at + 256));
}
