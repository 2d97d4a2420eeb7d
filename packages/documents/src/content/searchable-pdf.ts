import type { Tx } from '@dpq/db';
import { MEDIA_TYPES } from '@dpq/extraction';
import type { Document } from '../document.ts';
import type { DerivedFileId } from './derived-files.ts';

/** It holds the text of the current run. That of a locked PDF is an opened copy, and is kept as one. */
export function searchablePdfOf({ extractionId, decryptedKey }: Document): DerivedFileId {
  const version = extractionId ?? '';
  return decryptedKey
    ? { kind: 'decrypted', name: 'searchable_pdf', version }
    : { kind: 'searchable_pdf', version };
}

/** Whether an extracted document is a PDF that needed no OCR. */
export async function isSearchableAsItIs(tx: Tx, { mediaType, extractionId }: Document): Promise<boolean> {
  if (mediaType !== MEDIA_TYPES.pdf) return false;
  const run = await tx
    .selectFrom('extractions')
    .select('method')
    .where('id', '=', extractionId)
    .executeTakeFirstOrThrow();
  return run.method === 'text';
}

/** "scan.jpg" gives "scan.pdf". */
export const pdfNameOf = ({ fileName }: Document): string =>
  `${fileName.replace(/(?<=.)\.[a-z]{3,4}$/i, '')}.pdf`;
