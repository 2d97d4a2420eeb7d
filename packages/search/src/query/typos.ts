import { leavesOf, mapLeaves } from './expression.ts';
import type { Query } from './parse-query.ts';
import type { Term } from './terms.ts';

/** Shorter words are one typo away from too many others. */
const MIN_LENGTH = 5;
const MAX_LENGTH = 32;
const MAX_WORDS_TRIED = 5;
const LATIN = 'abcdefghijklmnopqrstuvwxyz';

/**
 * Every spelling with one letter added, dropped, replaced or swapped with the next. Asking for these needs
 * no list of the tenant's words, so it works on keyed hashes and cannot betray a word of another's document.
 */
export function oneTypoAway(word: string): string[] {
  const letters = [...word];
  const alphabet = new Set([...LATIN, ...letters]);
  const spellings = new Set<string>();
  for (let index = 0; index <= letters.length; index++) {
    const before = letters.slice(0, index).join('');
    const [current = '', next = '', ...rest] = letters.slice(index);
    const after = rest.join('');
    spellings.add(before + next + after).add(before + next + current + after);
    for (const letter of alphabet) {
      spellings.add(before + letter + next + after).add(before + letter + current + next + after);
    }
  }
  spellings.delete(word);
  return [...spellings];
}

/** Numbers, phrases and prefixes are taken as typed: another invoice number is no near miss. */
function mayHaveTypo({ word, match }: Term): boolean {
  if (match !== 'inflected' || word?.kind !== 'letters') return false;
  return word.text.length >= MIN_LENGTH && word.text.length <= MAX_LENGTH;
}

/** The query again for each word that could be mistyped, with that word alone in doubt. Longest first. */
export function withOneTypo({ words, filters }: Query): Query[] {
  return leavesOf(words)
    .filter((term) => !term.excluded && mayHaveTypo(term))
    .sort((a, b) => b.word!.text.length - a.word!.text.length)
    .slice(0, MAX_WORDS_TRIED)
    .map((doubted) => ({
      words: mapLeaves<Term>(words!, (term) =>
        term === doubted ? { word: term.word, match: 'typo', excluded: false } : term,
      ),
      filters,
    }));
}
