import { Readable } from 'node:stream';
import { type Document, passwordOf, readOriginal, streamOriginal } from '@dpq/documents';
import {
  GUESS_BYTES,
  guessMediaType,
  mayHaveAttachments,
  mayHoldArchive,
  mayHoldFiles,
  mayHoldOfficeFile,
  MEDIA_TYPES,
  type SourceFile,
  unmarked,
} from '@dpq/extraction';
import { ProcessingError } from '@dpq/runtime';
import type { Dependencies } from '../dependencies.ts';
import { findHarmInParts } from './hidden-parts.ts';
import {
  isHarmful,
  isLockedPdf,
  judgePieces,
  LOCKED_OFFICE,
  passes,
  requireComplete,
  type Verdict,
} from './verdict.ts';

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
 * are judged by decrypted copies.
 * So is a PDF whose password was given; that copy comes back, to be read in the original's place.
 */
async function scanWithClamd(
  deps: Dependencies,
  document: Document,
  signal: AbortSignal,
  loaded?: Buffer,
): Promise<{ result: Verdict; unlocked?: Buffer }> {
  const { fileName, mediaType } = document;

  const result = await deps.clamd.scan(
    loaded ? Readable.from([loaded]) : streamOriginal(deps, document, signal),
    signal,
  );
  const password = isHarmful(document, result) ? undefined : await passwordOf(deps.keyring, document);
  if (!isLockedPdf(result) && password === undefined) return { result: requireComplete(result) };

  const original = loaded ?? (await readOriginal(deps, document, signal));
  if (mediaType !== 'application/pdf') {
    const pieces = isLockedPdf(result)
      ? await deps.sandbox.unlockPdfs({ bytes: original, fileName }, signal)
      : [];
    return {
      result: pieces.length > 0 ? await judgePieces(deps, document, pieces, signal) : requireComplete(result),
    };
  }
  const copy = await decrypt(deps, original, password ?? '', signal);
  const ofCopy = await judgePieces(deps, document, [copy, unmarked(original)], signal);
  return password === undefined ? { result: ofCopy } : { result: ofCopy, unlocked: copy };
}

/** Earlier releases gave these types to archives, signed files and calendars too. */
const VAGUE_TYPES: string[] = [MEDIA_TYPES.unknown, MEDIA_TYPES.text];

async function typeOf(deps: Dependencies, document: Document, signal: AbortSignal): Promise<string> {
  if (!VAGUE_TYPES.includes(document.mediaType)) return document.mediaType;
  let head = Buffer.alloc(0);
  for await (const chunk of streamOriginal(deps, document, signal)) {
    head = Buffer.concat([head, chunk]);
    if (head.length >= GUESS_BYTES) break;
  }
  return guessMediaType(head, document.fileName);
}

/** Most large PDFs are scans without attachments, which are not worth holding in memory. */
const LARGE_PDF_BYTES = 8 * 1024 * 1024;
/** More than the longest spelling of the keys that `mayHaveAttachments` looks for. */
const OVERLAP_BYTES = 32;

async function isLargePlainPdf(
  deps: Dependencies,
  document: Document,
  signal: AbortSignal,
): Promise<boolean> {
  if (document.mediaType !== MEDIA_TYPES.pdf || document.size < LARGE_PDF_BYTES) return false;
  let window = Buffer.alloc(0);
  for await (const chunk of streamOriginal(deps, document, signal)) {
    window = Buffer.concat([window.subarray(-OVERLAP_BYTES), chunk]);
    if (mayHaveAttachments(window)) return false;
  }
  return true;
}

/** Any other fault of the file is left to clamd, which may find malware in it. */
async function refuseIfTooLarge(
  { sandbox }: Dependencies,
  file: SourceFile,
  signal: AbortSignal,
): Promise<void> {
  await sandbox.checkUnpackedSize(file, signal).catch((error: unknown) => {
    if (!(error instanceof ProcessingError) || error.code !== 'CORRUPT_FILE') throw error;
  });
}

/** A file that can hold no other is only streamed to clamd. Any other is also searched for what clamd does not report. */
export async function scanFile(
  deps: Dependencies,
  document: Document,
  signal: AbortSignal,
): ReturnType<typeof scanWithClamd> {
  const mediaType = await typeOf(deps, document, signal);
  if (!mayHoldFiles(mediaType) || (await isLargePlainPdf(deps, document, signal))) {
    return scanWithClamd(deps, document, signal);
  }

  const file = { bytes: await readOriginal(deps, document, signal), fileName: document.fileName };
  if (mayHoldArchive(mediaType)) await refuseIfTooLarge(deps, file, signal);
  const scanned = await scanWithClamd(deps, document, signal, file.bytes);
  if (!passes(document, scanned.result)) return scanned;

  const harm = await findHarmInParts(
    deps,
    document,
    { ...file, bytes: scanned.unlocked ?? file.bytes },
    signal,
  );
  if (harm) return { result: harm };
  if (mayHoldOfficeFile(mediaType) && (await deps.sandbox.holdsLockedOffice(file, signal)))
    requireComplete(LOCKED_OFFICE);
  return scanned;
}
