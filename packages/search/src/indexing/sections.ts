import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { derivedForms } from '../analysis/forms.ts';
import { type Token, tokenize } from '../analysis/tokens.ts';
import type { TermCodec } from '../term-codec.ts';
import { FULL_VECTOR_BYTES, MAX_PLACES, MAX_POSITION, Vector, WEIGHT } from './vectors.ts';

/** A run of chunks that share one vector. */
export interface Section {
  firstOrdinal: number;
  lastOrdinal: number;
  /** Deflated, because the vectors of a text take several times its room and wait here until they are written. */
  packedTerms: Buffer;
}

/** A section's vector as a `tsvector` literal. */
export const termsOf = ({ packedTerms }: Section): string => inflateRawSync(packedTerms).toString();

/** A hit in a section is placed by reading all its chunks. */
const MAX_CHUNKS = 32;

/** Gathers chunks into sections, each as long as PostgreSQL can keep the position of every word in it. */
export class SectionBuilder {
  readonly #codec: TermCodec;
  readonly #sections: Section[] = [];
  #open: { vector: Vector; firstOrdinal: number; lastOrdinal: number; lastPosition: number } | undefined;

  constructor(codec: TermCodec) {
    this.#codec = codec;
  }

  addChunk(ordinal: number, text: string, carriedOver: string): void {
    const tokens = tokenize(`${carriedOver}\n${text}`);
    const isCarriedOver = ({ end }: Token): boolean => end <= carriedOver.length;
    if (!this.#hasRoomFor(ordinal, tokens)) this.#close();

    // Within a section, the words that are carried over already have their positions.
    const known = this.#open ? tokens.filter(isCarriedOver) : [];
    const offset = (this.#open?.lastPosition ?? 0) - Math.max(0, ...known.map(({ position }) => position));
    const open = (this.#open ??= {
      vector: new Vector(),
      firstOrdinal: ordinal,
      lastOrdinal: ordinal,
      lastPosition: 0,
    });
    for (const token of tokens) {
      const lexeme = this.#codec.lexeme(token.text);
      const position = offset + token.position;
      open.lastPosition = Math.max(open.lastPosition, position);
      if (!isCarriedOver(token)) {
        open.vector.add(lexeme, position, WEIGHT.written);
        for (const form of derivedForms(token)) open.vector.addDerived(this.#codec.lexeme(form));
      } else if (known.length === 0) {
        open.vector.add(lexeme, position, WEIGHT.carriedOver);
      }
    }
    open.lastOrdinal = ordinal;
  }

  finish(): Section[] {
    this.#close();
    return this.#sections;
  }

  #hasRoomFor(ordinal: number, tokens: Token[]): boolean {
    if (!this.#open) return true;
    const { vector, firstOrdinal, lastPosition } = this.#open;
    const counts = new Map<string, number>();
    let most = 0;
    for (const { text } of tokens) {
      const count = (counts.get(text) ?? 0) + 1;
      counts.set(text, count);
      most = Math.max(most, count);
    }
    return (
      ordinal - firstOrdinal < MAX_CHUNKS &&
      vector.bytes < FULL_VECTOR_BYTES &&
      vector.mostPlaces + most < MAX_PLACES &&
      lastPosition + tokens.length < MAX_POSITION
    );
  }

  #close(): void {
    if (!this.#open) return;
    const { vector, firstOrdinal, lastOrdinal } = this.#open;
    // The copy lets go of the larger buffer that zlib wrote into.
    const packedTerms = Buffer.from(deflateRawSync(vector.toString(), { level: 1 }));
    this.#sections.push({ firstOrdinal, lastOrdinal, packedTerms });
    this.#open = undefined;
  }
}
