import type { Tx } from '@dpq/db';
import {
  type ContentStore,
  type DerivedFile,
  type Document,
  findDerivedFile,
  freshKey,
  streamDerivedFile,
} from '@dpq/documents';
import { batchesOf, type Extraction } from '@dpq/extraction';
import { excerpt } from '@dpq/invoices';
import { mayBeStack } from '@dpq/stacks';
import type { Work } from './work.ts';

/** Enrichment gets so many characters from each end of a document. None of its steps needs as many. */
const KEPT_CHARACTERS = 1_000_000;

function* jsonOf({ elements, ...rest }: Extraction): Generator<string> {
  yield `${JSON.stringify(rest).slice(0, -1)},"elements":[`;
  let separator = '';
  for (const batch of batchesOf(elements)) {
    yield separator + JSON.stringify(batch).slice(1, -1);
    separator = ',';
  }
  yield ']}';
}

/** Stores a run's result. A very long one gets an abridged copy with its start and its end, for enrichment. */
export async function storeResult(
  storage: ContentStore,
  { document, run }: Work,
  extraction: Extraction,
): Promise<[result: DerivedFile, ...abridged: DerivedFile[]]> {
  const resultId = { kind: 'elements', name: run.id, key: `${freshKey(document, 'elements')}.json` } as const;
  const result = await streamDerivedFile(storage, document, resultId, jsonOf(extraction));
  const ends = excerpt(extraction.elements, KEPT_CHARACTERS, KEPT_CHARACTERS);
  // The search for the documents in a stack looks at every page.
  if (ends === extraction.elements || mayBeStack(extraction)) return [result];
  const json = jsonOf({ ...extraction, elements: [...ends] });
  return [result, await streamDerivedFile(storage, document, { kind: 'abridged', version: run.id }, json)];
}

/** The abridged copy of the result that serves, if that has one. */
export function findAbridged(tx: Tx, document: Document): Promise<DerivedFile | undefined> {
  return findDerivedFile(tx, document, { kind: 'abridged', version: document.extractionId ?? '' });
}
