import { findSpacedIbans } from '../analysis/iban.ts';
import type { Expression } from './expression.ts';
import { FILTER_NAMES, type FilterName, type TypedFilter, typedFilter } from './filters.ts';
import { bareTerms, quotedTerm, type Term } from './terms.ts';

export type Condition = Term | TypedFilter;

/** A minus stands before what it excludes. */
export type Piece = 'AND' | 'OR' | 'NOT' | '-' | '(' | ')' | Expression<Condition>;

export const QUOTES = '"“”„«»';
/** The closing mark may be missing. */
const quotation = (name: string): string => `[${QUOTES}](?<${name}>[^${QUOTES}]*)[${QUOTES}]?`;
const FILTER = `(?<name>${FILTER_NAMES.join('|')}):(?:${quotation('quotedValue')}|(?<value>[^\\s()${QUOTES}]+))`;
/** The brackets of an area code belong to the number. */
const BARE = `(?<bare>(?:\\(\\+?\\d+\\)|[^\\s()${QUOTES}])+)`;
const PIECE = new RegExp(`(?<minus>-?)(?:${FILTER}|${quotation('quoted')}|${BARE}|(?<bracket>[()]))`, 'gi');

export const matchPieces = (query: string): RegExpExecArray[] => [...query.matchAll(PIECE)];

/** Ties the blocks of an IBAN together, so that it is read as one term like any other identifier. */
function joinIbans(text: string): string {
  return findSpacedIbans(text).reduce((joined, readings) => {
    const { start, end } = readings.at(-1)!;
    return joined.slice(0, start) + joined.slice(start, end).replace(/\s/g, '-') + joined.slice(end);
  }, text);
}

/** Cuts a query into operators and what they join. Other punctuation is dropped. */
export function readPieces(query: string): Piece[] {
  const pieces: Piece[] = [];
  /** Words wait here until an operator comes, because a number may have spaces in it. */
  let words: string[] = [];
  function add(...next: Piece[]): void {
    pieces.push(...bareTerms(words.join(' ')), ...next);
    words = [];
  }

  for (const { groups } of matchPieces(joinIbans(query))) {
    const { minus, name, quotedValue, quoted, bare, bracket } = groups!;
    // People put commas between filters.
    const value = quotedValue ?? groups!.value?.replace(/(?<=.)[,;]$/, '');
    const signed = (piece: Piece | undefined): Piece[] => (!piece ? [] : minus ? ['-', piece] : [piece]);
    if (name) add(...signed({ ...typedFilter(name.toLowerCase() as FilterName, value!), excluded: false }));
    else if (quoted !== undefined) add(...signed(quotedTerm(quoted)));
    else if (bracket) add(...(bracket === '(' ? signed('(') : [')' as const]));
    else if (minus) add(...bareTerms(bare!).flatMap(signed));
    else if (bare === 'AND' || bare === 'OR' || bare === 'NOT') add(bare);
    else words.push(bare!);
  }
  add();
  return pieces;
}
