import { loadLexicon } from '@dpq/search';

const VOCABULARY_SIZE = 100_000;

/** Numbers from 0 to 1, the same for the same seed. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** German words, so that stemming and compound splitting do their real work. */
const words = [...loadLexicon()]
  .filter(([word, role]) => role !== 'stem' && /^[a-z]+$/.test(word))
  .slice(0, VOCABULARY_SIZE)
  .map(([word]) => word);

/** A word between two ranks, each with a chance of about 1 / rank, as in natural text (Zipf's law). */
export function drawWord(
  random: () => number,
  [from, to]: readonly [number, number] = [1, words.length],
): string {
  return words[Math.floor(from * (to / from) ** random()) - 1]!;
}

/** As many words as it takes to reach `length` characters. */
export function drawText(random: () => number, length: number): string {
  let text = drawWord(random);
  while (text.length < length) text += ` ${drawWord(random)}`;
  return text;
}
