import { Readable } from 'node:stream';
import { type Document, passwordOf, readOriginal, streamOriginal } from '@dpq/documents';
import { mayHoldOfficeFile, unmarked } from '@dpq/extraction';
import { ProcessingError } from '@dpq/runtime';
import type { Dependencies } from '../dependencies.ts';
import type { ScanResult } from '../clamd/replies.ts';

/** A verdict on the whole file. Anything less is thrown as a permanent failure. */
export type Verdict = Exclude<ScanResult, { verdict: 'incomplete' }>;

export function requireComplete(result: ScanResult): Verdict {
  if (result.verdict !== 'incomplete') return result;
  if (result.cause === 'encrypted') {
    const message = 'The file, or a file inside it, is protected by a password, so it cannot be scanned.';
    throw new ProcessingError('PASSWORD_PROTECTED', message);
  }
  throw new ProcessingError(
    'UNSCANNABLE',
    `The file could not be scanned in full: it exceeds the scanner's limit ${result.what}.`,
  );
}

/** Clean, or a finding that staff have declared a false positive. */
export function passes(document: Document, result: Verdict): boolean {
  return result.verdict === 'clean' || document.waivedSignatures.includes(result.signature);
}

function isHarmful(
  document: Document,
  result: ScanResult,
): result is Extract<Verdict, { verdict: 'infected' }> {
  return result.verdict === 'infected' && !passes(document, result);
}

const isLockedPdf = (result: ScanResult) =>
  result.verdict === 'incomplete' && result.cause === 'encrypted' && result.what === 'PDF';

/** A PDF that needs no password is not failed for a wrong one. */
async function decrypt(
  { sandbox }: Dependencies,
  pdf: Buffer,
  password: string,
  signal: AbortSignal,
): Promise<Buffer> {
  try {
    return await sandbox.decryptPdf(pdf, password, signal);
  } catch (error) {
    if (!password || !(error instanceof ProcessingError) || error.code !== 'PASSWORD_PROTECTED') throw error;
    return sandbox.decryptPdf(pdf, '', signal).catch(() => Promise.reject(error));
  }
}

/**
 * ClamAV also calls signed and copy-protected PDFs encrypted, though they open without a password. Those
 * are judged by decrypted copies, whose making is the only parsing that ever precedes a clean verdict.
 * So is a PDF whose password was given; that copy comes back, to be read in the original's place.
 */
async function scanWithClamd(
  deps: Dependencies,
  document: Document,
  signal: AbortSignal,
): Promise<{ result: Verdict; unlocked?: Buffer }> {
  const { fileName, mediaType } = document;

  /** clamd names only one finding, so all that lies around the encryption is scanned again without it. */
  async function judge(pieces: Buffer[]): Promise<Verdict> {
    const results: ScanResult[] = [];
    for (const piece of pieces) results.push(await deps.clamd.scan(Readable.from([piece]), signal));
    const harm = results.find((ofPiece) => isHarmful(document, ofPiece));
    return harm ?? results.map(requireComplete)[0]!;
  }

  const result = await deps.clamd.scan(streamOriginal(deps, document, signal), signal);
  const password = isHarmful(document, result) ? undefined : await passwordOf(deps.keyring, document);
  if (!isLockedPdf(result) && password === undefined) return { result: requireComplete(result) };

  const original = await readOriginal(deps, document, signal);
  if (mediaType !== 'application/pdf') {
    const pieces = isLockedPdf(result)
      ? await deps.sandbox.unlockPdfs({ bytes: original, fileName }, signal)
      : [];
    return { result: pieces.length > 0 ? await judge(pieces) : requireComplete(result) };
  }
  const copy = await decrypt(deps, original, password ?? '', signal);
  const ofCopy = await judge([copy, unmarked(original)]);
  return password === undefined ? { result: ofCopy } : { result: ofCopy, unlocked: copy };
}

export async function holdsLockedOffice(
  deps: Dependencies,
  document: Document,
  signal: AbortSignal,
): Promise<boolean> {
  if (!mayHoldOfficeFile(document.mediaType)) return false;
  const bytes = await readOriginal(deps, document, signal);
  return deps.sandbox.holdsLockedOffice({ bytes, fileName: document.fileName }, signal);
}

/** ClamAV says nothing of an Office file with a password, so a file that has passed it is searched for one. */
export async function scanFile(
  deps: Dependencies,
  document: Document,
  signal: AbortSignal,
): ReturnType<typeof scanWithClamd> {
  const scanned = await scanWithClamd(deps, document, signal);
  if (passes(document, scanned.result) && (await holdsLockedOffice(deps, document, signal))) {
    requireComplete({ verdict: 'incomplete', cause: 'encrypted', what: 'Office' });
  }
  return scanned;
}
