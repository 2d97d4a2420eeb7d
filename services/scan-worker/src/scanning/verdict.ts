import { Readable } from 'node:stream';
import type { Document } from '@dpq/documents';
import { ProcessingError } from '@dpq/runtime';
import type { ScanResult } from '../clamd/replies.ts';
import type { Dependencies } from '../dependencies.ts';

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

export function isHarmful(
  document: Document,
  result: ScanResult,
): result is Extract<Verdict, { verdict: 'infected' }> {
  return result.verdict === 'infected' && !passes(document, result);
}

export const isLockedPdf = (result: ScanResult): boolean =>
  result.verdict === 'incomplete' && result.cause === 'encrypted' && result.what === 'PDF';

/** clamd names only one finding, so all that lies around a PDF's encryption is scanned again without it. */
export async function judgePieces(
  deps: Dependencies,
  document: Document,
  pieces: Buffer[],
  signal: AbortSignal,
): Promise<Verdict> {
  const results: ScanResult[] = [];
  for (const piece of pieces) results.push(await deps.clamd.scan(Readable.from([piece]), signal));
  const harm = results.find((ofPiece) => isHarmful(document, ofPiece));
  return harm ?? results.map(requireComplete)[0]!;
}

/** ClamAV says nothing of an Office file with a password. */
export const LOCKED_OFFICE: ScanResult = { verdict: 'incomplete', cause: 'encrypted', what: 'Office' };
