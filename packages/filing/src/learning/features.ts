import { fold } from '@dpq/invoices';

/** A document shows at its start where it belongs. */
export const OPENING_CHARACTERS = 6000;

/** What the classifier looks at. */
export interface Sample {
  text: string;
  fileName: string;
  sourceName: string | null;
}

/** Hashes of words and of pairs of words, each once. A stored model therefore holds no word of a document. */
export type Features = Int32Array;

export const FEATURE_COUNT = 2 ** 22;

/** Chinese and Japanese put no spaces between words, so each of their characters counts as one. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\p{L}[\p{L}\p{M}]*|\p{N}+/gu;

const FNV_PRIME = 0x01000193;
const SEEDS = { text: 0x811c9dc5, fileName: 1, sourceName: 2 };

/** FNV-1a, which can be continued from the hash of the word before. */
function hashOf(word: string, seed: number): number {
  let hash = Math.imul(seed ^ 0x20, FNV_PRIME);
  for (let at = 0; at < word.length; at += 1) hash = Math.imul(hash ^ word.charCodeAt(at), FNV_PRIME);
  return hash;
}

const featureOf = (hash: number): number => (hash ^ (hash >>> 22)) & (FEATURE_COUNT - 1);

export function featuresOf(sample: Sample): Features {
  const features = new Set<number>();
  for (const part of ['text', 'fileName', 'sourceName'] as const) {
    const text = fold((sample[part] ?? '').slice(0, OPENING_CHARACTERS).normalize('NFC'));
    let previous: number | undefined;
    for (const word of text.match(WORD) ?? []) {
      const hash = hashOf(word, SEEDS[part]);
      // A number says something only beside a word, as in "Goethestraße 5".
      if (!/^\d{1,4}$/.test(word)) features.add(featureOf(hash));
      if (previous !== undefined) features.add(featureOf(hashOf(word, previous)));
      previous = hash;
    }
  }
  return Int32Array.from(features);
}
