import type { Extraction } from '@dpq/extraction';
import { type AliasedRawBuilder, sql } from 'kysely';
import type { Document } from '../document.ts';
import { type ContentStore, type DerivedFileId, readDerivedFile } from './derived-files.ts';
import { type OriginalStore, readOriginal } from './original.ts';

export interface StoredResult {
  resultKey: string | null;
  resultSha256: string | null;
}

/** To be selected from `extractions` beside `resultKey`. */
export const RESULT_SHA256: AliasedRawBuilder<string | null, 'resultSha256'> = sql<string | null>`(
  select sha256 from derived_files where document_id = extractions.document_id and key = extractions.result_key
)`.as('resultSha256');

/** The result of a run that has succeeded, on this document or on another of its tenant. */
export async function loadExtraction(
  storage: ContentStore,
  document: Document,
  { resultKey: key, resultSha256: sha256 }: StoredResult,
): Promise<Extraction> {
  if (!key) throw new RangeError('Only a run that has succeeded has a result.');
  const json = await readDerivedFile(storage, document, { kind: 'elements', key, sha256 });
  return JSON.parse(json.toString()) as Extraction;
}

/** The bytes to parse: the original, or the scanned copy that its password opened. */
export async function readSource(
  storage: ContentStore & OriginalStore,
  document: Document,
  signal?: AbortSignal,
): Promise<Buffer> {
  const { scanVerdict, storageKey, decryptedKey } = document;
  if (scanVerdict !== 'clean' || !storageKey)
    throw new Error('Only a document that was scanned clean is parsed.');
  if (!decryptedKey) return readOriginal(storage, document, signal);
  return readDerivedFile(storage, document, { kind: 'decrypted', key: decryptedKey }, signal);
}

/** A preview shows the page as the current run straightened it. */
export function previewOf(document: Document, page: number): DerivedFileId {
  return { kind: 'preview', name: String(page), version: document.extractionId ?? '' };
}

export function hasPreviews(mediaType: string): boolean {
  return mediaType === 'application/pdf' || mediaType.startsWith('image/');
}
