import { dotless, stemsOf } from '../analysis/forms.ts';
import type { Term } from './terms.ts';
import { oneTypoAway } from './typos.ts';

/** The indexed forms that satisfy a term's word; for a prefix or an infix, those parts of them. */
export function formsOf({ word, match }: Term): string[] {
  if (!word) return [];
  switch (match) {
    case 'exact':
      return [word.text];
    case 'prefix':
    case 'infix':
      return [...new Set([word.text, dotless(word)])];
    case 'inflected':
      return [...new Set([word.text, ...stemsOf(word)])].filter(Boolean);
    case 'typo':
      return oneTypoAway(word.text);
  }
}
