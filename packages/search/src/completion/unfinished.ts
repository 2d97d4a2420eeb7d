import type { FilterName } from '../query/filters.ts';
import { matchPieces, QUOTES } from '../query/read-pieces.ts';

/** The end of a query that is being typed. */
export interface Unfinished {
  kind: 'word' | Exclude<FilterName, 'date'>;
  typed: string;
  /** The whole query with this word or value in the place of `typed`, or null if it cannot be written in one. */
  finish(value: string): string | null;
}

const QUOTE = new RegExp(`[${QUOTES}]`);
const FILTER_WITHOUT_VALUE = /(?<=^|[\s(-])(?:type|tag|folder|from):$/i;
/** Digits by themselves have too many ways to go on. */
const LAST_WORD = /(?<![\p{L}\p{M}\p{N}*])(?!AND$|OR$|NOT$)\p{L}[\p{L}\p{M}]+$/u;

export function unfinishedPartOf(query: string): Unfinished | undefined {
  // An opening quote makes a value of nothing.
  const last = matchPieces(FILTER_WITHOUT_VALUE.test(query) ? `${query}"` : query).at(-1);
  if (!last || last.index + last[0].length < query.length) return undefined;

  const { minus, name, quotedValue, value = quotedValue } = last.groups!;
  if (!name) {
    const word = LAST_WORD.exec(query);
    return word
      ? { kind: 'word', typed: word[0], finish: (end) => query.slice(0, word.index) + end }
      : undefined;
  }
  const kind = name.toLowerCase() as FilterName;
  if (kind === 'date') return undefined;
  const before = `${query.slice(0, last.index)}${minus}${kind}:`;
  return {
    kind,
    typed: value!,
    finish: (end) => (QUOTE.test(end) ? null : before + (/[\s()]|[,;]$/.test(end) ? `"${end}"` : end)),
  };
}
