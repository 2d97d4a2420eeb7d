import { tokenize } from '../analysis/tokens.ts';
import type { TermCodec } from '../term-codec.ts';
import {
  derivedLexemes,
  estimateBytes,
  FULL_VECTOR_BYTES,
  MAX_PLACES,
  MAX_POSITION,
  Vector,
  WEIGHT,
} from './vectors.ts';

/** The name is appended to the first vector, and takes the positions after those of its words. */
const MAX_WORDS = MAX_POSITION / 2;
/** Leaves room for the words of one more chunk. */
const FULL_PLACES = MAX_PLACES - 80;
/** In a document's vector, places only tell `ts_rank` how frequent a word is: one more for each doubling. */
const MAX_FREQUENCY_PLACES = 5;

/** Builds the vector of each chunk of a document in turn, and from them those of the whole document. */
export class DocumentVectors {
  readonly #codec: TermCodec;
  readonly #filled: string[] = [];
  /** The words whose fragments stand in this vector or in an earlier one. */
  readonly #fragmented = new Set<string>();
  #vector = new Vector();
  #counts = new Map<string, { written: number; derived: number }>();
  #countedBytes = 0;
  #words = 0;

  constructor(codec: TermCodec) {
    this.#codec = codec;
  }

  addChunk(text: string, carriedOver: string): string {
    if (this.#isFull()) this.#closeVector();
    const chunk = new Vector();
    for (const token of tokenize(`${carriedOver}\n${text}`)) {
      const lexeme = this.#codec.lexeme(token.text);
      if (token.end <= carriedOver.length) {
        chunk.add(lexeme, token.position, WEIGHT.carriedOver);
        continue;
      }
      chunk.add(lexeme, token.position, WEIGHT.written);
      this.#countOf(lexeme).written++;
      for (const derived of derivedLexemes(token, this.#codec)) {
        chunk.addDerived(derived);
        this.#countOf(derived).derived++;
      }
      if (!this.#fragmented.has(token.text)) {
        this.#fragmented.add(token.text);
        this.#vector.addFragments(token, ++this.#words, WEIGHT.derived, this.#codec);
      }
    }
    return chunk.toString();
  }

  /** One vector, or several for a document with more distinct words than one can hold. */
  finish(): string[] {
    this.#closeVector();
    return this.#filled;
  }

  #isFull(): boolean {
    const { bytes, mostPlaces } = this.#vector;
    return (
      bytes + this.#countedBytes >= FULL_VECTOR_BYTES || mostPlaces >= FULL_PLACES || this.#words >= MAX_WORDS
    );
  }

  #countOf(lexeme: string): { written: number; derived: number } {
    let count = this.#counts.get(lexeme);
    if (!count) {
      this.#counts.set(lexeme, (count = { written: 0, derived: 0 }));
      this.#countedBytes += estimateBytes(lexeme);
    }
    return count;
  }

  #closeVector(): void {
    this.#counts.forEach(({ written, derived }, lexeme) => {
      const places = Math.min(Math.floor(Math.log2(written || derived)) + 1, MAX_FREQUENCY_PLACES);
      for (let place = 1; place <= places; place++)
        this.#vector.add(lexeme, place, written ? WEIGHT.written : WEIGHT.derived);
    });
    this.#filled.push(this.#vector.toString());
    this.#vector = new Vector();
    this.#counts = new Map();
    this.#countedBytes = 0;
    this.#words = 0;
  }
}
