import { MAX_SEARCHED_CHARACTERS, phraseMatcher } from '@dpq/classification';
import type { Tx } from '@dpq/db';
import {
  type Document,
  type DocumentFilter,
  type DocumentQuery,
  filteredDocuments,
  may,
  type Viewer,
} from '@dpq/documents';
import type { Keyring } from '@dpq/keys';
import { readOpening } from '../opening.ts';
import type { Conditions } from './schema.ts';

export function filterOf({
  phrases,
  match,
  excludedPhrases,
  searchIn,
  ...filter
}: Conditions): DocumentFilter {
  return filter;
}

/** The documents that the author can read and that the rule's filters select. */
export function candidatesOf(tx: Tx, author: Viewer, when: Conditions): DocumentQuery {
  return filteredDocuments(tx, author, filterOf(when)).where('status', '=', 'ACTIVE');
}

export type PhraseTest = (when: Conditions) => Promise<boolean>;

/** It loads the document's text once, and only if a rule looks at it. */
export function phraseTestOf(tx: Tx, keyring: Keyring, document: Document): PhraseTest {
  const inName = phraseMatcher(document.fileName);
  let inText: typeof inName | undefined;
  return async ({ phrases = [], excludedPhrases = [], match = 'any', searchIn = 'text' }) => {
    if (phrases.length + excludedPhrases.length === 0) return true;
    const condition = { phrases, excludedPhrases, match };
    if (searchIn === 'fileName') return inName(condition);
    inText ??= phraseMatcher(await readOpening(tx, keyring, document, MAX_SEARCHED_CHARACTERS));
    return inText(condition);
  };
}

/** Whether the author may edit a document, and the rule's filters select it as it is now. */
export async function isSelected(
  tx: Tx,
  author: Viewer,
  when: Conditions,
  document: Document,
): Promise<boolean> {
  if (!may(author, 'edit', document)) return false;
  const found = await candidatesOf(tx, author, when)
    .select('id')
    .where('id', '=', document.id)
    .executeTakeFirst();
  return found !== undefined;
}
