import { stemmer as germanStem } from '@orama/stemmers/german';
import { stem as englishStem } from 'porter2';
import { writtenOut } from './abbreviations.ts';
import { wordsWithin } from './compounds.ts';
import { withoutUmlauts } from './fold.ts';
import type { Word } from './words.ts';

type Spelling = Pick<Word, 'text' | 'kind' | 'umlaut'>;

/** In a shorter word, `ae`, `oe` and `ue` are too often no umlaut: poet, blue, does. */
const MIN_LENGTH_TO_GUESS_UMLAUTS = 6;
const MAX_CACHED_WORDS = 100_000;

/** A word as it would be typed without the dots of its umlauts. */
export function dotless({ text, umlaut }: Spelling): string {
  return umlaut || text.length >= MIN_LENGTH_TO_GUESS_UMLAUTS ? withoutUmlauts(text) : text;
}

/** The forms through which two inflections of a word meet. Texts mix languages, so both stemmers run. */
export function stemsOf(word: Spelling): string[] {
  if (word.kind !== 'letters') return [];
  const plain = dotless(word);
  const long = writtenOut(word.text);
  return [
    plain,
    germanStem(plain),
    englishStem(word.text),
    ...(long ? stemsOf({ ...word, text: long }) : []),
  ];
}

function derive(word: Spelling): string[] {
  const parts = wordsWithin(writtenOut(word.text) ?? word.text).map((text) =>
    germanStem(dotless({ ...word, text })),
  );
  return [...new Set([...stemsOf(word), ...parts])].filter((form) => form && form !== word.text);
}

const cache = new Map<string, string[]>();

/** What else finds a word of a document: its stems, the words within it, a number without leading zeros. */
export function derivedForms(word: Spelling): string[] {
  if (word.kind !== 'letters') return /^0+[1-9]\d*$/.test(word.text) ? [word.text.replace(/^0+/, '')] : [];
  const key = word.umlaut ? `¨${word.text}` : word.text;
  let forms = cache.get(key);
  if (!forms) {
    if (cache.size >= MAX_CACHED_WORDS) cache.clear();
    cache.set(key, (forms = derive(word)));
  }
  return forms;
}
