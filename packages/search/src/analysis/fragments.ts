import { withoutUmlauts } from './fold.ts';

/** Shorter fragments stand in too many words, and longer ones would make this the least that can be asked for. */
export const FRAGMENT_LENGTH = 4;

/** Every run of four characters in a word. The mark keeps them apart from words, which cannot contain it. */
export function fragmentsOf(word: string): string[] {
  const characters = [...word];
  return characters
    .slice(FRAGMENT_LENGTH - 1)
    .map((_, start) => `~${characters.slice(start, start + FRAGMENT_LENGTH).join('')}`);
}

/** Whether an infix stands in a folded text, with or without the dots of its umlauts. */
export const containsPart = (folded: string, part: string): boolean =>
  folded.includes(part) || withoutUmlauts(folded).includes(part);
