import { groupWords, joinWords } from './groups.ts';
import { findSpacedIbans } from './iban.ts';
import { findSpacedNumbers, readingsOf } from './spaced-numbers.ts';
import { findWords, type Word } from './words.ts';

export interface Token extends Word {
  /** Counts words from 1. Words joined into one share the position of the first. */
  position: number;
}

/** The runs within a group grow with the square of its length, so a longer one is only joined whole. */
const MAX_WORDS_FOR_RUNS = 5;

/** The ranges of a group, end exclusive, that someone may type as one word. */
function joinableRanges(group: Word[]): [number, number][] {
  if (group[0]!.kind === 'sign') return group.slice(1).map((_, index) => [index, index + 2]);
  if (group.length > MAX_WORDS_FOR_RUNS) return [[0, group.length]];
  const ranges: [number, number][] = [];
  if (group.every((word) => word.kind === 'digits')) {
    // Dates and amounts fill whole tables, so they get only the whole, and the amount without its cents.
    for (const to of [group.length - 1, group.length]) if (to > 1) ranges.push([0, to]);
    return ranges;
  }
  for (let from = 0; from < group.length - 1; from++) {
    for (let to = from + 2; to <= group.length; to++) ranges.push([from, to]);
  }
  return ranges;
}

function toToken({ text, start, end, kind, umlaut }: Word, position: number): Token {
  return { text, start, end, kind, umlaut, position };
}

/** Everything that counts as written in a text: its words, and the ways of joining them. */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  const words = findWords(source);
  const groups = groupWords(source, words);
  let position = 1;
  for (const group of groups) {
    group.forEach((word, index) => {
      tokens.push(toToken(word, position + index));
      for (const text of word.halves ?? [])
        if (text) tokens.push(toToken({ ...word, text }, position + index));
    });
    for (const [from, to] of joinableRanges(group)) {
      tokens.push(toToken(joinWords(source, group.slice(from, to)), position + from));
    }
    position += group.length;
  }
  const spaced = [
    ...findSpacedIbans(source).flat(),
    ...findSpacedNumbers(source, groups).flatMap((number) => readingsOf(source, number)),
  ];
  let first = 0;
  for (const reading of spaced.sort((a, b) => a.start - b.start)) {
    while (words[first]!.end <= reading.start) first++;
    tokens.push(toToken({ ...reading, kind: 'digits', umlaut: false }, first + 1));
  }
  return tokens;
}
