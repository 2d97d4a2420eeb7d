import { editDistance, fold } from '@dpq/invoices';
import { type Flow, isBreak, type Span } from './flow.ts';
import { FIGURES, plainWords } from './words.ts';

/** Only letters and digits, with the two spellings of German's own letters made one. */
export function spellingOf(text: string): string {
  return plainWords(fold(text.normalize('NFC')))
    .map(({ key, value }) => (key === FIGURES ? value : key))
    .join('')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/([aou])e/g, '$1');
}

const spellings = new WeakMap<Flow, string[]>();

function spellingsOf(flow: Flow): string[] {
  const all = spellings.get(flow) ?? flow.tokens.map(({ text }) => spellingOf(text));
  spellings.set(flow, all);
  return all;
}

/** From this length on, a word that OCR gave is still known with one wrong letter. */
const MIN_MISREAD = 6;

export function isMisread(a: string, b: string): boolean {
  return a.length >= MIN_MISREAD && a.length === b.length && editDistance(a, b) === 1;
}

export interface PhraseOptions {
  /** The phrase may go on in the next cell or row. */
  crossesBreaks?: boolean;
  /** What may follow the phrase within its last word. */
  ending?: RegExp;
  /** On a scan, one letter may be wrong. */
  forgivesOcr?: boolean;
}

/** This bounds the work on a document that repeats one word throughout. */
const MAX_MATCHES = 100;

/** The first places where a phrase stands as whole words, whatever its case, accents and punctuation. */
export function findPhrase(flow: Flow, phrase: string, options: PhraseOptions = {}): Span[] {
  const wanted = spellingOf(phrase);
  const all = spellingsOf(flow);
  const mayBeMisread = options.forgivesOcr && flow.sheet.isRecognised;
  const spans: Span[] = [];
  for (let from = 0; from < all.length && spans.length < MAX_MATCHES; from += 1) {
    const first = all[from]!;
    if (first === '' || (first[0] !== wanted[0] && !(mayBeMisread && first[1] === wanted[1]))) continue;
    let [seen, to] = ['', from];
    while (
      seen.length < wanted.length &&
      to < all.length &&
      (options.crossesBreaks || !isBreak(flow.tokens[to]))
    )
      seen += all[to++];
    const hasEnding = seen.startsWith(wanted) && options.ending?.test(seen.slice(wanted.length));
    if (seen === wanted || hasEnding || (mayBeMisread && isMisread(seen, wanted))) spans.push({ from, to });
  }
  return spans;
}
