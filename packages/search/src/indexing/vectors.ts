import { withoutUmlauts } from '../analysis/fold.ts';
import { derivedForms } from '../analysis/forms.ts';
import { fragmentsOf } from '../analysis/fragments.ts';
import { type Token, tokenize } from '../analysis/tokens.ts';
import type { TermCodec } from '../term-codec.ts';

/**
 * What the four weights of a `tsvector` stand for. Queries and the SQL in db/functions/search rely on it.
 * Chunk vectors hold no name, and use D for the words carried over from the chunk before.
 */
export const WEIGHT = {
  writtenInName: 'A',
  written: 'B',
  derived: 'C',
  derivedFromName: 'D',
  carriedOver: 'D',
};

/** PostgreSQL's limits: the highest position, and how many it keeps of one lexeme. */
export const MAX_POSITION = 16_383;
export const MAX_PLACES = 255;
/** PostgreSQL refuses a vector of 1 MB. The rest is room for the chunk that fills it, and for the name. */
export const FULL_VECTOR_BYTES = 500_000;

/** Lexemes may take three bytes a character. Each also has an entry and a few positions. */
export const estimateBytes = (lexeme: string): number => Buffer.byteLength(lexeme) + 16;

/** A `tsvector` in the making. */
export class Vector {
  /** Lexemes and where they occur, as in `3B`. PostgreSQL sorts the places and drops repeats. */
  readonly #places = new Map<string, string[]>();
  /** How often the most frequent lexeme occurs. */
  mostPlaces = 0;
  bytes = 0;

  add(lexeme: string, position: number, weight: string): void {
    const place = Math.min(position, MAX_POSITION) + weight;
    let places = this.#places.get(lexeme);
    if (!places) {
      this.#places.set(lexeme, (places = []));
      this.bytes += estimateBytes(lexeme);
    }
    if (places.at(-1) !== place) this.mostPlaces = Math.max(this.mostPlaces, places.push(place));
  }

  /** Derived forms are never part of a phrase, so they need no true position. */
  addDerived(lexeme: string, weight = WEIGHT.derived): void {
    if (!this.#places.get(lexeme)?.includes(`1${weight}`)) this.add(lexeme, 1, weight);
  }

  /**
   * The fragments of a word share a position, by which a query can tell that they stand in one word.
   * The first is left out, because the beginning of a word is found as a prefix.
   */
  addFragments({ text, umlaut }: Token, position: number, weight: string, codec: TermCodec): void {
    for (const spelling of umlaut ? [text, withoutUmlauts(text)] : [text]) {
      for (const fragment of fragmentsOf(spelling).slice(1))
        this.add(codec.lexeme(fragment), position, weight);
    }
  }

  toString(): string {
    const entries: string[] = [];
    this.#places.forEach((places, lexeme) => entries.push(`'${lexeme}':${places.join(',')}`));
    return entries.join(' ');
  }
}

export function derivedLexemes(token: Token, codec: TermCodec): string[] {
  const forms = derivedForms(token);
  const lexemes = forms.map(codec.lexeme);
  if (token.kind === 'sign') return lexemes;
  return lexemes.concat([token.text, ...forms].flatMap(codec.prefixLexemes));
}

/** One vector for short texts that name or describe a document. No phrase runs from one into the next. */
export function shortTextVector(texts: string[], codec: TermCodec): string {
  const vector = new Vector();
  let before = 0;
  for (const text of new Set(texts)) {
    let last = 0;
    // `AnnualReport` counts as two words and as one.
    for (const token of tokenize(text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, '-'))) {
      if (vector.bytes >= FULL_VECTOR_BYTES) return vector.toString();
      vector.add(codec.lexeme(token.text), before + token.position, WEIGHT.writtenInName);
      for (const lexeme of derivedLexemes(token, codec)) vector.addDerived(lexeme, WEIGHT.derivedFromName);
      vector.addFragments(token, before + token.position, WEIGHT.derivedFromName, codec);
      last = Math.max(last, token.position);
    }
    before += last + 1;
  }
  return vector.toString();
}
