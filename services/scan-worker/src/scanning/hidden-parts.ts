import { Readable } from 'node:stream';
import type { Document } from '@dpq/documents';
import { guessMediaType, mayHideParts, mayHoldOfficeFile, type SourceFile } from '@dpq/extraction';
import { ProcessingError } from '@dpq/runtime';
import type { Dependencies } from '../dependencies.ts';
import { isLockedPdf, judgePieces, LOCKED_OFFICE, passes, requireComplete, type Verdict } from './verdict.ts';

/** A part is held to the same rules as an upload. */
async function judgePart(
  deps: Dependencies,
  document: Document,
  bytes: Buffer,
  signal: AbortSignal,
): Promise<Verdict> {
  const part = { bytes, fileName: null };
  const result = await deps.clamd.scan(Readable.from([bytes]), signal);
  const pieces = isLockedPdf(result) ? await deps.sandbox.unlockPdfs(part, signal) : [];
  const verdict =
    pieces.length > 0 ? await judgePieces(deps, document, pieces, signal) : requireComplete(result);
  const mayBeLocked = passes(document, verdict) && mayHoldOfficeFile(await guessMediaType(bytes));
  return mayBeLocked && (await deps.sandbox.holdsLockedOffice(part, signal))
    ? requireComplete(LOCKED_OFFICE)
    : verdict;
}

/**
 * Scans each part that extraction will open and that clamd may not have seen in the file. Gives the first finding,
 * which counts for more than a part that cannot be scanned.
 */
export async function findHarmInParts(
  deps: Dependencies,
  document: Document,
  file: SourceFile,
  signal: AbortSignal,
): Promise<Verdict | undefined> {
  if (!(await mayHideParts(file.bytes, file.fileName))) return undefined;
  let incomplete: ProcessingError | undefined;
  for await (const part of deps.sandbox.hiddenParts(file, signal)) {
    try {
      const verdict = await judgePart(deps, document, part, signal);
      if (!passes(document, verdict)) return verdict;
    } catch (error) {
      if (!(error instanceof ProcessingError) || error.type !== 'PERMANENT') throw error;
      incomplete ??= error;
    }
  }
  if (incomplete) throw incomplete;
  return undefined;
}
