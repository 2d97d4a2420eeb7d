import { Budget, unlessOverLimit } from '../budget.ts';
import { guessMediaType } from '../detect/guess.ts';
import { MEDIA_TYPES } from '../detect/media-types.ts';
import { isZip } from '../detect/signatures.ts';
import { decryptPdf } from '../formats/pdf/decrypt.ts';
import type { ParseOptions } from '../parse-document.ts';
import { blankStreams } from './compound-file.ts';
import type { BlankMembers } from './container.ts';
import { blankMailAttachments } from './mail.ts';
import { mayBeEncrypted, unmarked } from './unmark.ts';
import { blankZipMembers } from './zip.ts';

/** A PDF's attachments are left in it, because PDFium may unpack them to other bytes than another viewer would. */
const decrypted: BlankMembers = async (pdf) => (mayBeEncrypted(pdf) ? decryptPdf(pdf, '') : undefined);

const CONTAINERS = new Map<string, BlankMembers>([
  [MEDIA_TYPES.pdf, decrypted],
  [MEDIA_TYPES.zip, blankZipMembers],
  [MEDIA_TYPES.eml, blankMailAttachments],
  [MEDIA_TYPES.compoundFile, blankStreams],
]);

const blankerOf = async (start: Buffer, fileName: string | null = null) =>
  CONTAINERS.get(isZip(start) ? MEDIA_TYPES.zip : await guessMediaType(start, fileName));

/**
 * Gives files that a scanner can judge in place of this one: a decrypted and an unmarked copy of each PDF in it that opens
 * without a password, and each container around those, with only them emptied. Whatever is locked, damaged
 * or not understood stays where it is, so that the scanner meets it again. Gives none if there is no such PDF.
 */
export async function unlockPdfs(
  bytes: Buffer,
  { fileName, limits }: Required<ParseOptions>,
): Promise<Buffer[]> {
  const budget = new Budget(limits);
  const pieces: Buffer[] = [];
  async function visit(file: Buffer, depth: number, name?: string | null): Promise<boolean> {
    const blank = await blankerOf(file, name);
    if (!blank) return false;
    budget.check('depth', depth);
    const rest = await blank(file, {
      budget,
      wants: async (start) => (await blankerOf(start)) !== undefined,
      visit: (nested) => visit(nested, depth + 1),
    }).catch(unlessOverLimit);
    if (rest) pieces.push(rest);
    if (rest && blank === decrypted) pieces.push(unmarked(file));
    return rest !== undefined;
  }
  return (await visit(bytes, 0, fileName)) ? pieces : [];
}
