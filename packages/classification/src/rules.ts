import type { Element } from '@dpq/extraction';
import { excerpt, fold, textOf } from '@dpq/invoices';

/** A tenant's rule. It holds phrases and no patterns, so that no rule can make a worker spin. */
export interface Rule {
  id: string;
  docType: string;
  searchIn: 'text' | 'fileName';
  match: 'any' | 'all';
  phrases: string[];
  excludedPhrases: string[];
  folder: string | null;
}

const MAX_CHARACTERS = 100_000;

/** Words between single spaces, so that a phrase matches whole words whatever separates them. */
function spaced(text: string): string {
  return ` ${fold(text.normalize('NFC'))
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;
}

/** A `*` at either end lets a phrase begin or end inside a word: `*vertrag`. */
function contains(text: string, phrase: string): boolean {
  const start = phrase.startsWith('*') ? 1 : 0;
  return text.includes(spaced(phrase).slice(start, phrase.endsWith('*') ? -1 : undefined));
}

export function firstMatchingRule(
  rules: readonly Rule[],
  document: { elements: readonly Element[]; fileName: string },
): Rule | undefined {
  if (rules.length === 0) return undefined;
  const text = textOf(excerpt(document.elements, MAX_CHARACTERS, 0));
  const places = { text: spaced(text), fileName: spaced(document.fileName) };
  return rules.find(({ searchIn, match, phrases, excludedPhrases }) => {
    const isThere = (phrase: string): boolean => contains(places[searchIn], phrase);
    return (
      (match === 'all' ? phrases.every(isThere) : phrases.some(isThere)) && !excludedPhrases.some(isThere)
    );
  });
}
