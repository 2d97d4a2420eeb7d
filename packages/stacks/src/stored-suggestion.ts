import type { Tx } from '@dpq/db';
import {
  type ContentStore,
  type DerivedFileId,
  type Document,
  findDerivedFile,
  readDerivedFile,
  recordDerivedFiles,
  storeDerivedFile,
} from '@dpq/documents';
import type { Suggestion } from './suggest/suggest-parts.ts';

const fileOf = ({ extractionId }: Document): DerivedFileId => ({ kind: 'cuts', version: extractionId ?? '' });

/** What was suggested for the text that serves now. */
export async function findSuggestion(
  tx: Tx,
  storage: ContentStore,
  document: Document,
): Promise<Suggestion | undefined> {
  const file = await findDerivedFile(tx, document, fileOf(document));
  return file && (JSON.parse((await readDerivedFile(storage, document, file)).toString()) as Suggestion);
}

/** Lock the document first. */
export async function saveSuggestion(
  tx: Tx,
  storage: ContentStore,
  document: Document,
  suggestion: Suggestion,
): Promise<void> {
  const file = await storeDerivedFile(storage, document, fileOf(document), JSON.stringify(suggestion));
  await recordDerivedFiles(tx, [file]);
}
